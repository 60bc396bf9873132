package dev.trophic.analysis;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.engine.CutSets;
import dev.trophic.engine.Indicators;
import dev.trophic.engine.Interval;
import dev.trophic.engine.Sampling;
import dev.trophic.model.BoundExpectation;
import dev.trophic.model.Expectation;
import dev.trophic.model.RobustnessExpectation;
import dev.trophic.model.SurvivalExpectation;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.ResultsFactory;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.Notation;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides the expectations of one scenario, and gives the reason. */
final class Judge {
  /** Rounding error never fails a value that equals its threshold. */
  private static final double ROBUSTNESS_TOLERANCE = 1e-12;

  private static final double AVAILABILITY_TOLERANCE = 1e-14;

  /** How much larger the second sample is, when the first cannot decide. */
  private static final int CLOSER_LOOK = 20;

  private final ScenarioAnalysis analysis;
  private final CompiledModel model;

  Judge(ScenarioAnalysis analysis) {
    this.analysis = analysis;

    model = analysis.model();
  }

  ExpectationResult judge(Expectation expectation) {
    ExpectationResult result;
    if (expectation instanceof BoundExpectation bound) {
      double minimum = bound.getMinimum().movePointLeft(bound.isPercent() ? 2 : 0).doubleValue();
      result = bound instanceof RobustnessExpectation ? robustness(minimum) : availability(minimum);
    } else {
      result = survival(((SurvivalExpectation) expectation).getFailures());
    }
    result.setExpectation(Notation.of(expectation));
    return result;
  }

  private ExpectationResult survival(int failures) {
    CutSets found = analysis.simulator().smallestCutSets(failures);
    Optional<List<String>> smallest =
        found.byTarget().values().stream()
            .flatMap(List::stream)
            .min(Comparator.comparingInt(List::size));
    if (smallest.isPresent()) {
      ExpectationResult result =
          result(Verdict.FAILS, new Breach(analysis, smallest.get()).describe());
      result.getCounterexample().addAll(smallest.get());
      return result;
    } else if (found.stoppedAtBudget()) {
      return result(
          Verdict.UNDECIDED,
          "it survives any %s, but the search stopped there at its budget; inject fewer components, or expect less"
              .formatted(found.searchedSize()));
    }
    return result(Verdict.HOLDS, "no such failure takes anything observed down");
  }

  private ExpectationResult robustness(double minimum) {
    double threshold = minimum - ROBUSTNESS_TOLERANCE;
    Indicators first = analysis.standardIndicators();
    Indicators found =
        first
            .sampling()
            .filter(sampling -> compare(first.interval(), threshold) == Verdict.UNDECIDED)
            .map(this::closerLook)
            .orElse(first);
    Interval interval = found.interval();
    Verdict verdict = compare(interval, threshold);
    String basis =
        found
            .sampling()
            .map(sampling -> " (95% interval, " + Phrases.count(sampling.runs(), "run") + ")")
            .orElse("");
    String advice =
        switch (verdict) {
          case HOLDS -> "";
          case FAILS -> "; add redundancy to the most sensitive components";
          case UNDECIDED ->
              "; move the threshold out of that range, or inject fewer components for an exact value";
        };
    return result(verdict, "robustness is " + describe(interval, minimum, 1) + basis + advice);
  }

  private Indicators closerLook(Sampling first) {
    return analysis
        .simulator()
        .sampled(new Sampling(first.runs() * CLOSER_LOOK, first.seed(), first.threads()), 0);
  }

  private ExpectationResult availability(double minimum) {
    double threshold = minimum - AVAILABILITY_TOLERANCE;
    Map<String, Interval> bounds =
        analysis.uptime().bounds(known -> compare(known, threshold) != Verdict.UNDECIDED);
    boolean fails = bounds.values().stream().anyMatch(each -> each.upper() < threshold);
    Map.Entry<String, Interval> worst =
        Collections.min(
            bounds.entrySet(),
            Comparator.comparingDouble(
                each -> fails ? each.getValue().upper() : each.getValue().lower()));
    Verdict verdict = compare(worst.getValue(), threshold);
    String advice =
        switch (verdict) {
          case HOLDS -> ", the lowest";
          case FAILS -> "; add redundancy, or shorten repairs";
          case UNDECIDED -> ", as far as the search got; move the threshold out of that range";
        };
    return result(
        verdict,
        "the availability of "
            + quote(worst.getKey())
            + " is "
            + describe(worst.getValue(), minimum, 100)
            + " %"
            + advice
            + assumption());
  }

  private String assumption() {
    int perfect = model.neverFailing().size();
    return perfect == 0
        ? ""
        : " (taking "
            + Phrases.count(perfect, "component")
            + " without mttf or mttr never to fail)";
  }

  private static Verdict compare(Interval interval, double threshold) {
    if (interval.lower() >= threshold) {
      return Verdict.HOLDS;
    }
    return interval.upper() < threshold ? Verdict.FAILS : Verdict.UNDECIDED;
  }

  private static String describe(Interval interval, double minimum, int scale) {
    String lower = figure(interval.lower(), minimum, scale);
    String upper = figure(interval.upper(), minimum, scale);
    return lower.equals(upper) ? lower : "between " + lower + " and " + upper;
  }

  /** With enough decimals that rounding makes it look neither like the threshold nor like 1. */
  private static String figure(double value, double minimum, int scale) {
    int decimals = 4;
    for (double landmark : new double[] {minimum, 1}) {
      double gap = Math.abs(value - landmark);
      if (gap > AVAILABILITY_TOLERANCE) {
        decimals = Math.max(decimals, (int) Math.ceil(-Math.log10(gap * scale)) + 1);
      }
    }
    return BigDecimal.valueOf(value * scale)
        .setScale(decimals, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }

  private static ExpectationResult result(Verdict verdict, String reason) {
    ExpectationResult result = ResultsFactory.eINSTANCE.createExpectationResult();
    result.setVerdict(verdict);
    result.setReason(reason);
    return result;
  }
}
