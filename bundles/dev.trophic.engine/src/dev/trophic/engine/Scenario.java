package dev.trophic.engine;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
   * @param observed the nodes that matter, each with a positive weight; not empty
   * @param injected the components that may fail, which may also be observed; not empty
   */
  public Scenario(Topology topology, Map<String, Integer> observed, Set<String> injected) {
    if (observed.isEmpty() || injected.isEmpty()) {
      throw new IllegalArgumentException(
          "nothing is " + (observed.isEmpty() ? "observed" : "injected"));
    }
    this.topology = topology;
    this.observed = topology.names().numbers(observed.keySet());
    this.injected =
        injected.stream().sorted(NaturalOrder::compare).mapToInt(topology::component).toArray();
    rates = Arrays.stream(this.injected).mapToDouble(topology::failureRate).toArray();
    weights = new int[topology.circuit().gates()];
    observed.forEach(
        (name, weight) -> {
          if (weight < 1) {
            throw new IllegalArgumentException(
                "the weight of '" + name + "' must be positive, not " + weight);
          }
          weights[topology.names().number(name)] = weight;
        });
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

  /** The topology that it is about. */
  public Topology topology() {
    return topology;
  }

  /** The observed nodes, by name. */
  public List<String> observed() {
    return topology.names().of(observed);
  }

  /** The injected components, by name. */
  public List<String> injected() {
    return topology.names().of(injectedNodes());
  }

  /** The weights of the observed nodes, added. */
  public long observedWeight() {
    return totalWeight;
  }

  List<Integer> observedNodes() {
    return observed;
  }

  List<Integer> injectedNodes() {
    return Arrays.stream(injected).boxed().toList();
  }

  int injectedCount() {
    return injected.length;
  }

  boolean isInjected(int gate) {
    return positions[gate] >= 0;
  }

  /** The values of some injected components, by name. */
  Map<String, Double> named(Map<Integer, Double> values) {
    Map<String, Double> named = new LinkedHashMap<>();
    for (int component : injected) {
      Double value = values.get(component);
      if (value != null) {
        named.put(topology.names().of(component), value);
      }
    }
    return named;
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
