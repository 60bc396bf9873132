package dev.trophic.report.picture;

import dev.trophic.model.results.Assessment;
import dev.trophic.model.results.Sensitivity;
import dev.trophic.model.results.SinglePointOfFailure;
import dev.trophic.report.NumberFormats;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/** The figures of one scenario, by name, as a picture shows them. */
public final class HeatMap {
  private final Map<String, Double> sensitivities = new HashMap<>();
  private final Map<String, Long> radii = new HashMap<>();
  private final Set<String> singlePoints = new HashSet<>();
  private final String scenario;
  private final boolean scheduled;
  private final double observedWeight;
  private double highest;

  public HeatMap(Assessment assessment) {
    scenario = assessment.getScenario();
    scheduled = assessment.isScheduled();
    observedWeight = assessment.getObservedWeight();
    for (Sensitivity each : assessment.getSensitivities()) {
      if (each.getValue() != null) {
        sensitivities.put(each.getComponent(), each.getValue());
        highest = Math.max(highest, each.getValue());
      }
    }
    for (SinglePointOfFailure point : assessment.getSinglePointsOfFailure()) {
      radii.put(point.getComponent(), point.getBlastRadius());
      if (harmsOthers(point)) {
        singlePoints.add(point.getComponent());
      }
    }
  }

  /** That something observed takes itself down is no news. */
  public static boolean harmsOthers(SinglePointOfFailure point) {
    return !point.getVictims().equals(List.of(point.getComponent()));
  }

  /** For a bare replicated name, the highest among its replicas. */
  public OptionalDouble sensitivity(TopologyOutline.Member member) {
    return member.failing().stream().flatMapToDouble(name -> sensitivity(name).stream()).max();
  }

  public boolean isSinglePoint(TopologyOutline.Member member) {
    return member.failing().stream().anyMatch(singlePoints::contains);
  }

  public long blastRadius(TopologyOutline.Member member) {
    return member.failing().stream()
        .mapToLong(name -> radii.getOrDefault(name, 0L))
        .max()
        .orElse(0);
  }

  /**
   * Where a sensitivity lies on the {@link HeatScale}, which ends at all the observed weight. So a
   * colour means the same before and after an edit, and a design cools as it is mended.
   */
  public double share(double sensitivity) {
    return observedWeight == 0 ? 0 : sensitivity / observedWeight;
  }

  OptionalDouble sensitivity(String name) {
    Double value = sensitivities.get(name);
    return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
  }

  double observedWeight() {
    return observedWeight;
  }

  public double highest() {
    return highest;
  }

  boolean isScheduled() {
    return scheduled;
  }

  String scenario() {
    return scenario;
  }

  /** A sensitivity in three digits or so. */
  public static String figure(double sensitivity) {
    return NumberFormats.fixed(sensitivity, sensitivity < 9.995 ? 2 : sensitivity < 99.95 ? 1 : 0);
  }
}
