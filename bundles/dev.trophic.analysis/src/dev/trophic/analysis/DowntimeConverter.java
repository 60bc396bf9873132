package dev.trophic.analysis;

import dev.trophic.engine.Interval;
import dev.trophic.model.results.AvailabilityResult;
import dev.trophic.model.results.DowntimeShare;
import dev.trophic.model.results.PartAvailability;
import dev.trophic.model.results.ResultsFactory;
import dev.trophic.model.semantics.Notation;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Turns the engine's availabilities into results. */
final class DowntimeConverter {
  private static final ResultsFactory FACTORY = ResultsFactory.eINSTANCE;

  private DowntimeConverter() {}

  static AvailabilityResult result(ScenarioAnalysis analysis) {
    CompiledModel model = analysis.unplacedModel();

    AvailabilityResult result = FACTORY.createAvailabilityResult();
    result.setScenario(analysis.name());
    result.setRecoveryCounted(analysis.recovery.hasDelays());
    result.setScheduled(analysis.placements().isPresent());
    result.getPlacement().addAll(analysis.placement());
    analysis.availabilityBounds(known -> false).entrySet().stream()
        .sorted(Comparator.comparingDouble(each -> each.getValue().lower()))
        .forEach(each -> result.getParts().add(part(analysis, each.getKey(), each.getValue())));
    List<String> perfect =
        model.topology().components().stream()
            .filter(node -> !model.meanTimes(node).isRepairable())
            .toList();
    result.getNeverFailing().addAll(model.declarations(perfect.stream()));
    result.setRepairableCount(model.topology().components().size() - perfect.size());
    analysis
        .deployment()
        .getAssumptions()
        .forEach(each -> result.getAssumptions().add(Notation.of(each)));
    return result;
  }

  private static PartAvailability part(ScenarioAnalysis analysis, String node, Interval bounds) {
    PartAvailability part = FACTORY.createPartAvailability();
    part.setPart(node);
    part.setLowerBound(bounds.lower());
    part.setUpperBound(bounds.upper());
    MissingFigures missing = analysis.missingFigures();
    part.getMissingFigures().addAll(missing.nearest(node));
    analysis
        .recovery
        .shares(node)
        .filter(shares -> !missing.leaveNoBound(node))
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
