package dev.trophic.engine;

import dev.trophic.engine.circuit.IndexedScenario;
import dev.trophic.engine.circuit.IndexedTopology;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What is observed in a topology, with what weight, and what is injected. Immutable. */
public final class Scenario {
  private final Topology topology;
  private final List<String> observed;
  private final List<String> injected;
  final IndexedScenario indexed;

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
    IndexedTopology graph = topology.indexed;
    List<Integer> nodes = graph.names().numbers(observed.keySet());
    this.observed = graph.names().of(nodes);
    this.injected = injected.stream().sorted(NaturalOrder::compare).toList();
    int[] components = this.injected.stream().mapToInt(graph::component).toArray();
    int[] weights = new int[graph.circuit().gates()];
    for (Map.Entry<String, Integer> each : observed.entrySet()) {
      if (each.getValue() < 1) {
        throw new IllegalArgumentException(
            "the weight of '" + each.getKey() + "' must be positive, not " + each.getValue());
      }
      weights[graph.names().number(each.getKey())] = each.getValue();
    }
    indexed = IndexedScenario.of(graph, nodes, weights, components);
  }

  /** The topology that it is about. */
  public Topology topology() {
    return topology;
  }

  /** The observed nodes, by name. */
  public List<String> observed() {
    return observed;
  }

  /** The injected components, by name. */
  public List<String> injected() {
    return injected;
  }

  /** The weights of the observed nodes, added. */
  public long observedWeight() {
    return indexed.observedWeight();
  }
}
