package dev.trophic.engine.circuit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A scenario as the algorithms see it. An injected component has a <em>position</em>: its index
 * among the injected, which are sorted by name.
 *
 * @param weights for each gate, its observed weight, or 0
 * @param injected for each position, the component; {@code rates} has its failure rate
 * @param positions for each gate, its position, or -1
 */
public record IndexedScenario(
    IndexedTopology topology,
    List<Integer> observedNodes,
    int[] weights,
    long observedWeight,
    int[] injected,
    double[] rates,
    int[] positions) {
  /** A component with no mean time to failure fails once a year. */
  public static IndexedScenario of(
      IndexedTopology topology, List<Integer> observed, int[] weights, int[] injected) {
    int[] positions = new int[weights.length];
    Arrays.fill(positions, -1);
    double[] rates = new double[injected.length];
    for (int position = 0; position < injected.length; position++) {
      positions[injected[position]] = position;
      double mttf = topology.mttf()[injected[position]];
      rates[position] = Double.isNaN(mttf) ? 1 : 1 / mttf;
    }
    long total = Arrays.stream(weights).asLongStream().sum();
    return new IndexedScenario(topology, observed, weights, total, injected, rates, positions);
  }

  /** This scenario with just some of its injected components. */
  public IndexedScenario injectingOnly(List<Integer> some) {
    int[] kept = some.stream().mapToInt(this::position).sorted().map(at -> injected[at]).toArray();
    return of(topology, observedNodes, weights, kept);
  }

  /**
   * A scenario with the same sequences, and only the injected and observed nodes, if that makes its
   * circuit much smaller. Positions stay as they are.
   */
  public IndexedScenario reduced() {
    Circuit whole = circuit();
    if (!whole.isMonotone() || 2L * injected.length > whole.nodes()) {
      return this;
    }
    IntList nodes = new IntList();
    Arrays.stream(injected).forEach(nodes::add);
    List<Integer> observed = new ArrayList<>();
    for (int node : observedNodes) {
      observed.add(isInjected(node) ? position(node) : nodes.size());
      if (!isInjected(node)) {
        nodes.add(node);
      }
    }
    Circuit small = Factoring.of(whole, nodes.toArray(), injected.length, 0);
    if (4 * small.size() > 3 * whole.size()) {
      return this;
    }
    int[] kept = new int[small.gates()];
    for (int node = 0; node < nodes.size(); node++) {
      kept[node] = weights[nodes.get(node)];
    }
    int[] components = IntStream.range(0, injected.length).toArray();
    return of(topology.restricted(nodes.toArray(), small), observed, kept, components);
  }

  public Circuit circuit() {
    return topology.circuit();
  }

  public int injectedCount() {
    return injected.length;
  }

  public boolean isInjected(int gate) {
    return positions[gate] >= 0;
  }

  public String nameAt(int position) {
    return topology.names().of(injected[position]);
  }

  public double rateAt(int position) {
    return rates[position];
  }

  public int position(int gate) {
    return positions[gate];
  }

  /** The failure rate of a gate, or 0 if it is not injected. */
  public double rate(int gate) {
    return isInjected(gate) ? rates[positions[gate]] : 0;
  }

  public int weight(int gate) {
    return weights[gate];
  }

  /** What the up weights of all steps add up to when nothing is ever lost. */
  public double fullArea() {
    return (double) injected.length * observedWeight;
  }
}
