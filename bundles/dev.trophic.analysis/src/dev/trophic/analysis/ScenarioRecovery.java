package dev.trophic.analysis;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.trophic.analysis.recovery.RecoveryAnalysis;
import dev.trophic.analysis.recovery.TimedAvailability;
import dev.trophic.engine.Blast;
import dev.trophic.engine.Interval;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.placement.Assignment;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.ResultsFactory;
import dev.trophic.model.results.SinglePointOfFailure;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.Clause;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Brings time into the answers about one scenario. A model without times asks for no timeline. */
final class ScenarioRecovery {
  private final Analysis owner;
  private final ScenarioAnalysis analysis;
  private final boolean hasDelays;

  ScenarioRecovery(Analysis owner, ScenarioAnalysis analysis) {
    this.owner = owner;
    this.analysis = analysis;
    hasDelays = RecoveryAnalysis.hasDelays(owner.deployment());
  }

  private Optional<TimedAvailability> timed() {
    return owner
        .recovery()
        .map(each -> each.availability(analysis.observed(), owner.model()::meanTimes));
  }

  private Optional<Assignment> weakest() {
    return analysis.placements().map(all -> all.weakest().placement());
  }

  /** Whether availability depends on timelines. */
  boolean hasDelays() {
    return hasDelays;
  }

  /** Completes the verdict on {@code survives} that heeds no time. */
  ExpectationResult survives(int failures, ExpectationResult untimed) {
    if (untimed.getVerdict() == Verdict.FAILS) {
      owner.timed().ifPresent(each -> each.addLength(untimed, analysis.observed(), failures));
    } else if (owner.deployment().getComponents().stream().anyMatch(Clause.FAILOVER::isIn)) {
      ExpectationResult timed = recovers(failures, 0, Double.POSITIVE_INFINITY);
      return timed.getVerdict() == Verdict.HOLDS ? untimed : timed;
    }
    return untimed;
  }

  ExpectationResult recovers(int failures, double within, double losing) {
    return judge(
        each -> each.recovers(analysis.observed(), analysis.injected(), failures, within, losing));
  }

  /** A limit on lost data is not met while something holds state and does not say what it loses. */
  ExpectationResult withKnownLosses(ExpectationResult result) {
    CompiledModel model = owner.model();
    List<String> silent =
        Streams.stream(
                Traverser.<String>forGraph(model.topology()::dependencies)
                    .breadthFirst(analysis.observed()))
            .map(node -> model.instance(node).part())
            .distinct()
            .filter(
                part ->
                    Clause.STATEFUL.isIn(part)
                        && !Clause.LAG.isIn(part)
                        && !Clause.BACKUP.isIn(part))
            .map(part -> Phrases.quote(part.getName()))
            .toList();
    return result.getVerdict() != Verdict.HOLDS || silent.isEmpty()
        ? result
        : ExpectationChecker.result(
            Verdict.UNDECIDED,
            "it is not known how much of the state of "
                + Phrases.list(silent, 8)
                + " is lost; state a 'lag' or a 'backup'");
  }

  ExpectationResult coldStart(double within) {
    return judge(each -> each.startsWithin(analysis.observed(), within));
  }

  /** For how long each single point takes something down, in words, where that is known. */
  Map<Blast, String> lengths() {
    Map<Blast, String> lengths = new HashMap<>();
    owner
        .timed()
        .ifPresent(
            timed -> {
              Map<Blast, SinglePointOfFailure> points =
                  Maps.toMap(
                      analysis.singlePoints(),
                      blast -> {
                        SinglePointOfFailure point =
                            ResultsFactory.eINSTANCE.createSinglePointOfFailure();
                        point.setComponent(blast.component());
                        return point;
                      });
              timed.addLengths(List.copyOf(points.values()), analysis.observed());
              Maps.filterValues(points, point -> point.getRecovery() != null)
                  .forEach((blast, point) -> lengths.put(blast, point.getRecovery().getSummary()));
            });
    return lengths;
  }

  /** The verdict on an availability, if time leaves none to be had. */
  Optional<ExpectationResult> unanswerable() {
    return hasDelays() && owner.recovery().isEmpty() ? Optional.of(noTimeline()) : Optional.empty();
  }

  private ExpectationResult judge(Function<RecoveryAnalysis, ExpectationResult> question) {
    return owner.recovery().map(question).orElseGet(ScenarioRecovery::noTimeline);
  }

  private static ExpectationResult noTimeline() {
    return ExpectationChecker.result(Verdict.UNDECIDED, RecoveryAnalysis.NO_TIMELINE);
  }

  Map<String, Interval> availability(Predicate<Interval> enough) {
    return timed()
        .map(each -> each.bounds(weakest(), enough, this::placements))
        .orElseGet(() -> Maps.toMap(analysis.observed(), part -> new Interval(0, 1)));
  }

  /** The lower bounds alone, if they can be had without looking at any placement. */
  Optional<Map<String, Interval>> floors() {
    return hasDelays && placements().isEmpty()
        ? timed().map(each -> each.floors(known -> false))
        : Optional.empty();
  }

  private List<Assignment> placements() {
    return analysis.placements().flatMap(ScenarioPlacements::all).orElse(List.of()).stream()
        .map(ScenarioPlacements.Placed::placement)
        .toList();
  }

  /** Of the downtime of an observed part, by component. */
  Optional<Map<String, Double>> shares(String part) {
    return hasDelays()
        ? timed().flatMap(each -> each.shares(weakest(), owner.model().instance(part)))
        : analysis.uptime().shares(part);
  }
}
