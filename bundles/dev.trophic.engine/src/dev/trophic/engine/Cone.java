package dev.trophic.engine;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * All that one node depends on, as a circuit of its own. A failure there spreads only to what
 * matters to that node. Gates keep their order, but not their numbers.
 */
final class Cone {
  /** What an edge costs to copy, in a budget's units. */
  static final int EDGE_COST = 8;

  private final int[] origins;
  private final Circuit circuit;

  /** Stands in for a cone that is too large to copy. */
  Cone(Circuit whole) {
    origins = IntStream.range(0, whole.gates()).toArray();
    circuit = whole;
  }

  private Cone(Circuit whole, int[] origins) {
    this.origins = origins;
    Adjacency inputs = whole.inputs();
    IntList sources = new IntList();
    IntList readers = new IntList();
    for (int gate = 0; gate < origins.length; gate++) {
      for (int edge = inputs.start(origins[gate]); edge < inputs.end(origins[gate]); edge++) {
        sources.add(number(inputs.target(edge)));
        readers.add(gate);
      }
    }
    circuit =
        new Circuit(
            (int) Arrays.stream(origins).filter(gate -> gate < whole.nodes()).count(),
            Arrays.stream(origins).map(gate -> whole.thresholds()[gate]).toArray(),
            new Adjacency(origins.length, readers, sources),
            new Adjacency(origins.length, sources, readers),
            renumbered(whole.components()),
            renumbered(whole.inverters()),
            renumbered(whole.nonMonotone()));
  }

  /**
   * Makes the cone of any node, or nothing if it has too many edges, in time that grows with the
   * cone alone. Not thread-safe.
   */
  static IntFunction<Optional<Cone>> maker(Circuit whole, long maxEdges, Budget budget) {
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
      reached.stream().forEach(gate -> isReached[gate] = false);
      budget.spend(edges > maxEdges ? reached.size() : EDGE_COST * edges);
      return edges > maxEdges
          ? Optional.empty()
          : Optional.of(new Cone(whole, reached.stream().sorted().toArray()));
    };
  }

  Circuit circuit() {
    return circuit;
  }

  /** The gate here for one of the whole circuit, which must be in the cone. */
  int number(int origin) {
    return Arrays.binarySearch(origins, origin);
  }

  /** The gate of the whole circuit for one here. */
  int origin(int gate) {
    return origins[gate];
  }

  private BitSet renumbered(BitSet gates) {
    BitSet here = new BitSet();
    IntStream.range(0, origins.length).filter(gate -> gates.get(origins[gate])).forEach(here::set);
    return here;
  }
}
