package dev.trophic.engine.circuit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Some nodes that depend on no {@code not}, each as the factors that its {@link Factoring} gives
 * it. The first gates of the circuit stand for the components' own failures. Not thread-safe.
 */
public final class FactoredTargets {
  private final Circuit circuit;
  private final Map<Integer, Integer> roots = new HashMap<>();
  private final boolean[] isReached;

  public FactoredTargets(Circuit whole, int[] failing, List<Integer> targets) {
    int[] nodes = Arrays.copyOf(failing, failing.length + targets.size());
    for (int index = 0; index < targets.size(); index++) {
      nodes[failing.length + index] = targets.get(index);
      roots.put(targets.get(index), failing.length + index);
    }
    circuit = Factoring.of(whole, nodes, failing.length, failing.length);
    isReached = new boolean[circuit.gates()];
  }

  public Circuit circuit() {
    return circuit;
  }

  /** The gate that stands for a target. */
  public int root(int target) {
    return Objects.requireNonNull(roots.get(target));
  }

  /** The components and votes that are all up exactly while a gate is. */
  public int[] factors(int whole, Budget budget) {
    Adjacency inputs = circuit.inputs();
    IntList factors = new IntList();
    IntList reached = new IntList();
    reached.add(whole);
    isReached[whole] = true;
    for (int next = 0; next < reached.size(); next++) {
      int gate = reached.get(next);
      if (circuit.components().get(gate) || circuit.isVote(gate)) {
        factors.add(gate);
        continue;
      }
      budget.spend(inputs.degree(gate) + 1);
      for (int edge = inputs.start(gate); edge < inputs.end(gate); edge++) {
        if (!isReached[inputs.target(edge)]) {
          isReached[inputs.target(edge)] = true;
          reached.add(inputs.target(edge));
        }
      }
    }
    while (!reached.isEmpty()) {
      isReached[reached.removeLast()] = false;
    }
    return factors.toArray();
  }
}
