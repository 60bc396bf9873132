package dev.trophic.engine;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the failure sequences of a scenario amount to.
 *
 * @param robustness the expected {@code r}
 * @param interval the 95% interval of a sampled robustness
 * @param survival the expected share of the observed weight that is up after 0 to n steps
 * @param sensitivities by component; one that no sequence injects has none
 * @param threats the worst sequences
 */
public record Indicators(
    double robustness,
    Interval interval,
    List<Double> survival,
    Map<Integer, Double> sensitivities,
    Threats threats) {
  public Indicators {
    survival = List.copyOf(survival);
    sensitivities = Collections.unmodifiableMap(new TreeMap<>(sensitivities));
  }
}
