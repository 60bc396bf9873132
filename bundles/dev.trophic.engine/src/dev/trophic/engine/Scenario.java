package dev.trophic.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What is observed in a topology, with what weight, and what is injected. Immutable. */
public final class Scenario {
  private final Topology topology;
  private final List<Integer> observed;
  private final int[] injected;
  private final double[] rates;
  private final int[] weights;
  private final int[] positions;
  private final long totalWeight;

  /**
   * Creates a scenario.
   *
   * @param observed the positive weight of each observed node; not empty
   * @param injected components; not empty
   */
  public Scenario(Topology topology, Map<Integer, Integer> observed, Set<Integer> injected) {
    if (observed.isEmpty() || observed.values().stream().anyMatch(weight -> weight < 1)) {
      throw new IllegalArgumentException("something must be observed, with a positive weight");
    }
    if (injected.isEmpty() || !injected.stream().allMatch(topology::isComponent)) {
      throw new IllegalArgumentException("something must be injected, and only components can be");
    }
    this.topology = topology;
    this.observed = observed.keySet().stream().sorted(topology.byName()).toList();
    this.injected = injected.stream().sorted(topology.byName()).mapToInt(node -> node).toArray();
    rates = Arrays.stream(this.injected).mapToDouble(topology::failureRate).toArray();
    weights = new int[topology.circuit().gates()];
    observed.forEach((node, weight) -> weights[Objects.checkIndex(node, topology.size())] = weight);
    totalWeight = Arrays.stream(weights).asLongStream().sum();
    positions = positions(this.injected, weights.length);
  }

  private Scenario(Scenario whole, List<Integer> some) {
    topology = whole.topology;
    observed = whole.observed;
    weights = whole.weights;
    totalWeight = whole.totalWeight;
    injected = some.stream().mapToInt(whole::position).sorted().map(whole::injectedAt).toArray();
    rates = Arrays.stream(injected).mapToDouble(topology::failureRate).toArray();
    positions = positions(injected, weights.length);
  }

  private static int[] positions(int[] injected, int gates) {
    int[] positions = new int[gates];
    Arrays.fill(positions, -1);
    for (int position = 0; position < injected.length; position++) {
      positions[injected[position]] = position;
    }
    return positions;
  }

  /** This scenario with just some of its injected components. */
  Scenario injectingOnly(List<Integer> some) {
    return new Scenario(this, some);
  }

  public Topology topology() {
    return topology;
  }

  /** The observed nodes, by name. */
  public List<Integer> observed() {
    return observed;
  }

  /** The injected components, by name. */
  public List<Integer> injected() {
    return Arrays.stream(injected).boxed().toList();
  }

  public int injectedCount() {
    return injected.length;
  }

  public long observedWeight() {
    return totalWeight;
  }

  public boolean isInjected(int node) {
    return positions[node] >= 0;
  }

  /** The component at a position among the injected. Positions sort like names. */
  int injectedAt(int position) {
    return injected[position];
  }

  /** The position of a gate among the injected, or -1. */
  int position(int gate) {
    return positions[gate];
  }

  double rateAt(int position) {
    return rates[position];
  }

  /** The observed weight of a gate, or 0. */
  int weight(int gate) {
    return weights[gate];
  }

  /** What the up weights of all steps add up to when nothing is ever lost: {@code n * m}. */
  double fullArea() {
    return (double) injected.length * totalWeight;
  }
}
