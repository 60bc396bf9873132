package dev.trophic.language.ide.live;

import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.language.ide.text.Symbol;
import dev.trophic.language.syntax.WordLexer;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.Scenario;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.results.Assessment;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Method;
import dev.trophic.model.results.SinglePointOfFailure;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.Kind;
import dev.trophic.report.NumberFormats;
import dev.trophic.report.PlacementText;
import dev.trophic.report.picture.HeatMap;
import dev.trophic.report.picture.TopologyOutline;
import dev.trophic.report.sections.UptimeText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;

/** The figures of a state as one line for each declaration. */
public final class Captions {
  /** A line, and the offset of what it is about. */
  public record Caption(int offset, String text) {}

  /** How much a line says. Each level says all that those before it do. */
  public enum Detail {
    NONE,
    /** Verdicts, single points of failure and the availability of journeys. */
    WARNINGS,
    SENSITIVITIES,
    ALL
  }

  private static final String SEPARATOR = " · ";
  private static final int NAMES_SHOWN = 3;
  private static final double UNCHANGED = 0.00005;

  private final LiveState state;
  private final LiveResults outcome;
  private final ScenarioOutcome chosen;

  private final Detail detail;

  private Captions(LiveState state, LiveResults outcome, String scenario, Detail detail) {
    this.detail = detail;
    this.state = state;
    this.outcome = outcome;
    chosen = outcome.chosen(scenario);
  }

  /**
   * Nothing, if there have never been figures.
   *
   * @param scenario the one that the parts' figures are about; by default the first
   */
  public static Optional<Captions> of(LiveState state, String scenario) {
    return state.outcome().map(outcome -> new Captions(state, outcome, scenario, Detail.ALL));
  }

  public Captions with(Detail other) {
    return new Captions(state, outcome, chosen.name(), other);
  }

  /** The name of the scenario that the parts' figures are about. */
  public String scenario() {
    return chosen.name();
  }

  /** The line for a declaration, if it has figures. */
  public Optional<String> of(Symbol symbol) {
    Optional<List<String>> phrases = Optional.empty();
    if (symbol.element() instanceof Scenario) {
      phrases = outcome.find(symbol.name()).map(this::scenario);
    } else if (symbol.element() instanceof Part) {
      phrases = outcome.structure().declaration(symbol.name()).map(this::part);
    }
    return phrases.filter(found -> !found.isEmpty()).map(this::line);
  }

  /**
   * The lines for a text. If it declares no scenario, the chosen one's is on its first line of
   * code.
   */
  public List<Caption> of(ParsedText parsed) {
    List<Caption> captions = new ArrayList<>();
    if (detail == Detail.NONE) {
      return captions;
    } else if (parsed.symbols().stream()
        .noneMatch(symbol -> symbol.element() instanceof Scenario)) {
      SourceSet sources = parsed.sources();
      // This is the file's only verdict, so it is that of all scenarios.
      List<ExpectationResult> all =
          outcome.scenarios().stream()
              .flatMap(each -> each.assessment().getExpectations().stream())
              .toList();
      List<String> phrases = new ArrayList<>(scenario(chosen.assessment(), all));
      if (sources.top() != sources.own()) {
        phrases.add(0, "part of " + SourceText.shortName(sources.top().file()));
      }
      captions.add(new Caption(firstWord(parsed.text()), line(phrases)));
    }
    for (Symbol symbol : parsed.symbols()) {
      if (!isIdle(symbol)) {
        of(symbol).ifPresent(line -> captions.add(new Caption(symbol.extent().offset(), line)));
      }
    }
    return captions;
  }

  private static int firstWord(String text) {
    for (Matcher token = WordLexer.tokens(text); token.find(); ) {
      if (token.start("plain") >= 0) {
        return token.start();
      }
    }
    return 0;
  }

  /** A component that neither fails in the scenario nor matters alone is not worth a line. */
  private boolean isIdle(Symbol symbol) {
    return symbol.element() instanceof Component
        && outcome
            .structure()
            .declaration(symbol.name())
            .filter(member -> !chosen.injects(member) && chosen.worst(member).isEmpty())
            .isPresent();
  }

  /** Such as "▲ 0.0500 since the last save", once both figures are known. */
  public Optional<String> change() {
    return change(chosen.assessment());
  }

  private Optional<String> change(Assessment result) {
    Double saved = state.saved().get(result.getScenario());
    if (saved == null || !outcome.refined() && result.getMethod() != Method.EXACT) {
      return Optional.empty();
    }
    double change = result.getRobustness() - saved;
    if (Math.abs(change) < UNCHANGED) {
      return Optional.of("unchanged since the last save");
    }
    boolean noise = Math.abs(change) < result.getUpperBound() - result.getLowerBound();
    return Optional.of(
        (change > 0 ? "▲ " : "▼ ")
            + NumberFormats.fixed(Math.abs(change), 4)
            + " since the last save"
            + (noise ? ", within the sampling error" : ""));
  }

  private String line(List<String> phrases) {
    return (state.stage().isStale() && detail == Detail.ALL ? "stale: " : "")
        + String.join(SEPARATOR, phrases);
  }

  private List<String> scenario(ScenarioOutcome scenario) {
    return scenario(scenario.assessment(), scenario.assessment().getExpectations());
  }

  private List<String> scenario(Assessment result, List<ExpectationResult> expectations) {
    List<String> phrases = new ArrayList<>();
    if (detail != Detail.ALL) {
      if (!expectations.isEmpty()) {
        phrases.add(verdicts(expectations));
      }
      phrases.add(
          "robustness "
              + (result.getMethod() == Method.EXACT ? "" : "≈ ")
              + NumberFormats.fixed(result.getRobustness(), 4));
      change(result)
          .filter(change -> !change.startsWith("unchanged"))
          .map(change -> change.replace(" since the last save", ""))
          .ifPresent(phrases::add);
      return phrases;
    }
    phrases.add(
        "robustness "
            + NumberFormats.withError(result)
            + (outcome.refined() || result.getMethod() == Method.EXACT ? "" : " (estimate)")
            + (result.isScheduled() ? " " + PlacementText.WEAKEST : ""));
    if (!expectations.isEmpty()) {
      phrases.add(verdicts(expectations));
    }
    change(result).ifPresent(phrases::add);
    return phrases;
  }

  private static String verdicts(List<ExpectationResult> results) {
    long unmet = results.stream().filter(each -> each.getVerdict() != Verdict.HOLDS).count();
    return unmet == 0
        ? "✓ expectations hold"
        : "✗ " + unmet + " of " + Phrases.count(results.size(), "expectation") + " not met";
  }

  private List<String> part(TopologyOutline.Member member) {
    if (member.kind() == Kind.CONDITION && !chosen.observes(member.name())) {
      return List.of();
    } else if (member.kind().isDerived()) {
      return detail == Detail.ALL ? journey(member.name()) : briefJourney(member.name());
    } else if (detail != Detail.ALL) {
      return briefComponent(member);
    }
    List<String> phrases = new ArrayList<>();
    OptionalDouble sensitivity = chosen.heat().sensitivity(member);
    String rough = outcome.refined() || chosen.assessment().getMethod() == Method.EXACT ? "" : "≈ ";
    String absent = chosen.injects(member) ? "sensitivity not sampled" : "not injected";
    phrases.add(
        sensitivity.isEmpty()
            ? absent
            : "sensitivity "
                + rough
                + NumberFormats.fixed(sensitivity.getAsDouble(), 3)
                + (member.replicas() > 1 ? " (highest replica)" : ""));
    Optional<SinglePointOfFailure> worst = chosen.worst(member);
    phrases.add(
        "blast radius "
            + Phrases.number(worst.map(SinglePointOfFailure::getBlastRadius).orElse(0L)));
    worst
        .filter(HeatMap::harmsOthers)
        .ifPresent(
            point ->
                phrases.add(
                    PlacementText.marked(
                        "single point of failure for " + victims(point, NAMES_SHOWN),
                        point.getOccurrence())));
    worst
        .map(SinglePointOfFailure::getRecovery)
        .ifPresent(recovery -> phrases.add(recovery.getSummary()));
    return phrases;
  }

  private List<String> briefComponent(TopologyOutline.Member member) {
    List<String> phrases = new ArrayList<>();
    chosen
        .worst(member)
        .filter(HeatMap::harmsOthers)
        .ifPresent(
            point ->
                phrases.add(
                    "⚠ "
                        + (PlacementText.marked("", point.getOccurrence()).isEmpty()
                            ? "takes"
                            : "can take")
                        + " down "
                        + victims(point, 2)));
    if (detail == Detail.SENSITIVITIES) {
      String rough = chosen.assessment().getMethod() == Method.EXACT ? "" : "≈ ";
      chosen
          .heat()
          .sensitivity(member)
          .ifPresent(value -> phrases.add("sensitivity " + rough + NumberFormats.fixed(value, 2)));
    }
    return phrases;
  }

  private List<String> briefJourney(String name) {
    return chosen.availability(name).map(part -> "up " + UptimeText.percent(part)).stream()
        .toList();
  }

  private static String victims(SinglePointOfFailure point, int shown) {
    List<String> others =
        point.getVictims().stream().filter(name -> !name.equals(point.getComponent())).toList();
    return Phrases.list(
        others, shown, point.getVictimCount() - point.getVictims().size() + others.size());
  }

  private List<String> journey(String name) {
    if (!chosen.observes(name)) {
      return List.of("not observed in " + chosen.name());
    }
    List<String> phrases = new ArrayList<>(List.of("observed in " + chosen.name()));
    chosen
        .availability(name)
        .ifPresent(part -> phrases.add("availability " + UptimeText.percent(part)));
    chosen
        .smallestCut(name)
        .map(each -> PlacementText.marked(cut(each.getComponents()), each.getOccurrence()))
        .ifPresent(phrases::add);
    return phrases;
  }

  private static String cut(List<String> failures) {
    String count = Phrases.count(failures.size(), "failure");
    return failures.isEmpty()
        ? "down from the start"
        : "falls with " + count + ", such as " + Phrases.list(failures, NAMES_SHOWN);
  }
}
