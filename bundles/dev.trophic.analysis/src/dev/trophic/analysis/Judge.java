package dev.trophic.analysis;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.engine.CutSets;
import dev.trophic.engine.Interval;
import dev.trophic.engine.Monitor;
import dev.trophic.engine.Sampling;
import dev.trophic.engine.Topology;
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
import java.util.stream.IntStream;

/** Decides the expectations of one scenario, and gives the reason. */
final class Judge {
  /** Rounding error never fails a value that equals its threshold. */
  private static final double ROBUSTNESS_TOLERANCE = 1e-12;

  private static final double AVAILABILITY_TOLERANCE = 1e-14;

  /** How much larger the second sample is, when the first cannot decide. */
  private static final int CLOSER_LOOK = 20;

  private final ScenarioAnalysis analysis;
  private final CompiledModel model;
  private final Monitor monitor;

  Judge(ScenarioAnalysis analysis, Monitor monitor) {
    this.analysis = analysis;
    this.monitor = monitor;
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
    CutSets found = CutSets.smallest(failures, analysis.scenario(), monitor);
    Optional<List<Integer>> smallest =
        found.byTarget().values().stream()
            .flatMap(List::stream)
            .min(Comparator.comparingInt(List::size));
    if (smallest.isPresent()) {
      ExpectationResult result =
          result(Verdict.FAILS, new Breach(analysis, smallest.get()).describe());
      result.getCounterexample().addAll(model.names(smallest.get()));
      return result;
    } else if (found.stoppedAtBudget()) {
      return result(
          Verdict.UNDECIDED,
          "it survives any %d, but the search stopped there at its budget; inject fewer components, or expect less"
              .formatted(found.searchedSize()));
    }
    return result(Verdict.HOLDS, "no such failure takes anything observed down");
  }

  private ExpectationResult robustness(double minimum) {
    double threshold = minimum - ROBUSTNESS_TOLERANCE;
    Measure measure = analysis.standardMeasure();
    Sampling first = measure.sampling();
    if (first != null && compare(measure.indicators().interval(), threshold) == Verdict.UNDECIDED) {
      measure =
          analysis.sample(
              new Sampling(first.runs() * CLOSER_LOOK, first.seed(), first.threads()), 0);
    }
    Interval interval = measure.indicators().interval();
    Verdict verdict = compare(interval, threshold);
    Sampling last = measure.sampling();
    String basis = last == null ? "" : " (95% interval, " + Phrases.count(last.runs(), "run") + ")";
    String advice =
        switch (verdict) {
          case HOLDS -> "";
          case FAILS -> "; add redundancy to the most sensitive components";
          case UNDECIDED ->
              "; move the threshold out of that range, or inject fewer components for an exact value";
        };
    return result(verdict, "robustness is " + describe(interval, minimum, 1) + basis + advice);
  }

  private ExpectationResult availability(double minimum) {
    double threshold = minimum - AVAILABILITY_TOLERANCE;
    Map<Integer, Interval> bounds =
        analysis.uptime().bounds(known -> compare(known, threshold) != Verdict.UNDECIDED);
    boolean fails = bounds.values().stream().anyMatch(each -> each.upper() < threshold);
    Map.Entry<Integer, Interval> worst =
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
            + quote(model.name(worst.getKey()))
            + " is "
            + describe(worst.getValue(), minimum, 100)
            + " %"
            + advice
            + assumption());
  }

  private String assumption() {
    Topology topology = model.topology();
    long perfect =
        IntStream.range(0, topology.size())
            .filter(node -> topology.isComponent(node) && !topology.isRepairable(node))
            .count();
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
