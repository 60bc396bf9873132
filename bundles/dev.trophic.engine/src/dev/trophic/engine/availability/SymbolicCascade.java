package dev.trophic.engine.availability;

import dev.trophic.engine.circuit.Adjacency;
import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.Cascade;
import dev.trophic.engine.circuit.Circuit;
import dev.trophic.engine.circuit.IntList;
import dev.trophic.engine.circuit.StrongComponents;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Settles every set of failures at once: the state of each gate is a decision diagram. */
final class SymbolicCascade {
  final DecisionDiagrams diagrams;

  /** For each variable, the component that has not failed by itself while it is true. */
  final int[] variables;

  private final Circuit circuit;
  private final int[] states;
  private final Budget budget;

  /**
   * Settles all that some gates depend on.
   *
   * @throws DecisionDiagrams.Overflow if that takes more than the budget
   */
  SymbolicCascade(
      Circuit circuit,
      StrongComponents cycles,
      IntPredicate failing,
      IntList roots,
      VariableOrder order,
      Budget budget) {
    this.circuit = circuit;
    this.budget = budget;
    DecisionDiagrams.spend(budget, circuit.gates());
    int[] gates = reach(roots);
    variables =
        order.arrange(circuit, gates, IntStream.of(gates).filter(failing).toArray(), budget);
    diagrams = new DecisionDiagrams(variables.length, budget);
    states = new int[circuit.gates()];
    Arrays.fill(states, DecisionDiagrams.BDD_TRUE);
    for (int variable = 0; variable < variables.length; variable++) {
      states[variables[variable]] = diagrams.build.ithVar(variable);
    }
    long[] inputsFirst = new long[gates.length];
    for (int rank = 0; rank < gates.length; rank++) {
      inputsFirst[rank] = (long) cycles.groupOf(gates[rank]) << 32 | gates.length - rank;
    }
    Arrays.sort(inputsFirst);
    int[] sorted = new int[gates.length];
    Arrays.setAll(sorted, index -> gates[gates.length - (int) inputsFirst[index]]);
    if (circuit.isMonotone()) {
      settleInGroups(sorted, cycles);
    } else {
      settleInRounds(sorted);
    }
  }

  /** The diagram that is true while a gate ends up. */
  int state(int gate) {
    return states[gate];
  }

  /** Depth first. */
  private int[] reach(IntList open) {
    boolean[] isReached = new boolean[circuit.gates()];
    IntList reached = new IntList();
    Adjacency inputs = circuit.inputs();
    while (!open.isEmpty()) {
      int gate = open.removeLast();
      if (!isReached[gate]) {
        isReached[gate] = true;
        reached.add(gate);
        DecisionDiagrams.spend(budget, 8L * (inputs.degree(gate) + 1));
        for (int edge = inputs.end(gate) - 1; edge >= inputs.start(gate); edge--) {
          open.add(inputs.target(edge));
        }
      }
    }
    return reached.toArray();
  }

  private void settleInGroups(int[] gates, StrongComponents cycles) {
    for (int start = 0, end = 1; start < gates.length; start = end++) {
      while (end < gates.length && cycles.groupOf(gates[end]) == cycles.groupOf(gates[start])) {
        end++;
      }
      if (end == start + 1) {
        set(gates[start], next(gates[start]));
      } else {
        settle(Arrays.copyOfRange(gates, start, end));
      }
    }
  }

  /** Brings gates up to date, again and again if they read each other. */
  private void settle(int[] gates) {
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int gate : gates) {
        changed |= set(gate, next(gate));
      }
    }
  }

  /** Under {@code not}, the components that lose their condition in a round go down together. */
  private void settleInRounds(int[] gates) {
    Cascade start = Cascade.of(circuit);
    int[] components = IntStream.of(gates).filter(circuit.components()::get).toArray();
    int[] formulas = IntStream.of(gates).filter(gate -> !circuit.components().get(gate)).toArray();
    IntStream.of(gates)
        .filter(gate -> !start.isUp(gate))
        .forEach(gate -> set(gate, DecisionDiagrams.BDD_FALSE));
    boolean changed = true;
    while (changed) {
      settle(formulas);
      int[] after = IntStream.of(components).map(this::next).toArray();
      changed = false;
      for (int index = 0; index < after.length; index++) {
        changed |= set(components[index], after[index]);
      }
    }
  }

  private int next(int gate) {
    int[] operands = circuit.inputs().targets(gate);
    for (int index = 0; index < operands.length; index++) {
      operands[index] = states[operands[index]];
    }
    int condition =
        circuit.inverters().get(gate)
            ? diagrams.build.not(operands[0])
            : diagrams.atLeast(circuit.thresholds()[gate], operands);
    return circuit.components().get(gate) ? diagrams.and(states[gate], condition) : condition;
  }

  private boolean set(int gate, int state) {
    int before = states[gate];
    states[gate] = state;
    return before != state;
  }
}
