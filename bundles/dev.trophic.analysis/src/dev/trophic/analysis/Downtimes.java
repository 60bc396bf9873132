package dev.trophic.analysis;

import dev.trophic.engine.Interval;
import dev.trophic.engine.Topology;
import dev.trophic.model.results.AvailabilityResult;
import dev.trophic.model.results.DowntimeShare;
import dev.trophic.model.results.PartAvailability;
import dev.trophic.model.results.ResultsFactory;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns the engine's availabilities into results. */
final class Downtimes {
  private static final ResultsFactory FACTORY = ResultsFactory.eINSTANCE;

  /** Bounds are close enough once they fix the downtime to this fraction of itself. */
  private static final double PRECISION = 1e-3;

  private static final double TIE_SCALE = 1e12;

  private Downtimes() {}

  static boolean isClose(Interval bounds) {
    return bounds.upper() - bounds.lower() <= PRECISION * (1 - bounds.upper());
  }

  static AvailabilityResult result(ScenarioAnalysis analysis) {
    CompiledModel model = analysis.model();
    Topology topology = model.topology();
    AvailabilityResult result = FACTORY.createAvailabilityResult();
    result.setScenario(analysis.name());
    analysis.uptime().bounds(Downtimes::isClose).entrySet().stream()
        .sorted(Comparator.comparingDouble(each -> each.getValue().lower()))
        .forEach(each -> result.getParts().add(part(analysis, each.getKey(), each.getValue())));
    IntStream.range(0, topology.size())
        .filter(node -> topology.isComponent(node) && !topology.isRepairable(node))
        .mapToObj(node -> model.instance(node).part().getName())
        .distinct()
        .forEach(result.getNeverFailing()::add);
    result.setRepairableCount(
        (int) IntStream.range(0, topology.size()).filter(topology::isRepairable).count());
    return result;
  }

  private static PartAvailability part(ScenarioAnalysis analysis, int node, Interval bounds) {
    PartAvailability part = FACTORY.createPartAvailability();
    part.setPart(analysis.model().name(node));
    part.setLowerBound(bounds.lower());
    part.setUpperBound(bounds.upper());
    analysis.uptime().shares(node).entrySet().stream()
        .sorted(
            Comparator.<Map.Entry<Integer, Double>>comparingDouble(
                    each -> -Math.rint(each.getValue() * TIE_SCALE))
                .thenComparing(Map.Entry.comparingByKey(analysis.model().topology().byName())))
        .forEach(
            each -> {
              DowntimeShare share = FACTORY.createDowntimeShare();
              share.setComponent(analysis.model().name(each.getKey()));
              share.setShare(each.getValue());
              part.getShares().add(share);
            });
    return part;
  }
}
