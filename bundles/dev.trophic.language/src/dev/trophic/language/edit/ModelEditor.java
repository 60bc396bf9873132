package dev.trophic.language.edit;

import dev.trophic.language.syntax.SyntaxErrors;
import dev.trophic.model.Assumption;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.Hosting;
import dev.trophic.model.NamedElement;
import dev.trophic.model.Part;
import dev.trophic.model.Reference;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.results.ClauseRevision;
import dev.trophic.model.results.Revision;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.xtext.resource.XtextResource;

/**
 * Collects changes to a model as minimal edits of its text, so that comments, order and layout
 * elsewhere stay byte for byte. A comment inside what is changed or removed stays too. The model
 * itself is not changed. Quick fixes, diagram tools and importers all edit through this class.
 */
public final class ModelEditor {
  private static final Pattern BLOCK_COMMENTS = Pattern.compile("(?s)(?:[ \\t]*/\\*.*?\\*/)++");

  private final Deployment deployment;
  private final SourceSet sources;
  private final String text;
  private final Lines lines;
  private final List<TextEdit> edits = new ArrayList<>();
  private final List<Span> replaced = new ArrayList<>();
  private final Set<EObject> removed = new LinkedHashSet<>();
  private final Map<Component, List<String>> newUses = new LinkedHashMap<>();
  private SourceText home;

  /**
   * Prepares to edit a document that was read from {@code .trophic} text.
   *
   * @throws IllegalArgumentException with a message for the user, if the text does not parse
   */
  public ModelEditor(Document document) {
    if (!canEdit(document)) {
      throw new IllegalArgumentException(obstacle(document));
    }
    deployment = document.deployment();
    sources = document.sources();
    home = sources.own();
    text = sources.text();
    lines = new Lines(text);
  }

  /** Whether a document's model stands for all of its text. */
  public static boolean canEdit(Document document) {
    return document.deployment().eResource() instanceof XtextResource resource
        && SyntaxErrors.first(resource.getParseResult()).isEmpty()
        && document.findings().stream().noneMatch(ModelEditor::hidesText);
  }

  private static boolean hidesText(Finding finding) {
    return finding.rule() == Rule.SYNTAX || finding.rule() == Rule.INVALID_INCLUDE;
  }

  /** Why a document {@link #canEdit cannot be edited}. */
  public static String obstacle(Document document) {
    Optional<Finding> error =
        document.findings().stream().filter(ModelEditor::hidesText).findFirst();
    return error
            .map(Finding::file)
            .filter(file -> !file.equals(document.source().file()))
            .orElse("the text")
        + (error.map(Finding::rule).equals(Optional.of(Rule.INVALID_INCLUDE))
            ? " has an include that fails"
            : " has a syntax error")
        + "; correct that first";
  }

  /** Chooses the file for new declarations, which is otherwise the one that the user has open. */
  public ModelEditor declareIn(SourceText file) {
    home = file;
    return this;
  }

  /**
   * Replaces what follows a clause's keyword, or adds the clause. The value is language text, as
   * {@link Clause#value} gives it, so it stands for all rules with that keyword. Hosts after {@code
   * among} stay there, unless the value begins with {@code any}.
   */
  public ModelEditor set(Part part, Clause clause, String value) {
    if (clause == Clause.HOSTING && Placement.isScheduled(part) && value.startsWith("any ")) {
      return setHosts((Component) part, false, value);
    }
    Span old = ClauseSpans.value(part, clause).orElse(null);
    if (old == null) {
      edits.add(append(part, (clause.keyword(Kind.of(part)) + " " + value).stripTrailing()));
    } else if (!clause.isFlag()) {
      edits.addAll(TokenChanges.between(text, NodeTokens.within(part, old), value));
      ClauseSpans.all(part, clause).stream().skip(1).forEach(this::delete);
    }
    return this;
  }

  /**
   * Sets the hosts, after {@code among} if a scheduler chooses, and else after {@code on} or {@code
   * in}. Without a scheduler, the component loses its placement rules and its move.
   */
  public ModelEditor setHosts(Component component, boolean scheduled, String hosts) {
    String keyword = scheduled ? "among" : Clause.HOSTING.keyword(Kind.of(component));
    Span old = ClauseSpans.value(component, Clause.HOSTING).orElse(null);
    if (old == null) {
      edits.add(append(component, keyword + " " + hosts));
    } else {
      Span word = NodeTokens.before(component, old.offset());
      String kept =
          scheduled == Placement.isScheduled(component)
              ? text.substring(word.offset(), word.end())
              : keyword;
      edits.addAll(
          TokenChanges.between(
              text,
              NodeTokens.within(component, Span.between(word.offset(), old.end())),
              kept + " " + hosts));
    }
    if (!scheduled) {
      removed.addAll(Placement.rules(component));
      unset(component, Clause.MOVES);
    }
    return this;
  }

  /** Adds a placement rule, such as {@code spread by zone}, and keeps the others. */
  public ModelEditor addRule(Component component, String rule) {
    Hosting hosting = component.getHosting();
    edits.add(
        hosting == null
            ? append(component, rule)
            : TextEdit.insert(NodeTokens.span(hosting).end(), " " + rule));
    return this;
  }

  /** Removes a clause wherever the part has it. Placement rules go with the hosts. */
  public ModelEditor unset(Part part, Clause clause) {
    ClauseSpans.all(part, clause).forEach(this::delete);
    if (clause == Clause.HOSTING && part instanceof Component component) {
      removed.addAll(Placement.rules(component));
      unset(component, Clause.MOVES);
    }
    return this;
  }

  /** Sets the number in brackets after a component's name, or removes it for null. */
  public ModelEditor setReplicaCount(Component component, @Nullable Integer count) {
    int start = MentionFinder.name(component).end();
    int end = start;
    if (component.getReplicaCount() != null) {
      Span number = NodeTokens.span(component, DeploymentPackage.Literals.COMPONENT__REPLICA_COUNT);
      end = NodeTokens.after(component, number.end()).end();
    }
    return change(Span.between(start, end), count == null ? "" : "[" + count + "]");
  }

  /** Carries out the revisions of a plan. */
  public ModelEditor revise(List<Revision> revisions) {
    Map<String, Part> parts = Parts.byName(deployment);
    for (Revision revision : revisions) {
      Component component = (Component) Objects.requireNonNull(parts.get(revision.getComponent()));
      if (revision.getReplicaCount() != null) {
        setReplicaCount(component, revision.getReplicaCount());
      }
      if (revision.getHosts() != null) {
        set(component, Clause.HOSTING, revision.getHosts());
      }
      for (ClauseRevision each : revision.getClauses()) {
        Clause clause = Clause.beginningWith(each.getKeyword().split(" ")[0]).orElseThrow();
        if (each.getValue() == null) {
          unset(component, clause);
        } else {
          set(component, clause, each.getValue());
        }
      }
    }
    return this;
  }

  /** Makes a host, a use or an operand refer to something else. */
  public ModelEditor retarget(Reference reference, Instance target) {
    Span name = NodeTokens.span(reference, DeploymentPackage.Literals.REFERENCE__PART);
    int end = name.end();
    if (reference.getReplica() != null) {
      Span index = NodeTokens.span(reference, DeploymentPackage.Literals.REFERENCE__REPLICA);
      end = NodeTokens.after(reference, index.end()).end();
    }
    return change(Span.between(name.offset(), end), Notation.of(target));
  }

  /** Adds a use. The target is language text, as {@link Notation} gives it. */
  public ModelEditor addUse(Component user, String target, boolean optional) {
    newUses
        .computeIfAbsent(user, key -> new ArrayList<>())
        .add((optional ? "optional " : "") + target);
    return this;
  }

  public ModelEditor setOptional(Communication use, boolean optional) {
    Span marker =
        Span.between(NodeTokens.span(use).offset(), NodeTokens.span(use.getTarget()).offset());
    return optional == use.isOptional() ? this : change(marker, optional ? "optional " : "");
  }

  public ModelEditor remove(Communication use) {
    removed.add(use);
    return this;
  }

  /** Takes a host, a use or an operand out of its list or formula. */
  public ModelEditor remove(Reference reference) {
    removed.add(reference);
    return this;
  }

  /**
   * Removes a declaration, and takes it out of the lists and formulas that name it. A selector that
   * would be left empty keeps the name, since without it the scenario would select by default.
   */
  public ModelEditor remove(Part part) {
    removed.add(part);
    return this;
  }

  /** Adds language text after the last part of the given kind, or where such parts would go. */
  public ModelEditor declare(Kind kind, String declaration) {
    List<Part> parts =
        Parts.of(deployment).stream()
            .filter(part -> sources.fileAt(NodeTokens.span(part).offset()) == home)
            .toList();
    Optional<Part> anchor =
        parts.stream()
            .filter(part -> Kind.of(part).compareTo(kind) <= 0)
            .max(
                Comparator.comparing(Kind::of)
                    .thenComparingInt(part -> NodeTokens.span(part).offset()))
            .or(() -> parts.stream().findFirst());
    if (anchor.isPresent()) {
      return declareAfter(anchor.get(), declaration);
    }
    int end = sources.spanOf(home).end();
    String gap = lines.start(end) == end ? "" : "\n";
    return change(new Span(end, 0), gap + declaration + "\n");
  }

  /** Adds an {@code assume} line below the others, so that it overrules none of them. */
  public ModelEditor assume(String assumption) {
    List<Assumption> others = deployment.getAssumptions();
    return others.isEmpty()
        ? declare(Kind.JOURNEY, "\nassume " + assumption)
        : declareAfter(others.get(others.size() - 1), "assume " + assumption);
  }

  /** Adds language text on a new line below a declaration and the comment beside it. */
  private ModelEditor declareAfter(EObject anchor, String declaration) {
    int end = NodeTokens.span(anchor).end();
    Matcher comments = BLOCK_COMMENTS.matcher(text).region(end, text.length());
    end = comments.lookingAt() ? comments.end() : end;
    String rest = text.substring(end, lines.end(end)).strip();
    int offset = rest.isEmpty() || rest.startsWith("//") ? lines.end(end) : end;
    return change(new Span(offset, 0), "\n" + declaration);
  }

  /**
   * Renames a declaration, with all references to it.
   *
   * @throws IllegalArgumentException with a message for the user, if that would change the meaning
   */
  public ModelEditor rename(NamedElement declared, String newName) {
    String name = Names.normalize(newName);
    NewNames.require(deployment, declared, name);
    change(MentionFinder.name(declared), Names.write(name) + JavaNames.pin(declared));
    MentionFinder.in(deployment)
        .getOrDefault(declared, List.of())
        .forEach(span -> change(span, Names.write(name)));
    return this;
  }

  /** Replaces any range, with its comments. Line breaks in the new text become the file's own. */
  public ModelEditor replace(Span span, String replacement) {
    replaced.add(span);
    return change(span, replacement);
  }

  private ModelEditor change(Span span, String replacement) {
    edits.add(new TextEdit(span, replacement.replace("\n", lines.separator())));
    return this;
  }

  /**
   * The edits, in the order of the text. {@link FileEdits} shares them among the files.
   *
   * @throws IllegalStateException if two of the changes contradict each other
   */
  public List<TextEdit> edits() {
    List<TextEdit> all = new ArrayList<>(edits);
    RemovalEdits removals = new RemovalEdits(deployment, removed, lines);
    newUses.forEach(
        (user, uses) -> {
          String list = String.join(", ", uses);
          all.add(
              user.getUses().stream().allMatch(removals::isGone)
                  ? append(user, "uses " + list)
                  : TextEdit.insert(
                      ClauseSpans.whole(user, Clause.USES).orElseThrow().end(), ", " + list));
        });
    all.addAll(removals.edits());
    // At one offset, the end of a list goes before a new clause, and that before a new line.
    all.sort(
        Comparator.<TextEdit>comparingInt(edit -> edit.span().offset())
            .thenComparingInt(edit -> edit.span().length())
            .thenComparingInt(
                edit -> edit.text().isEmpty() ? 0 : -"\n\r ,[".indexOf(edit.text().charAt(0))));
    return lines.keepWordsApart(new KeptComments(deployment, text, replaced).keep(joined(all)));
  }

  /** The whole text after the edits. */
  public String result() {
    return TextEdit.apply(text, edits());
  }

  /** All files after the edits. */
  public SourceSet sources() {
    return FileEdits.apply(sources, edits());
  }

  /** Neighbouring deletions may both claim the blanks between them. */
  private List<TextEdit> joined(List<TextEdit> sorted) {
    List<TextEdit> joined = new ArrayList<>();
    for (TextEdit edit : sorted) {
      TextEdit last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
      if (last == null || last.span().end() <= edit.span().offset()) {
        joined.add(edit);
      } else if (last.text().isEmpty()
          && edit.span().length() == 0
          && edit.text().startsWith(" ")
          && text.charAt(last.span().end() - 1) == '\n') {
        // A new clause takes the place of a line that goes, and keeps its indent and its break.
        Span line = Span.between(last.span().offset(), edit.span().offset());
        String indent = text.substring(line.offset(), line.end()).replaceFirst("(?s)\\S.*", "");
        joined.set(joined.size() - 1, new TextEdit(line, indent + edit.text().stripLeading()));
      } else if (last.text().isEmpty() && (edit.text().isEmpty() || edit.span().length() == 0)) {
        int end = Math.max(last.span().end(), edit.span().end());
        joined.set(
            joined.size() - 1, new TextEdit(Span.between(last.span().offset(), end), edit.text()));
      } else {
        throw new IllegalStateException("two changes of the same text: " + last + " and " + edit);
      }
    }
    return List.copyOf(joined);
  }

  private static TextEdit append(Part part, String clause) {
    return TextEdit.insert(NodeTokens.span(part).end(), " " + clause);
  }

  /** Removes words, with the blanks that they leave over. */
  public void delete(Span span) {
    Span wide = lines.withBlanks(span);
    int gap = lines.separator().length();
    // A whole line goes with the break before it, so that its declaration still ends where it did.
    boolean early =
        wide.offset() >= gap
            && text.startsWith(lines.separator(), wide.end() - gap)
            && text.startsWith(lines.separator(), wide.offset() - gap)
            && !text.substring(lines.start(wide.offset() - gap), wide.offset()).contains("//");
    edits.add(new TextEdit(early ? new Span(wide.offset() - gap, wide.length()) : wide, ""));
  }
}
