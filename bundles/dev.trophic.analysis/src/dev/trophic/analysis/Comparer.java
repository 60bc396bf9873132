package dev.trophic.analysis;

import dev.trophic.model.Scenario;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Assessment;
import dev.trophic.model.results.Comparison;
import dev.trophic.model.results.CutSet;
import dev.trophic.model.results.CutSetResult;
import dev.trophic.model.results.Design;
import dev.trophic.model.results.Difference;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.PartAvailability;
import dev.trophic.model.results.ResultsFactory;
import dev.trophic.model.results.SinglePointOfFailure;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.CutSizes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/** Sets designs side by side, and each against the first. */
public final class Comparer {
  private static final ResultsFactory FACTORY = ResultsFactory.eINSTANCE;
  private static final int NAMES_SHOWN = 4;
  private static final double ROUNDING = 1e-12;
  private static final double AVAILABILITY_ROUNDING = 1e-14;

  /** A design, under the name by which the user knows it. */
  public record Candidate(String name, Analysis analysis) {}

  /** The results of a design, and what they were computed from. */
  private record Side(Design design, ScenarioAnalysis analysis) {}

  private final Side baseline;
  private final Side other;
  private final Difference difference = FACTORY.createDifference();

  private Comparer(Side baseline, Side other) {
    this.baseline = baseline;
    this.other = other;
  }

  /**
   * Compares designs under a scenario of the first. If that declares it, each other design is taken
   * under its own scenario of that name.
   *
   * @throws AnalysisException if a selector selects nothing in one of them
   */
  public static Comparison compare(List<Candidate> candidates, Scenario scenario) {
    Comparison comparison = FACTORY.createComparison();
    comparison.setScenario(scenario.getName());
    Side first = side(candidates.get(0), scenario);
    comparison.getDesigns().add(first.design());
    for (Candidate candidate : candidates.subList(1, candidates.size())) {
      Optional<Scenario> own =
          scenario.eContainer() == null
              ? Optional.of(scenario)
              : candidate.analysis().scenarios().stream()
                  .filter(each -> each.getName().equals(scenario.getName()))
                  .findFirst();
      if (own.isPresent()) {
        Side next = side(candidate, own.get());
        next.design().setDifference(new Comparer(first, next).difference());
        comparison.getDesigns().add(next.design());
      } else {
        comparison.getMissing().add(candidate.name());
      }
    }
    return comparison;
  }

  /** Whether a design is worse than the baseline in any way, or has dropped its scenario. */
  public static boolean regresses(Comparison comparison) {
    return !comparison.getMissing().isEmpty()
        || comparison.getDesigns().stream()
            .skip(1)
            .anyMatch(design -> !design.getDifference().getRegressions().isEmpty());
  }

  private static Side side(Candidate candidate, Scenario scenario) {
    try {
      ScenarioAnalysis analysis = candidate.analysis().of(scenario);
      Design design = FACTORY.createDesign();
      design.setName(candidate.name());
      design.setAssessment(analysis.assess(Settings.defaults()));
      design.setAvailability(analysis.availability());
      design.setSmallestCuts(analysis.smallestCuts());
      return new Side(design, analysis);
    } catch (AnalysisException refused) {
      throw new AnalysisException("in " + candidate.name() + ", " + refused.getMessage());
    }
  }

  private Difference difference() {
    compareSets("observes", side -> side.analysis().observed());
    compareSets("injects", side -> side.analysis().scenario().injected());
    if (difference.getWarnings().isEmpty()
        && assessment(baseline).getObservedWeight() != assessment(other).getObservedWeight()) {
      difference.getWarnings().add("weighs what it observes differently");
    }
    compareExpectations();
    Function<Side, List<String>> points =
        side ->
            assessment(side).getSinglePointsOfFailure().stream()
                .map(SinglePointOfFailure::getComponent)
                .toList();
    difference.getGainedSinglePoints().addAll(onlyIn(other, baseline, points));
    difference.getLostSinglePoints().addAll(onlyIn(baseline, other, points));
    if (!difference.getGainedSinglePoints().isEmpty()) {
      regress(
          "new single points of failure: "
              + Phrases.list(difference.getGainedSinglePoints(), NAMES_SHOWN));
    }
    compareCuts();
    compareAvailability();
    compareRobustness();
    return difference;
  }

  private void compareSets(String verb, Function<Side, List<String>> set) {
    List<String> added = onlyIn(other, baseline, set);
    List<String> dropped = onlyIn(baseline, other, set);
    StringJoiner warning = new StringJoiner(", and ");
    if (!added.isEmpty()) {
      warning.add("also " + verb + " " + Phrases.list(added, NAMES_SHOWN));
    }
    if (!dropped.isEmpty()) {
      warning.add("no longer " + verb + " " + Phrases.list(dropped, NAMES_SHOWN));
    }
    if (warning.length() > 0) {
      difference.getWarnings().add(warning.toString());
    }
  }

  private void compareExpectations() {
    Function<Side, List<String>> met =
        side ->
            assessment(side).getExpectations().stream()
                .filter(each -> each.getVerdict() == Verdict.HOLDS)
                .map(ExpectationResult::getExpectation)
                .toList();
    List<String> held = met.apply(baseline);
    assessment(other).getExpectations().stream()
        .filter(each -> each.getVerdict() != Verdict.HOLDS && held.contains(each.getExpectation()))
        .forEach(each -> regress("'" + each.getExpectation() + "' no longer holds"));
  }

  /** A search that found none has still shown that there is none up to its size. */
  private void compareCuts() {
    CutSetResult before = baseline.design().getSmallestCuts();
    int least =
        CutSizes.smallest(before)
            .map(cut -> cut.getComponents().size())
            .orElse(before.isStoppedAtBudget() ? before.getSearchedSize() + 1 : Integer.MAX_VALUE);
    CutSizes.smallest(other.design().getSmallestCuts())
        .map(CutSet::getComponents)
        .filter(cut -> cut.size() < least)
        .ifPresent(
            cut ->
                regress(
                    "the smallest cut is down to "
                        + Phrases.count(cut.size(), "failure")
                        + (cut.isEmpty() ? "" : ", such as " + Phrases.list(cut, NAMES_SHOWN))));
  }

  private void compareAvailability() {
    Map<String, Double> before = new HashMap<>();
    baseline
        .design()
        .getAvailability()
        .getParts()
        .forEach(part -> before.put(part.getPart(), part.getLowerBound()));
    List<String> lower =
        other.design().getAvailability().getParts().stream()
            .filter(
                part ->
                    part.getUpperBound()
                        < before.getOrDefault(part.getPart(), 0.0) - AVAILABILITY_ROUNDING)
            .map(PartAvailability::getPart)
            .toList();
    if (!lower.isEmpty()) {
      regress("lower availability of " + Phrases.list(lower, NAMES_SHOWN));
    }
  }

  /** Over other sets, a change of robustness tells nothing, and so is no regression. */
  private void compareRobustness() {
    Assessment before = assessment(baseline);
    Assessment after = assessment(other);
    double noise =
        Math.hypot(
                before.getUpperBound() - before.getLowerBound(),
                after.getUpperBound() - after.getLowerBound())
            / 2;
    difference.setRobustness(after.getRobustness() - before.getRobustness());
    difference.setSignificant(Math.abs(difference.getRobustness()) > noise + ROUNDING);
    if (difference.isSignificant()
        && difference.getRobustness() < 0
        && difference.getWarnings().isEmpty()) {
      regress("lower robustness");
    }
  }

  private void regress(String how) {
    difference.getRegressions().add(how);
  }

  private static Assessment assessment(Side side) {
    return side.design().getAssessment();
  }

  private static List<String> onlyIn(Side one, Side another, Function<Side, List<String>> set) {
    Set<String> others = new HashSet<>(set.apply(another));
    return set.apply(one).stream().filter(name -> !others.contains(name)).toList();
  }
}
