package dev.trophic.engine.cuts;

import dev.trophic.engine.circuit.Adjacency;
import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.Circuit;
import dev.trophic.engine.circuit.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * All that one node depends on, as a circuit of its own, so that a failure spreads only to what
 * matters to that node. Gates keep their order; {@code origins} has their former numbers.
 */
record Subcircuit(Circuit circuit, int[] origins) {
  /** What an edge costs to copy, in a budget's units. */
  static final int EDGE_COST = 8;

  private static Subcircuit copy(Circuit whole, int[] origins) {
    Adjacency inputs = whole.inputs();
    IntList sources = new IntList();
    IntList readers = new IntList();
    int[] thresholds = new int[origins.length];
    int nodes = 0;
    for (int gate = 0; gate < origins.length; gate++) {
      thresholds[gate] = whole.thresholds()[origins[gate]];
      nodes += origins[gate] < whole.nodes() ? 1 : 0;
      for (int edge = inputs.start(origins[gate]); edge < inputs.end(origins[gate]); edge++) {
        sources.add(Arrays.binarySearch(origins, inputs.target(edge)));
        readers.add(gate);
      }
    }
    Circuit circuit =
        new Circuit(
            nodes,
            thresholds,
            new Adjacency(origins.length, readers, sources),
            new Adjacency(origins.length, sources, readers),
            renumbered(origins, whole.components()),
            renumbered(origins, whole.inverters()),
            renumbered(origins, whole.nonMonotone()));
    return new Subcircuit(circuit, origins);
  }

  /**
   * Makes the subcircuit of any node, or nothing if it has too many edges, in time that grows with
   * the subcircuit alone. Not thread-safe.
   */
  static IntFunction<Optional<Subcircuit>> maker(Circuit whole, long maxEdges, Budget budget) {
    Adjacency inputs = whole.inputs();
    boolean[] isReached = new boolean[whole.gates()];
    return node -> {
      IntList reached = new IntList();
      reached.add(node);
      isReached[node] = true;
      long edges = 0;
      for (int i = 0; i < reached.size() && edges <= maxEdges; i++) {
        int gate = reached.get(i);
        edges += inputs.degree(gate);
        for (int edge = inputs.start(gate); edge < inputs.end(gate) && edges <= maxEdges; edge++) {
          if (!isReached[inputs.target(edge)]) {
            isReached[inputs.target(edge)] = true;
            reached.add(inputs.target(edge));
          }
        }
      }
      int[] origins = reached.toArray();
      for (int gate : origins) {
        isReached[gate] = false;
      }
      budget.spend(edges > maxEdges ? reached.size() : EDGE_COST * edges);
      if (edges > maxEdges) {
        return Optional.empty();
      }
      Arrays.sort(origins);
      return Optional.of(copy(whole, origins));
    };
  }

  private static BitSet renumbered(int[] origins, BitSet gates) {
    BitSet here = new BitSet();
    for (int gate = 0; gate < origins.length; gate++) {
      if (gates.get(origins[gate])) {
        here.set(gate);
      }
    }
    return here;
  }
}
