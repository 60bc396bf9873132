package dev.trophic.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;

/** Computes the indicators of a scenario. Each result depends only on the arguments. */
public final class Simulator {
  /** Enough for about 11 unlike components that bear on one thing, and a few milliseconds. */
  public static final long INSTANT_BUDGET = 500_000;

  /** Enough for about 18 unlike components that bear on one thing, and a fraction of a second. */
  public static final long QUICK_BUDGET = 60_000_000;

  /** Enough for about 21 unlike components that bear on one thing, and a gigabyte of memory. */
  public static final long THOROUGH_BUDGET = 600_000_000;

  private static final long THREAT_BUDGET = 15_000_000;

  private static final String EXACT_TASK = "exploring states";
  private static final String THREAT_TASK = "searching for threats";

  /** Receives the steps of sampled sequences. */
  @FunctionalInterface
  public interface Trace {
    /**
     * Takes one step.
     *
     * @param run the number of the sequence, from 1
     * @param step the number of the step, from 1
     * @param component what was injected
     * @param loss the observed weight that the step lost
     * @param upWeight the observed weight that is left
     */
    void step(int run, int step, int component, long loss, long upWeight);
  }

  private final Scenario scenario;
  private final Monitor monitor;
  private @Nullable List<Blast> blasts;

  public Simulator(Scenario scenario, Monitor monitor) {
    this.scenario = scenario;
    this.monitor = monitor;
  }

  /** What each component of the topology takes down when it fails alone, injected or not. */
  public List<Blast> blasts() {
    List<Blast> known = blasts;
    if (known == null) {
      known = SingleFailures.blasts(scenario, monitor);
      blasts = known;
    }
    return known;
  }

  /**
   * The exact indicators, or nothing if the reachable states outgrow the budget, both as a whole
   * and part by part.
   *
   * @param budget such as {@link #QUICK_BUDGET}
   * @param top how many threats to find
   */
  public Optional<Indicators> exact(long budget, int top) {
    Optional<InterleavedIndicators> parts =
        InterleavedIndicators.prepare(scenario, new Budget(EXACT_TASK, budget, monitor));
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

  private Optional<Indicators> asAWhole(Budget budget, int top) {
    return StateGraph.explore(scenario, Symmetry.of(scenario, Symmetry.shareOf(budget)), budget)
        .map(graph -> ExactIndicators.of(graph, threats(top, graph), monitor));
  }

  /** Estimated indicators. The {@code top} threats are searched for, not taken from the sample. */
  public Indicators sampled(Sampling sampling, int top) {
    return SampledIndicators.of(scenario, sampling, () -> threats(top, null), monitor);
  }

  /** A number of runs that takes seconds at most: 10,000, and down to 1,000 in large models. */
  public int defaultRuns() {
    return 1000 * (int) Math.max(1, Math.min(10, 200_000 / costOfARun()));
  }

  /** A number of runs that fits between two keystrokes: 1,000, and down to 10 in large models. */
  public int instantRuns() {
    return (int) Math.max(10, Math.min(1000, INSTANT_BUDGET / costOfARun()));
  }

  private long costOfARun() {
    Circuit circuit = scenario.topology().circuit();
    return (long) circuit.gates() + circuit.inputs().edges();
  }

  /** Replays the very sequences that {@link #sampled} plays. */
  public void trace(Sampling sampling, Trace trace) {
    Player player = Player.general(scenario);
    Lottery lottery = new Lottery(scenario, sampling.seed());
    Course course = new Course(scenario);
    for (int number = 0; number < sampling.runs(); number++) {
      monitor.checkCancelled();
      monitor.progress("tracing", (double) number / sampling.runs());
      player.play(lottery.draw(number), course);
      report(course, number + 1, trace);
    }
  }

  /** Replays one given sequence. */
  public void trace(List<Integer> components, Trace trace) {
    report(new Course(scenario).copy(play(components)), 1, trace);
  }

  /**
   * The indicators of one given sequence, which is their only threat. If it stops while something
   * could still be injected, what is up then counts as staying up.
   *
   * @throws ImpossibleSequenceException if the scenario could not take one of the steps
   */
  public Indicators along(List<Integer> components) {
    Run run = play(components);
    Losses losses = new Losses(scenario);
    losses.add(new Course(scenario).copy(run));
    Sequence sequence = new Sequence(components, run.logProbability(), run.robustness());
    return new Indicators(
        sequence.robustness(),
        Interval.exactly(sequence.robustness()),
        losses.survival(),
        losses.sensitivities(),
        new Threats(List.of(sequence), true));
  }

  /** Whether nothing observed or nothing injected is up after a possible sequence. */
  public boolean ends(List<Integer> components) {
    return play(components).hasEnded();
  }

  private Run play(List<Integer> components) {
    Run run = new Run(scenario);
    for (int component : components) {
      String name = "'" + scenario.topology().name(component) + "'";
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

  private void report(Course course, int number, Trace trace) {
    long up = course.startWeight;
    for (int step = 0; step < course.steps; step++) {
      up -= course.losses[step];
      int component = scenario.injectedAt(course.positions[step]);
      trace.step(number, step + 1, component, course.losses[step], up);
    }
  }

  private Threats threats(int top, @Nullable StateGraph graph) {
    if (top == 0 || new Run(scenario).hasEnded()) {
      return new Threats(List.of(), true);
    }
    // The climb needs them, and so does whoever shows threats. Here, sampling need not wait.
    List<Blast> singles = blasts();
    Ranking ranking = new Ranking(scenario, top);
    Budget budget = new Budget(THREAT_TASK, THREAT_BUDGET, monitor);
    boolean complete =
        graph == null
            ? new OpenThreatSearch(scenario, ranking, budget).search(0)
            : new GraphThreatSearch(graph, ranking, budget).search(graph.start());
    if (!complete) {
      new ThreatClimb(scenario, ranking, new Budget(THREAT_TASK, THREAT_BUDGET, monitor))
          .climb(singles);
    }
    return new Threats(ranking.worst(), complete);
  }
}
