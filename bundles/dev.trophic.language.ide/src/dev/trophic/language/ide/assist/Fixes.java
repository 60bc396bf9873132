package dev.trophic.language.ide.assist;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.analysis.Analysis;
import dev.trophic.engine.Monitor;
import dev.trophic.language.edit.FileEdits;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.edit.TextEdit;
import dev.trophic.language.ide.text.Lexer;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.language.ide.text.Token;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Expectation;
import dev.trophic.model.Hosting;
import dev.trophic.model.InternalComponent;
import dev.trophic.model.Part;
import dev.trophic.model.PlacementRule;
import dev.trophic.model.Provider;
import dev.trophic.model.Reference;
import dev.trophic.model.Region;
import dev.trophic.model.RobustnessExpectation;
import dev.trophic.model.Scenario;
import dev.trophic.model.VirtualMachine;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Conditions;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import dev.trophic.workspace.Observations;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Finds the quick fixes for a finding. */
public final class Fixes {
  private static final Set<Rule> FIXABLE =
      EnumSet.of(
          Rule.UNKNOWN_NAME,
          Rule.SEVERAL_HOSTS,
          Rule.SHARED_HOST,
          Rule.INVALID_PLACEMENT,
          Rule.SINGLE_POINT_OF_FAILURE,
          Rule.UNMET_EXPECTATION,
          Rule.UNDECIDED_EXPECTATION,
          Rule.DIFFERS_FROM_MANIFEST,
          Rule.OPEN_QUESTION,
          Rule.DRILL_DISAGREES);
  private static final int MOST_OF_A_KIND = 5;

  private final Document document;
  private final List<Fix> fixes = new ArrayList<>();

  private Fixes(Document document) {
    this.document = document;
  }

  /** A quick guess at whether {@link #of} finds any. */
  public static boolean mayHave(Rule rule, String message) {
    return FIXABLE.contains(rule)
        || rule != Rule.INVALID_INCLUDE && Suggestions.in(message).isPresent();
  }

  /**
   * The fixes for one finding of a text, the likeliest first.
   *
   * @param all the text's findings, among which may be the cause of this one
   */
  public static List<Fix> of(
      ParsedText parsed, Finding finding, List<Finding> all, Observations observations) {
    if (finding.rule() == Rule.INVALID_INCLUDE) {
      return List.of();
    }
    synchronized (parsed) {
      Fixes fixes = new Fixes(parsed.document());
      Suggestions.in(finding.message()).ifPresent(word -> fixes.correct(finding, word));
      if (ModelEditor.canEdit(parsed.document())) {
        fixes.fixes.addAll(QuestionFixes.askedIn(finding.message(), parsed.document()));
        fixes.mend(finding, all);
        fixes.agree(finding, observations);
      }
      return fixes.fixes.stream().map(fixes::located).toList();
    }
  }

  /** A fix says so if it reaches into other files. */
  private Fix located(Fix fix) {
    List<String> others =
        FileEdits.of(document.sources(), fix.edits()).stream()
            .filter(each -> each.file() != document.source())
            .map(each -> SourceText.shortName(each.file().file()))
            .toList();
    return others.isEmpty()
        ? fix
        : new Fix(fix.title() + " (in " + Phrases.list(others, 2) + ")", fix.edits());
  }

  private void correct(Finding finding, String word) {
    List<Token> tokens = Lexer.scan(document.text(), finding.span());
    Span first = tokens.isEmpty() ? finding.span() : tokens.get(0).span();
    String written = finding.rule() == Rule.SYNTAX ? word : Names.write(word);
    fixes.add(new Fix("Change to " + quote(word), List.of(new TextEdit(first, written))));
  }

  private void mend(Finding finding, List<Finding> all) {
    switch (finding.rule()) {
      case UNKNOWN_NAME ->
          at(finding, Reference.class).ifPresent(reference -> declare(reference, finding.span()));
      case INVALID_PLACEMENT ->
          at(finding, PlacementRule.class)
              .ifPresent(rule -> PlacementFixes.mend(rule, finding.span()).forEach(this::add));
      case SEVERAL_HOSTS -> at(finding, Component.class).ifPresent(this::settle);
      case SHARED_HOST, SINGLE_POINT_OF_FAILURE, UNMET_EXPECTATION -> {
        if (document.isAnalysable()) {
          strengthen(finding, all);
        }
      }
      case UNDECIDED_EXPECTATION ->
          at(finding, Expectation.class)
              .filter(each -> document.isAnalysable())
              .ifPresent(this::assumeFigures);
      case DIFFERS_FROM_MANIFEST ->
          at(finding, Component.class)
              .ifPresent(each -> assume(Names.write(each.getName()) + " as written"));
      default -> {}
    }
  }

  private void assumeFigures(Expectation expectation) {
    Deployment deployment = document.deployment();
    Map<String, Part> parts = Parts.byName(deployment);
    List<Part> lacking =
        new Analysis(deployment, Monitor.NONE)
            .of((Scenario) expectation.eContainer()).missingFigures(expectation).stream()
                .flatMap(name -> Stream.ofNullable(parts.get(name)))
                .toList();
    if (lacking.isEmpty()) {
      return;
    }
    if (expectation instanceof RobustnessExpectation) {
      assume(kinds(lacking) + " mttf 1 y");
      return;
    }
    assume(kinds(lacking) + " mttf 90 d mttr 5 min");
    List<Part> large =
        lacking.stream()
            .filter(part -> part instanceof Provider || part instanceof Region)
            .filter(part -> ((Component) part).getMttf() == null)
            .toList();
    if (!large.isEmpty()) {
      assume(kinds(large) + " never fails");
    }
  }

  private static String kinds(List<Part> parts) {
    return Notation.list(parts.stream().map(Kind::of).distinct().sorted().toList(), Kind::keyword);
  }

  private void assume(String assumption) {
    add("Add 'assume " + assumption + "'", editor -> editor.assume(assumption));
  }

  private void agree(Finding finding, Observations observations) {
    if (finding.rule() == Rule.DRILL_DISAGREES && document.isAnalysable()) {
      observations
          .corrections(finding, new Analysis(document.deployment(), Monitor.NONE))
          .forEach(this::add);
    }
  }

  private void strengthen(Finding finding, List<Finding> all) {
    RedundancyFixes redundancy = new RedundancyFixes(document);
    Optional<Component> subject = at(finding, Component.class);
    if (finding.rule() == Rule.SHARED_HOST) {
      subject.flatMap(redundancy::spread).ifPresent(fixes::add);
      return;
    }
    if (finding.rule() == Rule.UNMET_EXPECTATION) {
      PlacementFixes.namedIn(finding.message(), document.deployment()).forEach(this::add);
      at(finding, Scenario.class).map(redundancy::advise).ifPresent(fixes::addAll);
      return;
    }
    all.stream()
        .filter(each -> each.rule() == Rule.SHARED_HOST)
        .flatMap(each -> at(each, Component.class).stream())
        .filter(crowded -> subject.filter(host -> redundancy.runsIn(crowded, host)).isPresent())
        .limit(MOST_OF_A_KIND)
        .forEach(crowded -> redundancy.spread(crowded).ifPresent(fixes::add));
    subject.flatMap(redundancy::replicate).ifPresent(fixes::add);
    subject.ifPresent(this::doWithout);
  }

  private void doWithout(Component needed) {
    document.deployment().getComponents().stream()
        .flatMap(user -> Conditions.hardUses(user).stream())
        .filter(use -> use.getTarget().getPart() == needed)
        .limit(MOST_OF_A_KIND)
        .forEach(
            use -> {
              String user = quote(((Component) use.eContainer()).getName());
              String title = "Let " + user + " do without " + quote(needed.getName());
              add(title, editor -> editor.setOptional(use, true));
            });
  }

  private void declare(Reference reference, Span span) {
    String name = Names.read(document.text().substring(span.offset(), span.end()));
    Part user = EcoreUtil2.getContainerOfType(reference, Part.class);
    if (Parts.byName(document.deployment()).containsKey(name)) {
      return;
    }
    for (Kind kind :
        reference.eContainer() instanceof Hosting
            ? hostKinds(Kind.of(user))
            : List.of(Kind.SERVICE, Kind.EXTERNAL)) {
      String host = kind == Kind.SERVICE || kind == Kind.PLATFORM ? someHost(user) : "";
      String declaration =
          kind.keyword() + " " + Notation.indexed(name, reference.getReplica()) + host;
      add(
          "Declare " + kind.keyword() + " " + quote(name),
          editor -> editor.declare(kind, declaration));
    }
  }

  private static List<Kind> hostKinds(Kind tenant) {
    return switch (tenant) {
      case PROVIDER, REGION -> List.of(Kind.PROVIDER);
      case ZONE -> List.of(Kind.REGION, Kind.PROVIDER);
      case VM -> List.of(Kind.ZONE, Kind.PROVIDER);
      case PLATFORM -> List.of(Kind.VM);
      default -> List.of(Kind.VM, Kind.PLATFORM);
    };
  }

  /** The user's own host, or else the first machine. */
  private String someHost(Part user) {
    Stream<Instance> own =
        user instanceof InternalComponent component
            ? Placement.listedHosts(component).stream()
            : Stream.empty();
    Stream<Instance> machines =
        document.deployment().getComponents().stream()
            .filter(VirtualMachine.class::isInstance)
            .map(Instance::of);
    return Stream.concat(own, machines)
        .findFirst()
        .map(host -> " on " + Notation.of(host.expand().get(0)))
        .orElse("");
  }

  private void settle(Component component) {
    List<Instance> listed = Placement.listedHosts(component);
    String all = Notation.list(listed, Notation::of);
    String first = Notation.of(listed.get(0).expand().get(0));
    String name = quote(component.getName());
    add(
        "Replicate " + name + " on each host",
        editor ->
            editor.setReplicaCount(component, listed.stream().mapToInt(Instance::size).sum()));
    add(
        "Let " + name + " move between its hosts",
        editor -> editor.set(component, Clause.HOSTING, "any " + all));
    add("Pin " + name + " to " + first, editor -> editor.set(component, Clause.HOSTING, first));
  }

  private void add(String title, UnaryOperator<ModelEditor> change) {
    if (fixes.stream().map(Fix::title).noneMatch(title::equals)) {
      fixes.add(new Fix(title, change.apply(new ModelEditor(document)).edits()));
    }
  }

  private <T extends EObject> Optional<T> at(Finding finding, Class<T> type) {
    INode root = NodeModelUtils.getNode(document.deployment()).getRootNode();
    return Optional.ofNullable(NodeModelUtils.findLeafNodeAtOffset(root, finding.span().offset()))
        .map(NodeModelUtils::findActualSemanticObjectFor)
        .map(object -> EcoreUtil2.getContainerOfType(object, type));
  }
}
