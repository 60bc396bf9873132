package dev.trophic.engine;

import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.IndexedScenario;
import dev.trophic.engine.circuit.Run;
import dev.trophic.engine.cuts.CutSetSearch;
import dev.trophic.engine.cuts.SingleFailures;
import dev.trophic.engine.exact.ExactIndicators;
import dev.trophic.engine.exact.InterleavedIndicators;
import dev.trophic.engine.exact.StateGraph;
import dev.trophic.engine.exact.Symmetry;
import dev.trophic.engine.sampling.FailureOrderSampler;
import dev.trophic.engine.sampling.LossTotals;
import dev.trophic.engine.sampling.SampledIndicators;
import dev.trophic.engine.sampling.StepLog;
import dev.trophic.engine.threats.ThreatSearch;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Answers questions about a scenario. Not thread-safe.
 *
 * <p>In a <em>failure sequence</em>, each step picks an injected component that is still up, and
 * takes it down with all that follows. The sequence ends when nothing observed or nothing injected
 * is up.
 */
public final class Simulator {
  private static final String EXACT_TASK = "exploring states";

  /**
   * A circuit of so many gates and edges gets 1,000 quick runs, and one of twice as many still
   * does.
   */
  private static final long LARGE_CIRCUIT = 200_000;

  private final IndexedScenario scenario;
  private final Monitor monitor;
  private @Nullable List<Blast> blasts;
  private @Nullable IndexedScenario reduced;

  /** Prepares the questions, and computes nothing yet. */
  public Simulator(Scenario scenario, Monitor monitor) {
    this.scenario = scenario.indexed;
    this.monitor = monitor;
  }

  /**
   * What each component of the topology takes down when it fails alone, injected or not: the
   * largest radius first, and then by name. Those with a radius above 0 are the single points of
   * failure.
   */
  public List<Blast> blasts() {
    List<Blast> known = blasts;
    if (known == null) {
      known = new SingleFailures(scenario, monitor).blasts();
      blasts = known;
    }
    return known;
  }

  /** The minimal cut sets of at most {@code maxSize} injected components, within a budget. */
  public CutSets cutSets(int maxSize) {
    return new CutSetSearch(scenario, monitor).all(maxSize);
  }

  /**
   * Like {@link #cutSets}, but ends with the first size at which there is any set, and lists only
   * some of them. If it lists none and did not stop at its budget, there is none up to that size.
   */
  public CutSets smallestCutSets(int maxSize) {
    return new CutSetSearch(scenario, monitor).smallest(maxSize);
  }

  /**
   * The exact indicators, or nothing if the scenario has too many states for the effort.
   *
   * @param top how many threats to find, or 0 for none
   */
  public Optional<Indicators> exact(Effort effort, int top) {
    checkTop(top);
    long budget = effort.budget;
    Optional<InterleavedIndicators> parts =
        InterleavedIndicators.prepare(reduced(), new Budget(EXACT_TASK, budget, monitor));
    Supplier<Optional<Indicators>> byParts =
        () -> parts.flatMap(each -> each.compute(() -> threats(top, null)));
    Supplier<Optional<Indicators>> whole =
        () -> asAWhole(new Budget(EXACT_TASK, budget, monitor), top);
    // Where it may fit, the whole comes first: its graph also proves which threats are worst.
    double states = parts.map(InterleavedIndicators::statesOfTheWhole).orElse(0.0);
    return StateGraph.cannotFit(states, scenario, budget)
        ? byParts.get().or(whole)
        : whole.get().or(byParts);
  }

  /** It has the same sequences, and they cost less. */
  private IndexedScenario reduced() {
    IndexedScenario known = reduced;
    if (known == null) {
      known = scenario.reduced();
      reduced = known;
    }
    return known;
  }

  private Optional<Indicators> asAWhole(Budget budget, int top) {
    Symmetry symmetry = Symmetry.of(reduced(), budget.dividedBy(Symmetry.BUDGET_SHARE));
    return StateGraph.explore(reduced(), symmetry, budget)
        .map(graph -> ExactIndicators.of(graph, threats(top, graph), monitor));
  }

  /**
   * Indicators that are estimated from random sequences.
   *
   * @param top how many threats to find, or 0 for none; they are searched for, not taken from the
   *     sample
   */
  public Indicators sampled(Sampling sampling, int top) {
    checkTop(top);
    return new SampledIndicators(reduced(), sampling, monitor).compute(() -> threats(top, null));
  }

  /** The runs that suit an effort: 1,000, 10,000 or 100,000, and fewer in large topologies. */
  public int suggestedRuns(Effort effort) {
    long costOfARun = scenario.circuit().size();
    long quick =
        costOfARun > 2 * LARGE_CIRCUIT
            ? 100 * Math.max(1, 20 * LARGE_CIRCUIT / costOfARun)
            : 1000 * Math.max(1, Math.min(10, LARGE_CIRCUIT / costOfARun));
    return (int)
        switch (effort) {
          case INSTANT -> Math.max(10, Math.min(1000, effort.budget / costOfARun));
          case QUICK -> quick;
          case THOROUGH -> 10 * quick;
        };
  }

  /** Reports each step of the same sequences that {@link #sampled} draws. */
  public void trace(Sampling sampling, Consumer<Step> steps) {
    Run run = new Run(scenario);
    FailureOrderSampler sampler = new FailureOrderSampler(scenario, sampling.seed());
    for (int number = 0; number < sampling.runs(); number++) {
      monitor.checkCancelled();
      monitor.progress("tracing", (double) number / sampling.runs());
      report(run.follow(sampler.draw(number)), number + 1, steps);
    }
  }

  /** Replays one given sequence, which {@link #along} must accept. */
  public void trace(List<String> components, Consumer<Step> steps) {
    report(evaluate(components), 1, steps);
  }

  /**
   * The indicators of one given sequence, which is their only threat. If it stops while something
   * could still be injected, what is up then counts as staying up.
   *
   * @throws ImpossibleSequenceException if the scenario could not take one of the steps
   */
  public Indicators along(List<String> components) {
    Run run = evaluate(components);
    LossTotals losses = new LossTotals(scenario);
    losses.add(new StepLog(scenario).copy(run));
    double robustness = run.robustness();
    Sequence sequence = new Sequence(components, run.logProbability(), robustness);
    Threats threats = new Threats(List.of(sequence), true);
    return losses.indicators(
        robustness, new Interval(robustness, robustness), threats, Optional.empty());
  }

  /** Whether a sequence, which {@link #along} must accept, leaves no further step to take. */
  public boolean ends(List<String> components) {
    return evaluate(components).hasEnded();
  }

  private Run evaluate(List<String> components) {
    Run run = new Run(scenario);
    for (String each : components) {
      int component = scenario.topology().names().number(each);
      String name = "'" + each + "'";
      String step = "step " + (run.steps() + 1);
      if (!scenario.isInjected(component)) {
        throw new ImpossibleSequenceException(name + " is not among the injected components");
      } else if (!run.isUp(scenario.position(component))) {
        throw new ImpossibleSequenceException(name + " is already down at " + step);
      } else if (run.hasEnded()) {
        throw new ImpossibleSequenceException(
            "the sequence ends before " + name + " at " + step + ": nothing observed is up");
      }
      run.inject(scenario.position(component));
    }
    return run;
  }

  private void report(Run run, int number, Consumer<Step> steps) {
    for (int step = 1; step <= run.steps(); step++) {
      long up = run.upWeightAfter(step);
      long loss = run.upWeightAfter(step - 1) - up;
      steps.accept(new Step(number, step, scenario.nameAt(run.positionAt(step)), loss, up));
    }
  }

  private static void checkTop(int top) {
    if (top < 0) {
      throw new IllegalArgumentException("negative number of threats: " + top);
    }
  }

  private Threats threats(int top, @Nullable StateGraph graph) {
    if (top == 0 || new Run(scenario).hasEnded()) {
      return new Threats(List.of(), true);
    }
    // The search needs the blasts, as does whoever shows threats. Sampling goes on meanwhile.
    return ThreatSearch.find(reduced(), graph, blasts(), top, monitor);
  }
}
