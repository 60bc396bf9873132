package dev.trophic.report.sections;

import dev.trophic.model.Assumption;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Advice;
import dev.trophic.model.results.Assessment;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Timeline;
import dev.trophic.model.semantics.CutSizes;
import dev.trophic.model.semantics.Notation;
import dev.trophic.report.NumberFormats;
import dev.trophic.report.PlacementText;
import dev.trophic.report.RecoveryText;
import dev.trophic.report.picture.Scene;
import dev.trophic.report.picture.SurvivalChart;
import dev.trophic.report.picture.TimelineChart;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that is known of one deployment, for a page that someone else can read. */
public final class DeploymentReport {
  private static final int VICTIMS_SHOWN = 8;
  private static final int COMPONENTS_SHOWN = 30;
  private static final int LONG_LIST = 2;
  private static final int FEWEST_ROWS = 3;

  private final List<ScenarioFindings> all;
  private final int top;

  /** Rankings have about {@code top} rows. */
  public DeploymentReport(List<ScenarioFindings> all, int top) {
    this.all = all;
    this.top = top;
  }

  /**
   * The first page, and then each kind of detail once, for all scenarios together.
   *
   * @param bounds the verdicts on the workflows, by their names
   * @param advice is asked last, since it may not be ready
   */
  public List<Section> sections(
      Deployment deployment,
      LocalDate date,
      Map<String, List<ExpectationResult>> bounds,
      Supplier<Advice> advice,
      List<Timeline> timelines) {
    Map<String, List<ExpectationResult>> verdicts = new LinkedHashMap<>();
    all.forEach(each -> verdicts.put("scenario " + each.name(), each.verdicts()));
    bounds.forEach((name, results) -> verdicts.put("workflow " + name, results));
    List<Section> sections = new ArrayList<>();
    timelines.forEach(each -> sections.add(timeline(each)));
    sections.add(
        Section.of(
                "Topology",
                all.size() > 1 ? "with the figures of scenario " + all.get(0).name() : "")
            .with(Scene.of(deployment, all.get(0).assessment()).figure()));
    sections.addAll(List.of(singlePoints(), cuts()));
    sections.addAll(
        AvailabilitySections.sections(
            "Availability", MergedFindings.availability(all), Math.max(1, top)));
    sections.addAll(List.of(robustness(), sensitivities(), threats()));
    Section assumptions = assumptions();
    for (Assumption each : deployment.getAssumptions()) {
      assumptions = assumptions.note("The model says: assume " + Notation.of(each) + ".");
    }
    sections.add(assumptions);
    Advice found = advice.get();
    return Stream.of(
            FirstPage.of(date, all, verdicts, found),
            List.of(expectations(verdicts).onNewPage(), AdviceSections.of(found)),
            sections)
        .flatMap(List::stream)
        .toList();
  }

  /** What every figure rests on. */
  public static Section assumptions() {
    return Section.of("Assumptions", "")
        .note(
            "A component is up or down. Load and times count only where the model states them, and nothing is known beyond what it says.")
        .note(
            "In a failure sequence nothing is repaired. Components are picked in proportion to 1 / mttf, and a missing mttf counts as a year.")
        .note(
            "For availability, components fail and are repaired independently of each other, and a year has 365 days.")
        .note(
            "Robustness grows when idle hosts are injected, and a real fix may leave it unchanged. Read it with the single points of failure.");
  }

  private static Section expectations(Map<String, List<ExpectationResult>> verdicts) {
    Section section =
        Section.of("Expectations", "")
            .table(
                "llll",
                List.of("in", "expectation", "verdict", "reason"),
                verdicts.entrySet().stream()
                    .flatMap(
                        owner ->
                            owner.getValue().stream()
                                .map(
                                    each ->
                                        List.of(
                                            verdicts.size() > 1 ? owner.getKey() : "",
                                            each.getExpectation(),
                                            each.getVerdict().getLiteral(),
                                            PlacementText.reason(each)))));
    return section.rows().isEmpty() ? section.note("None.") : section;
  }

  private static Section timeline(Timeline timeline) {
    boolean cold = timeline.getFailures().isEmpty();
    String title =
        cold
            ? "Cold start"
            : "Timeline after the loss of " + Phrases.list(timeline.getFailures(), VICTIMS_SHOWN);
    Section section =
        Section.of(
            title,
            (cold ? RecoveryText.start(timeline) : "without repairs")
                + (timeline.getPlacement().isEmpty() ? "" : ", in the worst placement found"));
    String path = RecoveryText.path(timeline);
    return (path.isEmpty() ? section : section.note(path + "."))
        .with(TimelineChart.figure(title, timeline));
  }

  /** Those that do the same share a row. */
  private Section singlePoints() {
    Map<List<String>, List<String>> alike = new LinkedHashMap<>();
    MergedFindings.singlePoints(all)
        .forEach(
            each ->
                alike
                    .computeIfAbsent(
                        List.of(
                            Phrases.number(each.getBlastRadius()),
                            MergedFindings.harm(each, VICTIMS_SHOWN)),
                        key -> new ArrayList<>())
                    .add(each.getComponent()));
    List<List<String>> rows =
        alike.entrySet().stream()
            .map(
                each ->
                    List.of(
                        Phrases.list(each.getValue(), COMPONENTS_SHOWN),
                        each.getKey().get(0),
                        each.getKey().get(1)))
            .toList();
    Section section =
        Section.of(
            "Single points of failure",
            "among all components, injected or not" + share(rows, LONG_LIST * top));
    return (rows.isEmpty() ? section.note("None.") : section)
        .table(
            "lrl",
            List.of("each of", "blast radius", "takes down"),
            rows.stream().limit(LONG_LIST * top));
  }

  private Section cuts() {
    Map<List<String>, Set<String>> victims = new LinkedHashMap<>();
    all.stream()
        .flatMap(each -> CutSizes.smallest(each.cuts(), Integer.MAX_VALUE).stream())
        .filter(cut -> cut.getComponents().size() != 1)
        .sorted(Comparator.comparingInt(cut -> cut.getComponents().size()))
        .forEach(
            cut ->
                victims
                    .computeIfAbsent(List.copyOf(cut.getComponents()), key -> new LinkedHashSet<>())
                    .add(PlacementText.marked(CutSizes.target(cut), cut.getOccurrence())));
    List<List<String>> rows =
        victims.entrySet().stream()
            .map(
                each ->
                    List.of(
                        each.getKey().isEmpty() ? "none" : String.join(", ", each.getKey()),
                        Phrases.list(List.copyOf(each.getValue()), VICTIMS_SHOWN)))
            .toList();
    Section section =
        Section.of(
            "Minimal cut sets",
            "other than single points; "
                + remarks(each -> NumberFormats.extent(each.cuts()))
                + share(rows, LONG_LIST * top));
    return (rows.isEmpty() ? section.note("None found.") : section)
        .table("ll", List.of("failures", "take down"), rows.stream().limit(LONG_LIST * top));
  }

  private Section robustness() {
    List<SurvivalChart.Series> curves =
        all.stream()
            .map(each -> new SurvivalChart.Series(each.name(), each.assessment().getSurvival()))
            .toList();
    return Section.of("Robustness", "")
        .with(SurvivalChart.figure("Survival curve", curves))
        .table(
            "lrrrl",
            List.of("scenario", "robustness", "observed", "injected", "method"),
            all.stream()
                .map(ScenarioFindings::assessment)
                .map(
                    each ->
                        List.of(
                            each.getScenario(),
                            NumberFormats.fixed(each.getRobustness(), 4),
                            Phrases.number(each.getObservedCount()),
                            Phrases.number(each.getInjectedCount()),
                            NumberFormats.basis(each))));
  }

  private Section sensitivities() {
    return Section.of("Sensitivity", "the observed weight lost when it is injected; " + extent())
        .table(
            "llrr",
            List.of("scenario", "component", "sensitivity", "blast radius"),
            ranked(
                result ->
                    result.getSensitivities().stream()
                        .map(
                            each ->
                                List.of(
                                    each.getComponent(),
                                    each.getValue() == null
                                        ? "none"
                                        : NumberFormats.fixed(each.getValue(), 3),
                                    Phrases.number(each.getBlastRadius())))));
  }

  private Section threats() {
    boolean complete = all.stream().allMatch(each -> each.assessment().isThreatsComplete());
    Section section =
        Section.of(
                "Worst sequences",
                extent()
                    + (complete
                        ? ""
                        : "; the search stopped at its budget, so worse ones may exist"))
            .table(
                "llrrr",
                List.of("scenario", "failures, in order", "threat", "probability", "robustness"),
                ranked(
                    result ->
                        result.getThreats().stream()
                            .map(
                                each ->
                                    List.of(
                                        NumberFormats.steps(each),
                                        NumberFormats.fromLog(NumberFormats.logThreat(each)),
                                        NumberFormats.fromLog(each.getLogProbability()),
                                        NumberFormats.fixed(each.getRobustness(), 4)))));
    return section.rows().isEmpty() ? section.note("None listed.") : section;
  }

  /** The first rows of each scenario, after its name if there are several. */
  private Stream<List<String>> ranked(Function<Assessment, Stream<List<String>>> rows) {
    return all.stream()
        .flatMap(
            each ->
                rows.apply(each.assessment())
                    .limit(rowsOfEach())
                    .map(
                        row ->
                            Stream.concat(
                                    Stream.of(all.size() > 1 ? each.name() : ""), row.stream())
                                .toList()));
  }

  private int rowsOfEach() {
    return Math.min(top, Math.max(FEWEST_ROWS, top / all.size()));
  }

  private String extent() {
    return "at most "
        + rowsOfEach()
        + (all.size() > 1 ? " of each scenario" : "")
        + (all.get(0).assessment().isScheduled() ? ", " + PlacementText.WEAKEST : "");
  }

  /** Once if it is the same in all scenarios, and otherwise for each. */
  private String remarks(Function<ScenarioFindings, String> remark) {
    return all.stream().map(remark).distinct().count() == 1
        ? remark.apply(all.get(0))
        : all.stream()
            .map(each -> each.name() + ": " + remark.apply(each))
            .collect(Collectors.joining("; "));
  }

  private static String share(List<?> rows, int shown) {
    return rows.size() > shown ? "; the first " + shown + " of " + Phrases.number(rows.size()) : "";
  }
}
