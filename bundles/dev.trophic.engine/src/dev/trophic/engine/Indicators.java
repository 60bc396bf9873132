package dev.trophic.engine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the failure sequences of a scenario amount to.
 *
 * @param robustness from 0 to 1: the expected share of the observed weight that is up, as a mean
 *     over the steps of a sequence
 * @param interval the 95% interval of a sampled robustness; an exact one is at both its ends
 * @param survival the expected share of the observed weight that is up after 0, 1 and so on steps,
 *     up to the number of injected components
 * @param sensitivities by name, the expected observed weight lost in the step that injects a
 *     component; one that no sequence injects has none
 * @param threats the worst sequences
 * @param sampling how the figures were estimated; empty if they are exact
 */
public record Indicators(
    double robustness,
    Interval interval,
    List<Double> survival,
    Map<String, Double> sensitivities,
    Threats threats,
    Optional<Sampling> sampling) {
  public Indicators {
    survival = List.copyOf(survival);
    sensitivities = Collections.unmodifiableMap(new LinkedHashMap<>(sensitivities));
  }
}
