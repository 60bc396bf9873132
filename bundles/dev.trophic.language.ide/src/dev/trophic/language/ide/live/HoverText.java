package dev.trophic.language.ide.live;

import dev.trophic.language.ide.assist.KeywordHelp;
import dev.trophic.language.ide.text.Lexer;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.language.ide.text.Symbol;
import dev.trophic.language.ide.text.Token;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.ComponentType;
import dev.trophic.model.Deployment;
import dev.trophic.model.InternalComponentType;
import dev.trophic.model.NamedElement;
import dev.trophic.model.Part;
import dev.trophic.model.Scenario;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Hosts;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Loads;
import dev.trophic.model.semantics.Lowering;
import dev.trophic.model.semantics.MeanTimes;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.Requirement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a hover says about a declaration. All of it is plain text.
 *
 * @param title its keyword and name
 * @param facts sentences by their headings, which may be empty, in order
 */
public record HoverText(String title, Map<String, String> facts) {
  private static final int NAMES_SHOWN = 6;
  private static final int HOSTS_SHOWN = 3;

  /** About the name at an offset, or else the keyword. */
  public static Optional<HoverText> at(ParsedText parsed, int offset, Optional<Captions> captions) {
    Optional<Token> keyword =
        Lexer.scan(parsed.text(), new Span(offset, 1)).stream()
            .filter(token -> token.style() == Token.Style.KEYWORD)
            .findFirst();
    return parsed
        .mentionAt(offset)
        .map(mention -> of(mention.symbol(), parsed, captions))
        .or(() -> keyword.flatMap(token -> explain(token, parsed)));
  }

  private static Optional<HoverText> explain(Token keyword, ParsedText parsed) {
    String opener = parsed.around(keyword.span().offset()).map(Symbol::keyword).orElse("");
    return KeywordHelp.of(keyword.text(), opener)
        .map(help -> new HoverText(keyword.text(), Map.of("", help)));
  }

  public static HoverText of(Symbol symbol, ParsedText parsed, Optional<Captions> captions) {
    Map<String, String> facts = new LinkedHashMap<>();
    if (parsed.document().isAnalysable()) {
      if (symbol.element() instanceof Part part) {
        facts.put("Up while", condition(part));
      }
      if (symbol.element() instanceof Component component) {
        describe(component, facts);
      }
      if (symbol.element() instanceof ComponentType type) {
        describe(type, parsed.document().deployment(), facts);
      }
      facts.putAll(new WorkflowFacts().doSwitch(symbol.element()));
      SourceText file = parsed.sources().fileAt(symbol.extent().offset());
      facts.put(
          "Declared in", file == parsed.sources().own() ? "" : SourceText.shortName(file.file()));
      facts.values().removeIf(String::isEmpty);
      parsed.workspace().extensions().forEach(each -> facts.putAll(each.facts(symbol.element())));
    }
    if (captions.isPresent()) {
      String heading =
          symbol.element() instanceof Scenario
              ? "Figures"
              : "Scenario " + captions.get().scenario();
      captions.get().of(symbol).ifPresent(line -> facts.put(heading, line));
    }
    return new HoverText(
        WorkflowFacts.title(symbol.element()).orElse(symbol.keyword() + " " + symbol.label()),
        facts);
  }

  /** The title, and then a line for each fact. */
  public String plain() {
    StringBuilder text = new StringBuilder(title);
    facts.forEach(
        (heading, fact) -> text.append('\n' + (heading.isEmpty() ? "" : heading + ": ") + fact));
    return text.toString();
  }

  /** The host, the hard uses and the formula, as one condition. */
  private static String condition(Part part) {
    Lowering lowering = new Lowering(Lowering.Scheduling.IGNORED);
    Instance whole = Instance.of(part);
    List<Requirement> needs = new ArrayList<>(lowering.needs(part));
    if (part instanceof Component component && whole.isGroup()) {
      boolean nested = needs.size() > 1 || component.getHosting() != null;
      List<String> each = new ArrayList<>();
      needs.forEach(need -> each.add(Notation.of(need, nested)));
      if (component.getHosting() != null) {
        each.add(0, "its host");
      }
      return Phrases.number(Loads.needed(component))
          + " of "
          + Phrases.count(whole.size(), "replica")
          + (each.isEmpty() ? "" : ", each of which needs " + String.join(" and ", each));
    } else if (Placement.isScheduled(part)) {
      return "its host"
          + needs.stream()
              .map(need -> " and " + Notation.of(need, true))
              .collect(Collectors.joining());
    } else if (part instanceof Component) {
      lowering.host(whole).ifPresent(host -> needs.add(0, host));
    }
    return needs.isEmpty()
        ? "it has not failed itself"
        : Notation.of(Requirement.all(needs), false);
  }

  private static void describe(Component component, Map<String, String> facts) {
    if (component.getHosting() != null && !Placement.isOpen(component)) {
      Hosts hosts = new Hosts();
      List<Instance> replicas = Instance.of(component).expand();
      List<String> places =
          replicas.stream().limit(NAMES_SHOWN).map(each -> path(hosts.below(each))).toList();
      facts.put("Runs on", Phrases.list(places, NAMES_SHOWN, replicas.size()));
    }
    PlacementFacts.describe(component, facts);
    List<String> optional =
        component.getUses().stream()
            .filter(Communication::isOptional)
            .map(use -> Notation.of(use.getTarget()))
            .toList();
    facts.put("Degraded without", Phrases.list(optional, NAMES_SHOWN));
    facts.put("Carries", clauses(component, Clause.CAPACITY, Clause.LOAD));
    facts.put(
        "Recovers",
        clauses(component, Clause.FAILOVER, Clause.MOVES, Clause.STARTS, Clause.STARTUP));
    facts.put("Data", clauses(component, Clause.LAG, Clause.BACKUP));
    MeanTimes times =
        MeanTimes.in((Deployment) component.eContainer())
            .apply(Instance.of(component).expand().get(0));
    if (times.neverFails()) {
      facts.put("Fails", "never, as is assumed for availability");
    } else if (times.mttf() != null) {
      boolean assumed = times.mttf() != component.getMttf() || times.mttr() != component.getMttr();
      String repair = times.mttr() == null ? "" : ", for " + times.mttr();
      String basis = assumed ? ", as is assumed" : "";
      facts.put("Fails", "every " + times.mttf() + repair + " on average" + basis);
    }
  }

  private static void describe(
      ComponentType type, Deployment deployment, Map<String, String> facts) {
    facts.put(
        "Type of",
        names(deployment.getComponents().stream().filter(each -> each.getType() == type).toList()));
    facts.put("Provides ports", names(type.getProvidedPorts()));
    facts.put("Provides hosts", names(type.getProvidedPlatforms()));
    if (type instanceof InternalComponentType internal) {
      facts.put("Requires ports", names(internal.getRequiredPorts()));
    }
  }

  private static String names(List<? extends NamedElement> elements) {
    return Phrases.list(elements.stream().map(NamedElement::getName).toList(), NAMES_SHOWN);
  }

  private static String path(List<Instance> hosts) {
    return hosts.stream().limit(HOSTS_SHOWN).map(Instance::name).collect(Collectors.joining(" › "));
  }

  private static String clauses(Component component, Clause... clauses) {
    return Stream.of(clauses)
        .flatMap(each -> each.text(component, link -> "").stream())
        .collect(Collectors.joining(", "));
  }
}
