package dev.trophic.engine;

import java.util.BitSet;

/**
 * Rewrites a circuit without {@code not} to have fewer gates, by merging an inner gate into its
 * only reader where both are {@code and} or both are {@code or}. The nodes keep their numbers.
 */
final class FlatCircuit {
  private final Circuit circuit;
  private final Adjacency inputs;

  /** For each new gate, the old one. */
  private final IntList origins = new IntList();

  /** For each old inner gate that is kept, the new one. */
  private final int[] numbers;

  private final IntList sources = new IntList();
  private final IntList readers = new IntList();

  private FlatCircuit(Circuit circuit) {
    this.circuit = circuit;
    inputs = circuit.inputs();
    numbers = new int[circuit.gates()];
    for (int node = 0; node < circuit.nodes(); node++) {
      origins.add(node);
    }
  }

  static Circuit of(Circuit circuit) {
    FlatCircuit flat = new FlatCircuit(circuit);
    IntList thresholds = new IntList();
    for (int gate = 0; gate < flat.origins.size(); gate++) {
      thresholds.add(flat.connect(gate));
    }
    return new Circuit(
        circuit.nodes(),
        thresholds.toArray(),
        new Adjacency(thresholds.size(), flat.readers, flat.sources),
        new Adjacency(thresholds.size(), flat.sources, flat.readers),
        circuit.components(),
        new BitSet(),
        new BitSet());
  }

  /** Adds the inputs of a new gate, and returns its threshold. */
  private int connect(int gate) {
    int old = origins.get(gate);
    while (isAnd(old) && isOr(old) && isPrivate(inputs.target(inputs.start(old)))) {
      old = inputs.target(inputs.start(old));
    }
    int first = sources.size();
    IntList open = new IntList();
    open.add(old);
    while (!open.isEmpty()) {
      int merged = open.removeLast();
      for (int edge = inputs.start(merged); edge < inputs.end(merged); edge++) {
        int input = inputs.target(edge);
        if (isPrivate(input) && (isAnd(old) ? isAnd(input) : isOr(old) && isOr(input))) {
          open.add(input);
        } else {
          sources.add(number(input));
          readers.add(gate);
        }
      }
    }
    return isAnd(old) ? sources.size() - first : circuit.thresholds()[old];
  }

  private int number(int old) {
    if (old < circuit.nodes()) {
      return old;
    }
    if (numbers[old] == 0) {
      numbers[old] = origins.size();
      origins.add(old);
    }
    return numbers[old];
  }

  private boolean isPrivate(int gate) {
    return gate >= circuit.nodes() && circuit.outputs().degree(gate) == 1;
  }

  private boolean isAnd(int gate) {
    return circuit.thresholds()[gate] == inputs.degree(gate);
  }

  private boolean isOr(int gate) {
    return circuit.thresholds()[gate] == 1;
  }
}
