package dev.trophic.analysis;

import dev.trophic.engine.Blast;
import dev.trophic.engine.CutSets;
import dev.trophic.engine.Effect;
import dev.trophic.engine.Indicators;
import dev.trophic.engine.Sequence;
import dev.trophic.model.results.Assessment;
import dev.trophic.model.results.Condition;
import dev.trophic.model.results.CutSet;
import dev.trophic.model.results.CutSetResult;
import dev.trophic.model.results.CutTarget;
import dev.trophic.model.results.Estimate;
import dev.trophic.model.results.Impact;
import dev.trophic.model.results.Method;
import dev.trophic.model.results.Occurrence;
import dev.trophic.model.results.Outage;
import dev.trophic.model.results.ResultsFactory;
import dev.trophic.model.results.Sensitivity;
import dev.trophic.model.results.SinglePointOfFailure;
import dev.trophic.model.results.Threat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Turns the engine's results into EMF objects. */
final class ResultConverter {
  private static final ResultsFactory FACTORY = ResultsFactory.eINSTANCE;

  /** Values that differ by rounding error alone are ties. */
  private static final double TIE_SCALE = 1e9;

  private ResultConverter() {}

  static Assessment assessment(ScenarioAnalysis analysis, Indicators indicators) {
    Assessment result = FACTORY.createAssessment();
    result.getPlacement().addAll(analysis.placement());
    result.setScenario(analysis.name());
    result.setScheduled(analysis.placements().isPresent());
    estimate(result, indicators);
    result.setObservedCount(analysis.observed().size());
    result.setInjectedCount(analysis.scenario().injected().size());
    result.setObservedWeight(analysis.scenario().observedWeight());
    result.getSurvival().addAll(indicators.survival());
    sensitivities(analysis, indicators).forEach(result.getSensitivities()::add);
    indicators.threats().worst().forEach(each -> result.getThreats().add(threat(each)));
    result.setThreatsComplete(indicators.threats().complete());
    analysis
        .singlePoints()
        .forEach(
            blast ->
                result
                    .getSinglePointsOfFailure()
                    .add(singlePoint(blast, analysis.occurrence(blast))));
    return result;
  }

  static void estimate(Estimate result, Indicators indicators) {
    result.setMethod(indicators.sampling().isPresent() ? Method.SAMPLED : Method.EXACT);
    result.setRobustness(indicators.robustness());
    result.setLowerBound(indicators.interval().lower());
    result.setUpperBound(indicators.interval().upper());
    indicators
        .sampling()
        .ifPresent(
            sampling -> {
              result.setRuns(sampling.runs());
              result.setSeed(sampling.seed());
            });
  }

  private static List<Sensitivity> sensitivities(ScenarioAnalysis analysis, Indicators indicators) {
    Map<String, Long> radii = new HashMap<>();
    analysis.singlePoints().forEach(blast -> radii.put(blast.component(), blast.radius()));
    List<Sensitivity> all = new ArrayList<>();
    for (String node : analysis.scenario().injected()) {
      Sensitivity sensitivity = FACTORY.createSensitivity();
      sensitivity.setComponent(node);
      sensitivity.setValue(indicators.sensitivities().get(node));
      sensitivity.setBlastRadius(radii.getOrDefault(node, 0L));
      all.add(sensitivity);
    }
    // The sort is stable, and the injected come by name.
    all.sort(
        Comparator.comparingDouble(
            each -> each.getValue() == null ? 1 : 0 - Math.rint(each.getValue() * TIE_SCALE)));
    return all;
  }

  private static Threat threat(Sequence sequence) {
    Threat threat = FACTORY.createThreat();
    threat.getSequence().addAll(sequence.components());
    threat.setLogProbability(sequence.logProbability());
    threat.setRobustness(sequence.robustness());
    return threat;
  }

  private static SinglePointOfFailure singlePoint(Blast blast, Occurrence occurrence) {
    SinglePointOfFailure point = FACTORY.createSinglePointOfFailure();
    point.setComponent(blast.component());
    point.setOccurrence(occurrence);
    point.setBlastRadius(blast.radius());
    point.setVictimCount(blast.victimCount());
    point.getVictims().addAll(blast.victims());
    return point;
  }

  static CutSetResult cutSets(
      ScenarioAnalysis analysis,
      CutSets found,
      BiFunction<List<String>, String, Occurrence> occurrence) {
    CutSetResult result = FACTORY.createCutSetResult();
    result.setScenario(analysis.name());
    result.setScheduled(analysis.placements().isPresent());
    result.setComplete(found.complete());
    result.setSearchedSize(found.searchedSize());
    result.setStoppedAtBudget(found.stoppedAtBudget());
    found
        .byTarget()
        .forEach((node, sets) -> result.getTargets().add(target(node, sets, occurrence)));
    return result;
  }

  private static CutTarget target(
      String node,
      List<List<String>> sets,
      BiFunction<List<String>, String, Occurrence> occurrence) {
    CutTarget target = FACTORY.createCutTarget();
    target.setPart(node);
    for (List<String> set : sets) {
      CutSet cut = FACTORY.createCutSet();
      cut.getComponents().addAll(set);
      cut.setOccurrence(occurrence.apply(set, node));
      target.getCuts().add(cut);
    }
    return target;
  }

  static Outage outage(List<Effect> effects) {
    Outage outage = FACTORY.createOutage();
    for (Effect effect : effects) {
      Impact impact = FACTORY.createImpact();
      impact.setPart(effect.node());
      impact.setCondition(
          switch (effect.kind()) {
            case DOWN_AT_START -> Condition.DOWN_AT_START;
            case FAILED -> Condition.FAILED;
            case FALLEN -> Condition.FALLEN;
            case DEGRADED -> Condition.DEGRADED;
          });
      impact.getCauses().addAll(effect.causes());
      (effect.kind() == Effect.Kind.DEGRADED ? outage.getDegraded() : outage.getDown()).add(impact);
    }
    return outage;
  }
}
