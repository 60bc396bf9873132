package dev.trophic.workspace.studies;

import com.google.common.collect.Maps;
import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.Comparer;
import dev.trophic.analysis.PendingAdvice;
import dev.trophic.analysis.ScenarioAnalysis;
import dev.trophic.analysis.WhatIfAnalysis;
import dev.trophic.model.Deployment;
import dev.trophic.model.Scenario;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.results.Assessment;
import dev.trophic.model.results.Comparison;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Timeline;
import dev.trophic.report.picture.TimelineSteps;
import dev.trophic.report.sections.ComparisonSections;
import dev.trophic.report.sections.DeploymentReport;
import dev.trophic.report.sections.ScenarioFindings;
import dev.trophic.report.sections.Section;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The reports that take several analyses, as the command line and the workbench both make them. */
public final class Studies {
  /** The size of the largest cut sets that a page or an editor searches for. */
  public static final int CUT_SIZE = 3;

  private static final int PLANS_SHOWN = 5;
  private static final int TIMELINES_SHOWN = 3;

  private Studies() {}

  /**
   * The sections of a deployment's page.
   *
   * @param assess gives the indicators of a scenario
   */
  public static List<Section> deploymentPage(
      Deployment deployment,
      Analysis analysis,
      List<Scenario> scenarios,
      Function<ScenarioAnalysis, Assessment> assess,
      int top) {
    try (PendingAdvice advice = analysis.adviseMeanwhile(scenarios, PLANS_SHOWN)) {
      List<ScenarioFindings> all = findings(analysis, scenarios, assess);
      Map<String, List<ExpectationResult>> bounds = new LinkedHashMap<>();
      deployment
          .getWorkflows()
          .forEach(each -> bounds.put(each.getName(), analysis.expectations(each)));
      return new DeploymentReport(all, top)
          .sections(
              deployment,
              LocalDate.now(ZoneOffset.UTC),
              bounds,
              advice::get,
              timelines(analysis, all));
    }
  }

  private static List<ScenarioFindings> findings(
      Analysis analysis, List<Scenario> scenarios, Function<ScenarioAnalysis, Assessment> assess) {
    List<ScenarioFindings> all = new ArrayList<>();
    for (Scenario scenario : scenarios) {
      ScenarioAnalysis each = analysis.of(scenario);
      Assessment assessment = assess.apply(each);
      all.add(
          new ScenarioFindings(
              scenario,
              each.expectations(),
              assessment,
              each.cuts(CUT_SIZE),
              each.availability(),
              Maps.toMap(ScenarioFindings.failureCounts(scenario), each::longestOutages)));
    }
    return all;
  }

  /**
   * Of the failures that break an expectation, of each scenario's longest outage, and of a cold
   * start. One in which nothing comes back or loses data would tell nothing.
   */
  private static List<Timeline> timelines(Analysis analysis, List<ScenarioFindings> all) {
    WhatIfAnalysis outages = analysis.outages();
    Optional<Timeline> start =
        outages.coldStart(
            all.stream()
                .flatMap(each -> analysis.of(each.scenario()).observed().stream())
                .distinct()
                .toList());
    if (start.isEmpty()) {
      return List.of();
    }
    Stream<Timeline> breaking =
        all.stream()
            .flatMap(each -> each.verdicts().stream())
            .flatMap(each -> Stream.ofNullable(each.getTimeline()));
    Stream<Timeline> longest =
        all.stream()
            .flatMap(
                each ->
                    each.outages().values().stream()
                        .flatMap(List::stream)
                        .max(Comparator.comparingDouble(part -> part.getRecovery().getOutage()))
                        .map(
                            worst ->
                                outages
                                    .overTime(worst.getCauses(), List.of(worst.getPart()))
                                    .getTimeline())
                        .stream());
    Set<List<String>> seen = new HashSet<>();
    return Stream.concat(
            Stream.concat(breaking, longest)
                .filter(
                    each ->
                        !each.getFailures().isEmpty()
                            && isEventful(each)
                            && seen.add(List.copyOf(each.getFailures())))
                .limit(TIMELINES_SHOWN),
            start
                .filter(each -> each.getParts().stream().anyMatch(part -> part.getOutage() > 0))
                .stream())
        .toList();
  }

  private static boolean isEventful(Timeline timeline) {
    return TimelineSteps.moments(timeline).size() > 1
        || timeline.getParts().stream().anyMatch(part -> part.getDataLost() > 0);
  }

  /** The name of a deployment, or else of its file. */
  public static String title(Document document) {
    String name = document.deployment().getName();
    return "How "
        + (name == null ? SourceText.shortName(document.source().file()) : name)
        + " fails";
  }

  public static List<Section> sections(List<Comparison> comparisons) {
    return comparisons.stream().flatMap(each -> ComparisonSections.of(each).stream()).toList();
  }

  /** The sections of a comparison's page. */
  public static List<Section> page(List<Comparison> comparisons) {
    return Stream.concat(sections(comparisons).stream(), Stream.of(DeploymentReport.assumptions()))
        .toList();
  }

  public static String title(List<Comparer.Candidate> designs) {
    return "Comparing "
        + (designs.size() == 2
            ? designs.get(0).name() + " and " + designs.get(1).name()
            : designs.size() + " designs");
  }

  /** The shortest names that tell files apart: their own, if those differ. */
  public static List<String> designNames(List<String> paths) {
    List<String> names = paths.stream().map(path -> path.replaceFirst(".*[/\\\\]", "")).toList();
    return Set.copyOf(names).size() == names.size() ? names : paths;
  }
}
