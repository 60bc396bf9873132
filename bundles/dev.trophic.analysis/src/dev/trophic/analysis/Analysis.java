package dev.trophic.analysis;

import static dev.trophic.model.diagnostics.Phrases.quote;

import com.google.common.base.Suppliers;
import dev.trophic.analysis.recovery.RecoveryAnalysis;
import dev.trophic.engine.Monitor;
import dev.trophic.engine.Topology;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.Negation;
import dev.trophic.model.Scenario;
import dev.trophic.model.Selector;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.placement.Assignment;
import dev.trophic.model.placement.PlacementProblem;
import dev.trophic.model.results.Advice;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Occurrence;
import dev.trophic.model.results.Outage;
import dev.trophic.model.results.Sweep;
import dev.trophic.model.results.Timeline;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Lowering;
import dev.trophic.model.semantics.MeanTimes;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Selection;
import dev.trophic.model.workflows.Bound;
import dev.trophic.model.workflows.Workflow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Answers questions about one deployment, as it was when this object was made. The command line and
 * the editors all ask here, so that they never disagree. Not thread-safe.
 */
public final class Analysis {
  private final Deployment deployment;
  private final BoundJudge judge;
  private final Monitor monitor;
  private final Optional<Placements> placements;

  /** In which scheduled replicas need no host. */
  private final CompiledModel model;

  private final Selection selection;
  private final ManifestCheck manifests;
  private final Map<Scenario, ScenarioAnalysis> analyses = new HashMap<>();
  private final Map<Workflow, List<ExpectationResult>> bounds = new HashMap<>();
  private final List<Scenario> scenarios;
  private final Set<String> stopped;
  private final Supplier<Optional<RecoveryAnalysis>> recovery;

  /**
   * Prepares the analysis of a deployment.
   *
   * @param deployment one that breaks no rule that {@link Rule#blocksAnalysis blocks analysis}
   */
  public Analysis(Deployment deployment, Monitor monitor) {
    this(deployment, BoundJudge.NONE, monitor);
  }

  /** Like {@link #Analysis(Deployment, Monitor)}, and with a judge for the bounds of workflows. */
  public Analysis(Deployment deployment, BoundJudge judge, Monitor monitor) {
    this(deployment, MeanTimes.in(deployment), Set.of(), judge, monitor);
  }

  /**
   * Prepares the analysis of a running system.
   *
   * @param stopped the names of the components and replicas that are down from the start
   */
  public Analysis(Deployment deployment, Set<String> stopped, Monitor monitor) {
    this(deployment, MeanTimes.in(deployment), stopped, BoundJudge.NONE, monitor);
  }

  private Analysis(
      Deployment deployment,
      Function<Instance, MeanTimes> meanTimes,
      Set<String> stopped,
      BoundJudge judge,
      Monitor monitor) {
    this.judge = judge;
    this.deployment = deployment;
    manifests = new ManifestCheck(deployment, copy -> new Analysis(copy, judge, monitor));
    this.monitor = monitor;
    Function<Lowering.Scheduling, CompiledModel> compiler =
        scheduling -> ModelCompiler.compile(deployment, scheduling, meanTimes, stopped);
    PlacementProblem problem = new PlacementProblem(deployment);
    placements =
        problem.isEmpty()
            ? Optional.empty()
            : Optional.of(new Placements(deployment, problem, compiler));
    model =
        placements
            .map(each -> each.unplaced)
            .orElseGet(() -> compiler.apply(Lowering.Scheduling.IGNORED));
    selection =
        new Selection(
            deployment,
            fault -> {
              throw new AnalysisException(fault.message());
            });
    scenarios = Selection.scenarios(deployment);
    this.stopped = stopped;
    recovery = Suppliers.memoize(() -> newRecovery(problem, monitor));
  }

  private Optional<RecoveryAnalysis> newRecovery(PlacementProblem problem, Monitor cancellation) {
    return Optional.of(deployment)
        .filter(each -> Parts.within(each, Negation.class).isEmpty())
        .map(each -> new RecoveryAnalysis(each, problem, stopped, cancellation));
  }

  /** A scenario that no model declares. A missing selector has its default. */
  public static Scenario scenario(
      String name, @Nullable Selector observe, @Nullable Selector inject) {
    Scenario scenario = DeploymentFactory.eINSTANCE.createScenario();
    scenario.setName(name);
    scenario.setObserve(EcoreUtil.copy(observe));
    scenario.setInject(EcoreUtil.copy(inject));
    return scenario;
  }

  /** The declared scenarios, or else the default one. */
  public List<Scenario> scenarios() {
    return scenarios;
  }

  /**
   * One of the {@link #scenarios}.
   *
   * @throws AnalysisException if none has that name
   */
  public Scenario scenario(String name) {
    List<String> names = scenarios.stream().map(Scenario::getName).toList();
    int index = names.indexOf(Names.normalize(name));
    if (index < 0) {
      String advice =
          "the model has " + Phrases.list(names.stream().map(Phrases::quote).toList(), 8);
      throw new AnalysisException(
          "there is no scenario " + quote(name) + Suggestions.orElse(name, names, advice));
    }
    return scenarios.get(index);
  }

  /**
   * The questions about one scenario, declared or not.
   *
   * @throws AnalysisException if a selector selects nothing
   */
  public ScenarioAnalysis of(Scenario scenario) {
    return analyses.computeIfAbsent(
        scenario,
        key ->
            new ScenarioAnalysis(
                this,
                scenario,
                each -> each.scenario(selection.observed(scenario), selection.injected(scenario)),
                monitor));
  }

  /**
   * The questions about a scenario that is given by its members, of which each has at least one.
   */
  public ScenarioAnalysis of(String name, Set<Instance> observed, Set<Instance> injected) {
    return new ScenarioAnalysis(
        this, scenario(name, null, null), each -> each.scenario(observed, injected), monitor);
  }

  /**
   * What follows when the selected components fail at once.
   *
   * @throws AnalysisException if the selector selects nothing
   */
  public Outage whatIf(List<Selector> failures) {
    return whatIfFailed(
        failures.stream().flatMap(each -> selection.failed(each).stream()).toList());
  }

  /** Like {@link #whatIf}, for components and replicas. */
  public Outage whatIfFailed(List<Instance> failures) {
    Set<String> failed = CompiledModel.nodes(failures);
    Outage outage = outages().atOnce(failed);
    if (RecoveryAnalysis.hasTimes(deployment)) {
      recovery()
          .ifPresentOrElse(
              each -> each.addTimeline(outage, failed),
              () -> outage.setRemark(RecoveryAnalysis.NO_TIMELINE));
    }
    return outage;
  }

  /**
   * How everything comes up once it has all stopped.
   *
   * @throws AnalysisException if the model has no timeline
   */
  public Timeline coldStart() {
    return recovery()
        .orElseThrow(() -> new AnalysisException(RecoveryAnalysis.NO_TIMELINE))
        .coldStart();
  }

  /** Empty if the model has a {@code not}. */
  Optional<RecoveryAnalysis> recovery() {
    return recovery.get();
  }

  /** Also empty if the model has no times. */
  Optional<RecoveryAnalysis> timed() {
    return RecoveryAnalysis.hasTimes(deployment) ? recovery() : Optional.empty();
  }

  /** The changes that help these scenarios most, at most {@code top} of them. */
  public Advice advise(List<Scenario> selected, int top) {
    return advise(selected, top, false);
  }

  /**
   * Like {@link #advise(List, int)}, and may give a component hosts in regions where it has none.
   */
  public Advice advise(List<Scenario> selected, int top, boolean acrossRegions) {
    return adviser(selected, top, acrossRegions).apply(monitor);
  }

  /** Like {@link #advise(List, int)}, while this analysis answers other questions. */
  public PendingAdvice adviseMeanwhile(List<Scenario> selected, int top) {
    return new PendingAdvice(adviser(selected, top, false), monitor);
  }

  /** A search that shares no object with this analysis. */
  private Function<Monitor, Advice> adviser(
      List<Scenario> selected, int top, boolean acrossRegions) {
    // A copy knows no manifests, so plans are measured against the model as it is written.
    Deployment copy = EcoreUtil.copy(deployment);
    List<Scenario> questions = List.copyOf(EcoreUtil.copyAll(selected));
    List<String> differences = manifests.differences();
    return watcher -> {
      Advice advice = new Advisor(copy, questions, acrossRegions, watcher).advise(top);
      advice.getDifferencesFromManifests().addAll(differences);
      return advice;
    };
  }

  /**
   * The robustness for several mean times to failure of a component, in each scenario that injects
   * it.
   *
   * @param times or none for a range around its own
   * @throws AnalysisException if none of them does
   */
  public List<Sweep> sweeps(List<Scenario> selected, String component, List<TimeSpan> times) {
    return MttfSweeper.sweeps(
        deployment,
        selected.stream().map(this::of).toList(),
        Names.normalize(component),
        times,
        monitor);
  }

  /**
   * What a scenario injects, replica by replica.
   *
   * @throws AnalysisException if its selector selects nothing
   */
  public Set<Instance> injected(Scenario scenario) {
    return selection.injected(scenario);
  }

  /** With a scheduler, it has the worst case of each component. */
  public Topology topology() {
    return placements.map(each -> each.bound(List.of()).model()).orElse(model).topology();
  }

  Optional<Placements> placements() {
    return placements;
  }

  CompiledModel model() {
    return model;
  }

  /** A failure counts only if a placement bears it out. */
  private ExpectationResult judge(Bound bound) {
    ExpectationResult result = judge.judge(bound, topology(), monitor);
    if (placements.isEmpty() || result.getVerdict() == Verdict.HOLDS && placements.get().monotone) {
      return result;
    }
    Assignment placement =
        new PlacementSearch(placements.get(), List.of(), monitor)
            .worst(result.getCounterexample())
            .placement();
    ExpectationResult placed =
        judge.judge(bound, placements.get().model(placement).topology(), monitor);
    if (placed.getVerdict() == Verdict.HOLDS) {
      placed.setVerdict(Verdict.UNDECIDED);
      placed.setReason(
          "it holds in the worst placement found, but not all were ruled out; add rules that keep replicas apart");
    } else {
      placed.setOccurrence(Occurrence.AT_LEAST_ONE);
      placed.getPlacement().addAll(Placements.describe(placement));
    }
    return placed;
  }

  /** Whether the estimates keep each bound of a workflow, despite the failures that it names. */
  public List<ExpectationResult> expectations(Workflow workflow) {

    int index = deployment.getWorkflows().indexOf(workflow);
    return bounds.computeIfAbsent(
        workflow,
        key ->
            workflow.getBounds().stream()
                .map(
                    bound ->
                        confirm(
                            judge(bound),
                            false,
                            imported ->
                                imported
                                    .expectations(imported.deployment.getWorkflows().get(index))
                                    .get(workflow.getBounds().indexOf(bound))))
                .toList());
  }

  ExpectationResult confirm(
      ExpectationResult result, boolean timed, Function<Analysis, ExpectationResult> question) {
    return manifests.confirm(result, timed, question);
  }

  public Deployment deployment() {
    return deployment;
  }

  /** The analysis of the same deployment with other mean times. */
  Analysis with(Function<Instance, MeanTimes> meanTimes) {
    return new Analysis(deployment, meanTimes, Set.of(), judge, monitor);
  }

  /** For what-if questions that come later, or from another thread. */
  public WhatIfAnalysis outages() {
    return new WhatIfAnalysis(
        model,
        placements,
        Suppliers.memoize(
            () ->
                RecoveryAnalysis.hasTimes(deployment)
                    ? newRecovery(new PlacementProblem(deployment), Monitor.NONE)
                    : Optional.empty()));
  }

  /**
   * The warnings that need the engine, which are cheap and bear on the given scenarios' figures.
   */
  public List<Problem> warnings(List<Scenario> selected) {
    List<Problem> problems = new ArrayList<>();
    DesignRules rules = new DesignRules(deployment, model, monitor, problems::add);
    rules.checkStart();
    rules.checkSharedHosts();
    placements.ifPresent(rules::checkPending);
    timed().ifPresent(each -> problems.addAll(each.startCircles()));
    selected.forEach(scenario -> rules.checkMeanTimes(of(scenario)));
    return problems;
  }

  /** All rules that need the engine: the warnings, expectations and single points of failure. */
  public List<Problem> check(List<Scenario> selected) {
    List<Problem> problems = warnings(selected);
    DesignRules rules = new DesignRules(deployment, model, monitor, problems::add);
    List<ScenarioAnalysis> all = selected.stream().map(this::of).toList();
    all.forEach(
        each -> rules.checkExpectations(each.declaration().getExpectations(), each.expectations()));
    deployment
        .getWorkflows()
        .forEach(each -> rules.checkExpectations(each.getBounds(), expectations(each)));
    rules.checkSinglePoints(all);
    return problems;
  }
}
