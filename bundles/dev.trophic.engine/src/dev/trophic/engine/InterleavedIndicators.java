package dev.trophic.engine;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Computes the indicators from the state graphs of independent parts, whose sizes add up where the
 * whole's would multiply.
 *
 * <p>Let each component fail at an exponential time, which gives the same sequences. At any moment
 * the parts are then independent, and the number of steps so far is the sum of theirs. What a step
 * loses is an integral over that moment, taken by the trapezoidal rule on its logarithm. The
 * spacing is chosen so that the rule's error is below that of rounding.
 */
final class InterleavedIndicators {
  /** The integrals are within {@code exp(-PRECISION)}, or 1e-16. */
  private static final double PRECISION = 37;

  /** Exploring gets the budget divided by this: larger graphs could not be integrated anyway. */
  private static final int EXPLORING_SHARE = 16;

  /** What a part costs to set up for each gate of the whole circuit, in the budget's units. */
  private static final int SETUP_COST = 8;

  /** What a part costs at each moment, however small it is. */
  private static final int MOMENT_COST = 32;

  /** So many products take about one unit of the budget. */
  private static final int PRODUCTS_PER_UNIT = 4;

  private final Scenario scenario;
  private final Budget budget;
  private final List<StateGraph> graphs = new ArrayList<>();
  private final List<TimedPart> parts = new ArrayList<>();
  private final long startWeight;

  /** The expected loss of each step, from the first. */
  private final double[] losses;

  private final double spacing;
  private final double firstMoment;
  private final int moments;

  private InterleavedIndicators(Scenario scenario, Budget budget) {
    this.scenario = scenario;
    this.budget = budget;
    int size = scenario.injectedCount();
    startWeight = new Run(scenario).upWeight();
    losses = new double[size + 1];
    DoubleSummaryStatistics rates = rates(scenario).summaryStatistics();
    spacing = spacing(size);
    firstMoment = Math.exp(-PRECISION) / rates.getSum();
    double lastMoment = TimedPart.NEGLIGIBLE / rates.getMin();
    moments = (int) (Math.log(lastMoment / firstMoment) / spacing) + 2;
  }

  /** Explores the parts. Nothing if there is just one, or if they outgrow the budget. */
  static Optional<InterleavedIndicators> prepare(Scenario scenario, Budget budget) {
    List<List<Integer>> split = IndependentParts.of(scenario);
    return split.size() < 2
        ? Optional.empty()
        : Optional.of(new InterleavedIndicators(scenario, budget)).filter(it -> it.explore(split));
  }

  /**
   * About how many states the whole has, at least. Like parts might trade places, so count once.
   */
  double statesOfTheWhole() {
    Map<List<Double>, Integer> states = new HashMap<>();
    graphs.forEach(
        graph -> states.put(rates(graph.scenario()).sorted().boxed().toList(), graph.states()));
    return states.values().stream()
        .mapToDouble(each -> each)
        .reduce(1, (one, other) -> one * other);
  }

  /** Nothing if the budget runs out. Call it once. */
  Optional<Indicators> compute(Supplier<Threats> search) {
    graphs.forEach(graph -> parts.add(new TimedPart(graph, budget)));
    return !budget.isSpent() && integrate()
        ? Optional.of(indicators(search.get()))
        : Optional.empty();
  }

  private static DoubleStream rates(Scenario scenario) {
    return IntStream.range(0, scenario.injectedCount()).mapToDouble(scenario::rateAt);
  }

  /**
   * Turning time by an angle in the complex plane raises the density of n steps by at most {@code
   * cos(angle)^-n}. The rule's error is about that times {@code exp(-2 pi angle / spacing)}. Any
   * angle will do, and this one is close to the best.
   */
  private static double spacing(int steps) {
    double angle = Math.atan(Math.sqrt(2 * PRECISION / steps));
    return 2 * Math.PI * angle / (PRECISION - steps * Math.log(Math.cos(angle)));
  }

  private boolean explore(List<List<Integer>> split) {
    // What is known beforehand is paid first, so that a large model is refused at once.
    long size = scenario.injectedCount();
    long perMoment = size * size / PRODUCTS_PER_UNIT + (long) MOMENT_COST * split.size();
    budget.spend(Math.min(perMoment, budget.limit()) * moments);
    budget.spend((long) SETUP_COST * split.size() * scenario.topology().circuit().gates());
    Budget exploring = budget.dividedBy(EXPLORING_SHARE);
    Budget forSymmetry = Symmetry.shareOf(budget);
    for (int i = 0; i < split.size() && !budget.isSpent() && !exploring.isSpent(); i++) {
      // It observes all that the whole does, and so goes on for as long as the whole might.
      Scenario part = scenario.injectingOnly(split.get(i));
      StateGraph.explore(part, Symmetry.of(part, forSymmetry), exploring)
          .ifPresentOrElse(graphs::add, exploring::exhaust);
    }
    return graphs.size() == split.size();
  }

  private boolean integrate() {
    double lifeAnyway = safeWeight() > 0 ? 1 : 0;
    for (int moment = 0; moment < moments; moment++) {
      double time = firstMoment * Math.exp(moment * spacing);
      TimedPart.Progress all = new TimedPart.Progress(new double[] {1}, new double[] {0});
      for (TimedPart part : parts) {
        part.advanceTo(time);
        all = all.and(part.progress());
        if (budget.isSpent()) {
          return false;
        }
      }
      for (int step = 0; step < all.lossRates().length; step++) {
        losses[step] += all.lossRates()[step] * time * spacing;
      }
      countSteps(time * spacing, lifeAnyway);
    }
    return true;
  }

  private void countSteps(double span, double lifeAnyway) {
    double[] lives = parts.stream().mapToDouble(TimedPart::chanceOfLife).toArray();
    double[] inLater = new double[lives.length];
    for (int i = lives.length - 1; i > 0; i--) {
      inLater[i - 1] = either(inLater[i], lives[i]);
    }
    double inEarlier = lifeAnyway;
    for (int i = 0; i < lives.length; i++) {
      parts.get(i).countSteps(span, either(inEarlier, inLater[i]));
      inEarlier = either(inEarlier, lives[i]);
    }
  }

  private static double either(double one, double other) {
    return one + other * (1 - one);
  }

  /** The observed weight that no sequence loses. */
  private long safeWeight() {
    return startWeight - parts.stream().mapToLong(TimedPart::stake).sum();
  }

  private Indicators indicators(Threats threats) {
    // Adding losses from the end backwards cannot cancel, as taking them off the start would.
    double up = safeWeight() + parts.stream().mapToDouble(TimedPart::expectedWeightLeft).sum();
    double[] survival = new double[losses.length];
    for (int step = survival.length - 1; step > 0; step--) {
      survival[step] = Math.min(up, startWeight) / scenario.observedWeight();
      up += losses[step - 1];
    }
    survival[0] = (double) startWeight / scenario.observedWeight();
    Map<Integer, Double> sensitivities = new HashMap<>();
    parts.forEach(part -> sensitivities.putAll(part.sensitivities()));
    return ExactIndicators.of(scenario, survival, sensitivities, threats);
  }
}
