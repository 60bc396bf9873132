package dev.trophic.analysis;

import dev.trophic.engine.Blast;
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
  private record Side(Design design, Candidate candidate, ScenarioAnalysis analysis) {}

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
      return new Side(design, candidate, analysis);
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
    boolean sameSets = difference.getWarnings().isEmpty();
    Side before = levelled(baseline, other, "drops mean times of ");
    Side after = levelled(other, baseline, "adds mean times to ");
    compareExpectations(after);
    Function<Side, List<String>> points =
        side -> side.analysis().singlePoints().stream().map(Blast::component).toList();
    difference.getGainedSinglePoints().addAll(onlyIn(other, baseline, points));
    difference.getLostSinglePoints().addAll(onlyIn(baseline, other, points));
    if (!difference.getGainedSinglePoints().isEmpty()) {
      regress(
          "new single points of failure: "
              + Phrases.list(difference.getGainedSinglePoints(), NAMES_SHOWN));
    }
    compareCuts();
    compareAvailability(before, after);
    difference.setRobustness(gain(baseline, other));
    difference.setSignificant(isSignificant(baseline, other));
    // Over other sets, a change of robustness tells nothing.
    if (sameSets && gain(before, after) < 0 && isSignificant(before, after)) {
      regress("lower robustness");
    }
    return difference;
  }

  /** One side with only the mean times that both state, and a warning if it has others. */
  private Side levelled(Side side, Side opposite, String warning) {
    Analysis analysis = side.candidate().analysis();
    MeanTimes times =
        MeanTimes.of(analysis.deployment(), opposite.candidate().analysis().deployment());
    if (times.dropped().isEmpty()) {
      return side;
    }
    difference.getWarnings().add(warning + Phrases.list(times.dropped(), NAMES_SHOWN));
    return side(
        new Candidate(side.candidate().name(), analysis.with(times.shared())),
        side.analysis().declaration());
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

  private void compareExpectations(Side levelled) {
    List<String> held = met(baseline);
    List<String> stillHeld = met(levelled);
    for (ExpectationResult each : assessment(other).getExpectations()) {
      String words = each.getExpectation();
      if (each.getVerdict() == Verdict.HOLDS || !held.contains(words)) {
        continue;
      }
      if (stillHeld.contains(words)) {
        difference.getWarnings().add("meets '" + words + "' only without its new mean times");
      } else {
        regress("'" + words + "' no longer holds");
      }
    }
  }

  private static List<String> met(Side side) {
    return assessment(side).getExpectations().stream()
        .filter(each -> each.getVerdict() == Verdict.HOLDS)
        .map(ExpectationResult::getExpectation)
        .toList();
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

  private void compareAvailability(Side before, Side after) {
    Map<String, Double> least = new HashMap<>();
    before
        .design()
        .getAvailability()
        .getParts()
        .forEach(part -> least.put(part.getPart(), part.getLowerBound()));
    List<String> lower =
        after.design().getAvailability().getParts().stream()
            .filter(
                part ->
                    part.getUpperBound()
                        < least.getOrDefault(part.getPart(), 0.0) - AVAILABILITY_ROUNDING)
            .map(PartAvailability::getPart)
            .toList();
    if (!lower.isEmpty()) {
      regress("lower availability of " + Phrases.list(lower, NAMES_SHOWN));
    }
  }

  private static double gain(Side before, Side after) {
    return assessment(after).getRobustness() - assessment(before).getRobustness();
  }

  private static boolean isSignificant(Side before, Side after) {
    return Math.abs(gain(before, after)) > Math.hypot(margin(before), margin(after)) + ROUNDING;
  }

  private static double margin(Side side) {
    return (assessment(side).getUpperBound() - assessment(side).getLowerBound()) / 2;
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
