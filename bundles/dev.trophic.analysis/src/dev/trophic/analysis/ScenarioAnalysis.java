package dev.trophic.analysis;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.analysis.graphs.GraphMetrics;
import dev.trophic.engine.Availability;
import dev.trophic.engine.Blast;
import dev.trophic.engine.CutSets;
import dev.trophic.engine.ImpossibleSequenceException;
import dev.trophic.engine.Indicators;
import dev.trophic.engine.Monitor;
import dev.trophic.engine.Sampling;
import dev.trophic.engine.Simulator;
import dev.trophic.model.Expectation;
import dev.trophic.model.Scenario;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.results.Assessment;
import dev.trophic.model.results.AvailabilityResult;
import dev.trophic.model.results.CutSetResult;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Method;
import dev.trophic.model.semantics.Names;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/** Answers questions about one scenario. Not thread-safe. */
public final class ScenarioAnalysis {
  /** Receives the steps of failure sequences. */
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
    void step(int run, int step, String component, long loss, long upWeight);
  }

  private final Scenario declaration;
  private final CompiledModel model;
  private final dev.trophic.engine.Scenario scenario;
  private final Monitor monitor;
  private final Simulator simulator;
  private final Availability uptime;
  private @Nullable Measure standard;
  private @Nullable List<ExpectationResult> verdicts;

  ScenarioAnalysis(
      Scenario declaration,
      CompiledModel model,
      dev.trophic.engine.Scenario scenario,
      Monitor monitor) {
    this.declaration = declaration;
    this.model = model;
    this.scenario = scenario;
    this.monitor = monitor;
    simulator = new Simulator(scenario, monitor);
    uptime = new Availability(model.topology(), scenario.observed(), Availability.BUDGET, monitor);
  }

  public String name() {
    return declaration.getName();
  }

  /** The names of what is observed. */
  public List<String> observed() {
    return model.names(scenario.observed());
  }

  /**
   * The indicators, with the single points of failure and the verdicts on the expectations.
   *
   * @throws AnalysisException if an exact result is demanded, and out of reach
   */
  public Assessment assess(Settings settings) {
    Measure measure = measure(settings, settings.top());
    if (settings.isStandard()) {
      standard = measure;
    }
    Assessment assessment = Results.assessment(this, measure);
    assessment.getExpectations().addAll(expectations());
    return assessment;
  }

  /**
   * A first look, in milliseconds: exact or from a small sample, and without threats or verdicts.
   */
  public Assessment estimate() {
    return Results.assessment(
        this,
        simulator
            .exact(Simulator.INSTANT_BUDGET, 0)
            .map(exact -> new Measure(Method.EXACT, exact, null))
            .orElseGet(
                () -> sample(new Sampling(simulator.instantRuns(), Settings.DEFAULT_SEED, 1), 0)));
  }

  /**
   * The indicators of one sequence. If it is not {@link #isComplete complete}, what is up after its
   * last step counts as staying up.
   *
   * @throws AnalysisException if the scenario cannot take one of its steps
   */
  public Assessment follow(List<String> sequence) {
    return Results.assessment(
        this, new Measure(Method.SEQUENCE, play(sequence, simulator::along), null));
  }

  /** Whether nothing observed or nothing injected is up after a sequence. */
  public boolean isComplete(List<String> sequence) {
    return play(sequence, simulator::ends);
  }

  /** Replays the sequences that these settings sample, or would if they had to. */
  public void trace(Settings settings, Trace trace) {
    simulator.trace(sampling(settings), named(trace));
  }

  /** Replays a sequence that {@link #follow} accepts. */
  public void trace(List<String> sequence, Trace trace) {
    simulator.trace(nodes(sequence), named(trace));
  }

  /** The minimal cut sets of at most so many components, as far as a budget allows. */
  public CutSetResult cuts(int maxSize) {
    return Results.cutSets(this, CutSets.upTo(maxSize, scenario, monitor));
  }

  /** Some of the cut sets of the smallest size, as far as a budget allows. */
  public CutSetResult smallestCuts() {
    return Results.cutSets(this, CutSets.smallest(Integer.MAX_VALUE, scenario, monitor));
  }

  /** The availability of what is observed. What is injected has no bearing on it. */
  public AvailabilityResult availability() {
    return Downtimes.result(this);
  }

  /**
   * The metrics of the dependency graph, which is the same in every scenario.
   *
   * @throws AnalysisException if the graph is too large
   */
  public GraphMetrics metrics() {
    return GraphMetrics.of(model.topology(), monitor)
        .orElseThrow(
            () ->
                new AnalysisException(
                    "graph metrics take at most %s parts and %s links, counting replicas"
                        .formatted(
                            Phrases.number(GraphMetrics.MAX_VERTICES),
                            Phrases.number(GraphMetrics.MAX_EDGES))));
  }

  /** The verdicts, in the order of declaration. No setting bears on them. */
  public List<ExpectationResult> expectations() {
    List<ExpectationResult> known = verdicts;
    if (known == null) {
      known = declaration.getExpectations().stream().map(this::judge).toList();
      verdicts = known;
    }
    return List.copyOf(EcoreUtil.copyAll(known));
  }

  Scenario declaration() {
    return declaration;
  }

  CompiledModel model() {
    return model;
  }

  dev.trophic.engine.Scenario scenario() {
    return scenario;
  }

  ExpectationResult judge(Expectation expectation) {
    return new Judge(this, monitor).judge(expectation);
  }

  Availability uptime() {
    return uptime;
  }

  List<Blast> blasts() {
    return simulator.blasts();
  }

  /** The robustness as the default settings find it. */
  Measure standardMeasure() {
    Measure known = standard;
    if (known == null) {
      known = measure(Settings.defaults(), 0);
      standard = known;
    }
    return known;
  }

  Measure sample(Sampling sampling, int top) {
    return new Measure(Method.SAMPLED, simulator.sampled(sampling, top), sampling);
  }

  private Measure measure(Settings settings, int top) {
    Optional<Indicators> exact =
        switch (settings.approach()) {
          case AUTO -> simulator.exact(Simulator.QUICK_BUDGET, top);
          case EXACT -> simulator.exact(Simulator.THOROUGH_BUDGET, top);
          case SAMPLED -> Optional.empty();
        };
    if (exact.isPresent()) {
      return new Measure(Method.EXACT, exact.get(), null);
    } else if (settings.approach() == Settings.Approach.EXACT) {
      throw new AnalysisException(
          "scenario %s, with %s, has too many states for an exact result; inject fewer, or sample"
              .formatted(
                  quote(name()), Phrases.count(scenario.injectedCount(), "injected component")));
    }
    return sample(sampling(settings), top);
  }

  private Sampling sampling(Settings settings) {
    int runs = settings.runs() > 0 ? settings.runs() : simulator.defaultRuns();
    return new Sampling(runs, settings.seed(), settings.threads());
  }

  private <T> T play(List<String> sequence, Function<List<Integer>, T> question) {
    try {
      return question.apply(nodes(sequence));
    } catch (ImpossibleSequenceException impossible) {
      throw new AnalysisException("in scenario " + quote(name()) + ", " + impossible.getMessage());
    }
  }

  private List<Integer> nodes(List<String> names) {
    return names.stream().map(this::step).toList();
  }

  private int step(String name) {
    OptionalInt found = model.topology().find(Names.normalize(name));
    if (found.isEmpty()) {
      List<String> injected = model.names(scenario.injected());
      String advice = "the injected components are " + Phrases.list(injected, 8);
      throw new AnalysisException(
          "unknown name " + quote(name) + Suggestions.orElse(name, injected, advice));
    }
    if (model.instance(found.getAsInt()).isGroup()) {
      throw new AnalysisException(
          quote(name) + " is replicated; a step fails one replica, such as " + quote(name + "[1]"));
    }
    return found.getAsInt();
  }

  private Simulator.Trace named(Trace trace) {
    return (run, step, node, loss, upWeight) ->
        trace.step(run, step, model.name(node), loss, upWeight);
  }
}
