package dev.trophic.engine;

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
  private static final long THREAT_BUDGET = 15_000_000;

  private static final String EXACT_TASK = "exploring states";
  private static final String THREAT_TASK = "searching for threats";

  private final Scenario scenario;
  private final Monitor monitor;
  private @Nullable List<Blast> blasts;

  /** Prepares the questions, and computes nothing yet. */
  public Simulator(Scenario scenario, Monitor monitor) {
    this.scenario = scenario;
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
      known = SingleFailures.blasts(scenario, monitor);
      blasts = known;
    }
    return known;
  }

  /**
   * The minimal cut sets of at most {@code maxSize} injected components, as far as a budget allows.
   */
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

  /**
   * Indicators that are estimated from random sequences.
   *
   * @param top how many threats to find, or 0 for none; they are searched for, not taken from the
   *     sample
   */
  public Indicators sampled(Sampling sampling, int top) {
    checkTop(top);
    return SampledIndicators.of(scenario, sampling, () -> threats(top, null), monitor);
  }

  /**
   * A number of runs that suits an effort: 1,000, 10,000 or 100,000, and fewer in large topologies.
   */
  public int suggestedRuns(Effort effort) {
    Circuit circuit = scenario.topology().circuit();
    long costOfARun = (long) circuit.gates() + circuit.inputs().edges();
    int thousands = (int) Math.max(1, Math.min(10, 200_000 / costOfARun));
    return switch (effort) {
      case INSTANT -> (int) Math.max(10, Math.min(1000, effort.budget / costOfARun));
      case QUICK -> 1000 * thousands;
      case THOROUGH -> 10_000 * thousands;
    };
  }

  /** Replays the very sequences that {@link #sampled} plays. */
  public void trace(Sampling sampling, Consumer<Step> steps) {
    Player player = Player.general(scenario);
    Lottery lottery = new Lottery(scenario, sampling.seed());
    Course course = new Course(scenario);
    for (int number = 0; number < sampling.runs(); number++) {
      monitor.checkCancelled();
      monitor.progress("tracing", (double) number / sampling.runs());
      player.play(lottery.draw(number), course);
      report(course, number + 1, steps);
    }
  }

  /** Replays one given sequence, which {@link #along} must accept. */
  public void trace(List<String> components, Consumer<Step> steps) {
    report(new Course(scenario).copy(play(components)), 1, steps);
  }

  /**
   * The indicators of one given sequence, which is their only threat. If it stops while something
   * could still be injected, what is up then counts as staying up.
   *
   * @throws ImpossibleSequenceException if the scenario could not take one of the steps
   */
  public Indicators along(List<String> components) {
    Run run = play(components);
    Losses losses = new Losses(scenario);
    losses.add(new Course(scenario).copy(run));
    Sequence sequence = new Sequence(components, run.logProbability(), run.robustness());
    return new Indicators(
        sequence.robustness(),
        Interval.exactly(sequence.robustness()),
        losses.survival(),
        losses.sensitivities(),
        new Threats(List.of(sequence), true),
        Optional.empty());
  }

  /**
   * Whether nothing observed or nothing injected is up after a sequence, which {@link #along} must
   * accept.
   */
  public boolean ends(List<String> components) {
    return play(components).hasEnded();
  }

  private Run play(List<String> components) {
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

  private void report(Course course, int number, Consumer<Step> steps) {
    long up = course.startWeight;
    for (int step = 0; step < course.steps; step++) {
      up -= course.losses[step];
      String component =
          scenario.topology().names().of(scenario.injectedAt(course.positions[step]));
      steps.accept(new Step(number, step + 1, component, course.losses[step], up));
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
