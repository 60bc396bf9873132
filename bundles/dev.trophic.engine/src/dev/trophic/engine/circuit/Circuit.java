package dev.trophic.engine.circuit;

import java.util.BitSet;

/**
 * All conditions of a topology as threshold gates. The first gates are its nodes, and the rest are
 * the inner parts of their formulas.
 *
 * @param nodes how many gates are nodes
 * @param thresholds for each gate, how many true inputs keep it true
 * @param inputs from each gate to those that it reads
 * @param outputs from each gate to those that read it
 * @param components the gates that fail in rounds, and stay down; all others follow their inputs
 * @param inverters the gates that are true while their one input is false
 * @param nonMonotone the gates that depend on an inverter, however indirectly
 */
public record Circuit(
    int nodes,
    int[] thresholds,
    Adjacency inputs,
    Adjacency outputs,
    BitSet components,
    BitSet inverters,
    BitSet nonMonotone) {

  public int gates() {
    return thresholds.length;
  }

  public boolean isMonotone() {
    return inverters.isEmpty();
  }

  /** Whether a gate needs another number of its inputs than all. */
  public boolean isVote(int gate) {
    return thresholds[gate] != inputs.degree(gate);
  }

  /** The gates and edges, which is what one pass costs. */
  public long size() {
    return (long) gates() + inputs.edges();
  }

  /** For each gate, how many inputs it can lose while every gate is taken to be true. */
  public int[] margins() {
    int[] margins = new int[gates()];
    for (int gate = 0; gate < margins.length; gate++) {
      margins[gate] = inverters.get(gate) ? -1 : inputs.degree(gate) - thresholds[gate];
    }
    return margins;
  }
}
