package dev.trophic.analysis;

import dev.trophic.engine.Interval;
import dev.trophic.model.results.AvailabilityResult;
import dev.trophic.model.results.DowntimeShare;
import dev.trophic.model.results.PartAvailability;
import dev.trophic.model.results.ResultsFactory;
import java.util.Comparator;
import java.util.Map;

/** Turns the engine's availabilities into results. */
final class Downtimes {
  private static final ResultsFactory FACTORY = ResultsFactory.eINSTANCE;

  private Downtimes() {}

  static AvailabilityResult result(ScenarioAnalysis analysis) {
    CompiledModel model = analysis.model();

    AvailabilityResult result = FACTORY.createAvailabilityResult();
    result.setScenario(analysis.name());
    analysis.uptime().bounds().entrySet().stream()
        .sorted(Comparator.comparingDouble(each -> each.getValue().lower()))
        .forEach(each -> result.getParts().add(part(analysis, each.getKey(), each.getValue())));
    model.neverFailing().stream()
        .map(node -> model.component(node).getName())
        .distinct()
        .forEach(result.getNeverFailing()::add);
    result.setRepairableCount(model.repairableCount());
    return result;
  }

  private static PartAvailability part(ScenarioAnalysis analysis, String node, Interval bounds) {
    PartAvailability part = FACTORY.createPartAvailability();
    part.setPart(node);
    part.setLowerBound(bounds.lower());
    part.setUpperBound(bounds.upper());
    analysis
        .uptime()
        .shares(node)
        .orElse(Map.of())
        .forEach(
            (component, fraction) -> {
              DowntimeShare share = FACTORY.createDowntimeShare();
              share.setComponent(component);
              share.setShare(fraction);
              part.getShares().add(share);
            });
    return part;
  }
}
