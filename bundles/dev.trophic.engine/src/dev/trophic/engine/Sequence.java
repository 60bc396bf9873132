package dev.trophic.engine;

import java.util.Arrays;
import java.util.List;

/**
 * One failure sequence.
 *
 * @param components the injected components, in order
 * @param logProbability the natural logarithm of its probability, which itself may underflow
 * @param robustness its {@code r}
 */
public record Sequence(List<Integer> components, double logProbability, double robustness) {
  public Sequence {
    components = List.copyOf(components);
  }

  public double probability() {
    return Math.exp(logProbability);
  }

  public double threat() {
    return probability() * (1 - robustness);
  }

  static Sequence of(Scenario scenario, int[] positions, double logProbability, double robustness) {
    return new Sequence(
        Arrays.stream(positions).map(scenario::injectedAt).boxed().toList(),
        logProbability,
        robustness);
  }
}
