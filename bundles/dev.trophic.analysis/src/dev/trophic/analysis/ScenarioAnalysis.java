package dev.trophic.analysis;

import static dev.trophic.model.diagnostics.Phrases.quote;

import com.google.common.base.Suppliers;
import dev.trophic.analysis.graphs.GraphMetrics;
import dev.trophic.engine.Availability;
import dev.trophic.engine.Blast;
import dev.trophic.engine.CutSets;
import dev.trophic.engine.Effort;
import dev.trophic.engine.ImpossibleSequenceException;
import dev.trophic.engine.Indicators;
import dev.trophic.engine.Interval;
import dev.trophic.engine.Monitor;
import dev.trophic.engine.Sampling;
import dev.trophic.engine.Simulator;
import dev.trophic.engine.Step;
import dev.trophic.model.AvailabilityExpectation;
import dev.trophic.model.Deployment;
import dev.trophic.model.Expectation;
import dev.trophic.model.RobustnessExpectation;
import dev.trophic.model.Scenario;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.results.Assessment;
import dev.trophic.model.results.AvailabilityResult;
import dev.trophic.model.results.CutSetResult;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Impact;
import dev.trophic.model.results.Method;
import dev.trophic.model.results.Occurrence;
import dev.trophic.model.results.PlacedReplica;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.StartupQuestion;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/** Answers questions about one scenario. Not thread-safe. */
public final class ScenarioAnalysis {
  private final Analysis owner;
  private final Scenario declaration;

  /** What is observed and injected, before anything is placed. */
  private final dev.trophic.engine.Scenario unplaced;

  private final Monitor monitor;
  private final Supplier<Simulator> simulator;

  final ScenarioRecovery recovery;
  private @Nullable Indicators standard;
  private @Nullable List<ExpectationResult> verdicts;

  private final Optional<ScenarioPlacements> placements;

  /** With a scheduler, the model is that of the weakest placement. */
  ScenarioAnalysis(
      Analysis owner,
      Scenario declaration,
      Function<CompiledModel, dev.trophic.engine.Scenario> scenarioIn,
      Monitor monitor) {
    this.owner = owner;
    this.declaration = declaration;
    this.monitor = monitor;
    placements = owner.placements().map(all -> new ScenarioPlacements(all, scenarioIn, monitor));
    unplaced = scenarioIn.apply(owner.model());
    simulator = Suppliers.memoize(() -> new Simulator(scenario(), monitor));

    recovery = new ScenarioRecovery(owner, this);
  }

  public String name() {
    return declaration.getName();
  }

  /** The names of what is observed. */
  public List<String> observed() {
    return unplaced.observed();
  }

  /**
   * The indicators, with the single points of failure and the verdicts on the expectations.
   *
   * @throws AnalysisException if an exact result is demanded, and out of reach
   */
  public Assessment assess(AnalysisSettings settings) {
    Indicators found = indicators(settings, settings.top());
    if (settings.isStandard()) {
      standard = found;
    }
    Assessment assessment = ResultConverter.assessment(this, found);
    assessment.getExpectations().addAll(expectations());
    owner
        .timed()
        .ifPresent(each -> each.addLengths(assessment.getSinglePointsOfFailure(), observed()));
    return assessment;
  }

  /**
   * A first look, in milliseconds: exact or from a small sample, and without threats or verdicts.
   */
  public Assessment estimate() {
    return ResultConverter.assessment(this, estimate(simulator()));
  }

  static Indicators estimate(Simulator simulator) {
    return simulator
        .exact(Effort.INSTANT, 0)
        .orElseGet(
            () ->
                simulator.sampled(
                    new Sampling(
                        simulator.suggestedRuns(Effort.INSTANT), AnalysisSettings.DEFAULT_SEED, 1),
                    0));
  }

  /**
   * The indicators of one sequence. If it is not {@link #isComplete complete}, what is up after its
   * last step counts as staying up.
   *
   * @throws AnalysisException if the scenario cannot take one of its steps
   */
  public Assessment follow(List<String> sequence) {
    Assessment assessment = ResultConverter.assessment(this, play(sequence, simulator()::along));
    assessment.setMethod(Method.SEQUENCE);
    return assessment;
  }

  /** Whether nothing observed or nothing injected is up after a sequence. */
  public boolean isComplete(List<String> sequence) {
    return play(sequence, simulator()::ends);
  }

  /** Replays the sequences that these settings sample, or would if they had to. */
  public void trace(AnalysisSettings settings, Consumer<Step> steps) {
    simulator().trace(sampling(settings), steps);
  }

  /** Replays a sequence that {@link #follow} accepts. */
  public void trace(List<String> sequence, Consumer<Step> steps) {
    simulator().trace(nodes(sequence), steps);
  }

  /** The minimal cut sets of at most so many components, as far as a budget allows. */
  public CutSetResult cuts(int maxSize) {
    return cuts(() -> simulator().cutSets(maxSize), cuts -> cuts.all(maxSize));
  }

  /** Some of the cut sets of the smallest size, as far as a budget allows. */
  CutSetResult smallestCuts() {
    return cuts(
        () -> simulator().smallestCutSets(Integer.MAX_VALUE),
        cuts -> cuts.smallest(Integer.MAX_VALUE));
  }

  private CutSetResult cuts(Supplier<CutSets> fixed, Function<PlacementCuts, CutSets> scheduled) {
    return placements
        .map(ScenarioPlacements::cuts)
        .map(cuts -> ResultConverter.cutSets(this, scheduled.apply(cuts), cuts.search::occurrence))
        .orElseGet(
            () -> ResultConverter.cutSets(this, fixed.get(), (set, part) -> Occurrence.EVERY));
  }

  Optional<ScenarioPlacements> placements() {
    return placements;
  }

  /** The weakest placement found, or nothing without a scheduler. */
  List<PlacedReplica> placement() {
    return placements
        .map(each -> Placements.describe(each.weakest().placement()))
        .orElse(List.of());
  }

  /** Over all hosts that a scheduler may choose. */
  MissingFigures missingFigures() {
    MissingFigures unplacedFigures = owner.model().missingFigures();
    return placements.isEmpty() || unplacedFigures.areNone()
        ? unplacedFigures
        : placements.get().worstCases().missingFigures();
  }

  /**
   * For each observed part, its longest outage after at most so many injected failures, which are
   * its causes. There are none for a model with {@code not}.
   */
  public List<Impact> longestOutages(int failures) {
    return owner
        .recovery()
        .map(each -> each.longestOutages(observed(), unplaced.injected(), failures))
        .orElse(List.of());
  }

  /** The availability of what is observed. What is injected has no bearing on it. */
  public AvailabilityResult availability() {
    return DowntimeConverter.result(this);
  }

  /**
   * The metrics of the dependency graph, which is the same in every scenario.
   *
   * @throws AnalysisException if the graph is too large
   */
  public GraphMetrics metrics() {
    return GraphMetrics.of(model().topology(), monitor)
        .orElseThrow(
            () ->
                new AnalysisException(
                    "graph metrics take at most %s parts and %s links, counting replicas"
                        .formatted(
                            Phrases.number(GraphMetrics.MAX_VERTICES),
                            Phrases.number(GraphMetrics.MAX_EDGES))));
  }

  /** The declarations whose mean times an expectation needs, and which lack them. */
  public List<String> missingFigures(Expectation expectation) {
    if (expectation instanceof AvailabilityExpectation) {
      return missingFigures().of(observed());
    }
    return expectation instanceof RobustnessExpectation ? lackingMttf() : List.of();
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

  List<String> injected() {
    return unplaced.injected();
  }

  Monitor monitor() {
    return monitor;
  }

  Scenario declaration() {
    return declaration;
  }

  /** For questions that no placement bears on. */
  CompiledModel unplacedModel() {
    return owner.model();
  }

  CompiledModel model() {
    return placements.map(each -> each.weakest().model()).orElseGet(owner::model);
  }

  dev.trophic.engine.Scenario scenario() {
    return placements.map(each -> each.weakest().scenario()).orElse(unplaced);
  }

  Deployment deployment() {
    return owner.deployment();
  }

  ExpectationResult judge(Expectation expectation) {
    return owner.confirm(
        new ExpectationChecker(this).judge(expectation),
        StartupQuestion.bearsOn(expectation),
        imported -> imported.of(declaration).judge(expectation));
  }

  /** The bounds on each observed part's availability, with unknown downtimes counted as none. */
  Map<String, Interval> availabilityBounds(Predicate<Interval> enough) {
    Map<String, Interval> bounds =
        new LinkedHashMap<>(
            recovery.hasDelays() ? recovery.availability(enough) : uptime().bounds(enough));
    placements
        .filter(each -> !recovery.hasDelays())
        .ifPresent(each -> bounds.putAll(each.availability(bounds, enough)));
    bounds.replaceAll(
        (node, known) -> missingFigures().leaveNoBound(node) ? new Interval(1, 1) : known);
    return bounds;
  }

  /** The injected declarations without an mttf, if others have one. */
  List<String> lackingMttf() {
    List<String> lacking =
        unplaced.injected().stream()
            .filter(node -> owner.model().meanTimes(node).mttf() == null)
            .toList();
    return lacking.size() == unplaced.injected().size()
        ? List.of()
        : owner.model().declarations(lacking.stream());
  }

  Availability uptime() {
    return model().availability(observed(), monitor);
  }

  Simulator simulator() {
    return simulator.get();
  }

  /** The components that alone take something observed down, injected or not, the worst first. */
  List<Blast> singlePoints() {
    return placements
        .map(ScenarioPlacements::singlePoints)
        .orElseGet(
            () -> simulator().blasts().stream().takeWhile(blast -> blast.radius() > 0).toList());
  }

  /** In which placements one of the {@link #singlePoints} is one. */
  Occurrence occurrence(Blast point) {
    return placements.map(each -> each.occurrence(point.component())).orElse(Occurrence.EVERY);
  }

  /** The indicators as the default settings find them. */
  Indicators standardIndicators() {
    Indicators known = standard;
    if (known == null) {
      known = indicators(AnalysisSettings.defaults(), 0);
      standard = known;
    }
    return known;
  }

  private Indicators indicators(AnalysisSettings settings, int top) {
    Supplier<Indicators> sampled = () -> simulator().sampled(sampling(settings), top);
    return switch (settings.approach()) {
      case AUTO -> simulator().exact(Effort.QUICK, top).orElseGet(sampled);
      case EXACT -> simulator().exact(Effort.THOROUGH, top).orElseThrow(this::tooManyStates);
      case SAMPLED -> sampled.get();
    };
  }

  private AnalysisException tooManyStates() {
    return new AnalysisException(
        "scenario %s, with %s, has too many states for an exact result; inject fewer, or sample"
            .formatted(
                quote(name()), Phrases.count(unplaced.injected().size(), "injected component")));
  }

  private Sampling sampling(AnalysisSettings settings) {
    int runs = settings.runs() > 0 ? settings.runs() : simulator().suggestedRuns(Effort.QUICK);
    return new Sampling(runs, settings.seed(), settings.threads());
  }

  private <T> T play(List<String> sequence, Function<List<String>, T> question) {
    try {
      return question.apply(nodes(sequence));
    } catch (ImpossibleSequenceException impossible) {
      throw new AnalysisException("in scenario " + quote(name()) + ", " + impossible.getMessage());
    }
  }

  private List<String> nodes(List<String> names) {
    return names.stream().map(this::step).toList();
  }

  private String step(String name) {
    String node = Names.normalize(name);
    if (!model().topology().nodes().contains(node)) {
      List<String> injected = unplaced.injected();
      String advice = "the injected components are " + Phrases.list(injected, 8);
      throw new AnalysisException(
          "unknown name " + quote(name) + Suggestions.orElse(name, injected, advice));
    }
    if (model().instance(node).isGroup()) {
      throw new AnalysisException(
          quote(name) + " is replicated; a step fails one replica, such as " + quote(name + "[1]"));
    }
    return node;
  }
}
