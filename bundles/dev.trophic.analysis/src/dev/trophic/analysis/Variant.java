package dev.trophic.analysis;

import dev.trophic.engine.Blast;
import dev.trophic.engine.Monitor;
import dev.trophic.model.AvailabilityExpectation;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Expectation;
import dev.trophic.model.RobustnessExpectation;
import dev.trophic.model.Scenario;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Outage;
import dev.trophic.model.results.ResultsFactory;
import dev.trophic.model.results.Timeline;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.Instance;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A deployment after some changes, with the questions that advice asks of it. */
final class Variant {
  private static final int MOST_POINTS = 20;

  final List<RedundancyChange> changes;
  final Deployment deployment;
  final List<ScenarioAnalysis> scenarios;
  final Price price;
  private final Analysis analysis;
  private final CompiledModel model;
  private final List<String> observed;
  private final Map<Expectation, ExpectationResult> verdicts = new HashMap<>();
  private final Map<Threat, Damage> damages = new HashMap<>();

  Variant(
      List<RedundancyChange> changes,
      Deployment deployment,
      List<Scenario> selected,
      Monitor monitor) {
    this.changes = changes;
    this.deployment = deployment;
    price = Price.of(deployment);
    // Selectors are words, so the original's scenarios apply to a copy.
    analysis = new Analysis(deployment, monitor);
    scenarios = selected.stream().map(analysis::of).toList();
    observed = scenarios.stream().flatMap(each -> each.observed().stream()).distinct().toList();
    model =
        analysis.placements().map(each -> each.bound(observed).model()).orElseGet(analysis::model);
  }

  /** What it takes to make and judge one like this, counted in nodes. */
  int effort() {
    return model.topology().nodes().size()
        * (analysis.placements().isPresent() ? 4 : 1)
        * (isTimed() ? 4 : 1);
  }

  boolean isTimed() {
    return analysis.timed().isPresent();
  }

  /** The weight that each single point of failure takes down, in all scenarios together. */
  Map<String, Long> singlePoints() {
    Map<String, Long> radii = new LinkedHashMap<>();
    scenarios.stream()
        .flatMap(each -> each.singlePoints().stream())
        .forEach(blast -> radii.merge(blast.component(), blast.radius(), Long::sum));
    return radii;
  }

  /** The components that are known to cause downtime, by their shares of it, the largest first. */
  List<Component> byDowntime() {
    Map<Component, Double> shares = new LinkedHashMap<>();
    Set<String> seen = new HashSet<>();
    for (ScenarioAnalysis scenario : scenarios) {
      scenario.observed().stream()
          .filter(seen::add)
          .flatMap(part -> scenario.recovery.shares(part).stream())
          .forEach(
              ofPart ->
                  ofPart.forEach(
                      (node, share) -> shares.merge(model.component(node), share, Double::sum)));
    }
    return shares.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey)
        .toList();
  }

  List<String> missingFigures() {
    return model.missingFigures().of(observed);
  }

  ExpectationResult verdict(ScenarioAnalysis scenario, Expectation expectation) {
    return verdicts.computeIfAbsent(expectation, scenario::judge);
  }

  /** Whether it meets each expectation about failures or a start. */
  boolean outlivesAll() {
    return scenarios.stream()
        .allMatch(
            scenario ->
                aboutThreats(scenario)
                    .allMatch(each -> verdict(scenario, each).getVerdict() == Verdict.HOLDS));
  }

  private static Stream<Expectation> aboutThreats(ScenarioAnalysis scenario) {
    return scenario.declaration().getExpectations().stream()
        .filter(
            each ->
                !(each instanceof RobustnessExpectation
                    || each instanceof AvailabilityExpectation));
  }

  /**
   * The first of what breaks an expectation and is not passed over: its counterexample, and then
   * other single failures.
   */
  Optional<Threat> threat(Predicate<Threat> passedOver) {
    for (ScenarioAnalysis scenario : scenarios) {
      for (Expectation expectation : aboutThreats(scenario).toList()) {
        ExpectationResult result = verdict(scenario, expectation);
        Function<List<String>, Optional<Threat>> open =
            failures ->
                Threat.of(expectation, failures, isTimed())
                    .filter(each -> !passedOver.test(each) && !damage(each).isNone());
        Optional<Threat> found =
            result.getVerdict() != Verdict.FAILS
                ? Optional.empty()
                : open.apply(List.copyOf(result.getCounterexample()))
                    .or(
                        () ->
                            scenario.singlePoints().stream()
                                .map(Blast::component)
                                .filter(scenario.scenario().injected()::contains)
                                .limit(MOST_POINTS)
                                .flatMap(each -> open.apply(List.of(each)).stream())
                                .findFirst());
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  /** One that has since been replicated is struck in its first replica. */
  List<Instance> failed(Threat threat) {
    return threat.failures().stream()
        .filter(model.topology().nodes()::contains)
        .map(name -> model.instance(name).expand().get(0))
        .toList();
  }

  Damage damage(Threat threat) {
    return damages.computeIfAbsent(
        threat,
        key -> {
          Set<String> failed = CompiledModel.nodes(failed(threat));
          return threat
              .timing()
              .map(limits -> Damage.of(model, timeline(failed), limits, observed))
              .orElseGet(() -> Damage.of(model, failed, observed));
        });
  }

  private Timeline timeline(Set<String> failed) {
    if (failed.isEmpty()) {
      return analysis.coldStart();
    }
    Outage outage = ResultsFactory.eINSTANCE.createOutage();
    analysis.timed().orElseThrow().addTimeline(outage, failed);
    return outage.getTimeline();
  }

  /** Whether something observed cannot do without a component. */
  boolean isNeeded(Component component) {
    return !Damage.of(model, CompiledModel.nodes(Instance.of(component).expand()), observed)
        .isNone();
  }
}
