package dev.trophic.engine.availability;

import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.Circuit;
import dev.trophic.engine.circuit.FactoredTargets;
import dev.trophic.engine.circuit.IndexedTopology;
import dev.trophic.engine.circuit.IntList;
import dev.trophic.engine.circuit.StrongComponents;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** Finds for how much of the time nodes are down, by decision diagrams. Not thread-safe. */
public final class ExactDowntime {
  /** A first try with each order gets the budget divided by this, and more in a large circuit. */
  private static final int FIRST_TRY = 32;

  private static final int FIRST_TRY_PER_EDGE = 1_000;

  /** The answer for one node. */
  public static final class Solution {
    private final Conjunctions steps;
    private final int step;
    private final int[] components;

    private Solution(Conjunctions steps, int step, int[] components) {
      this.steps = steps;
      this.step = step;
      this.components = components;
    }

    /** The share of time for which it is down. */
    public double down() {
      return steps.down(step);
    }

    /** For each component, how much less it would be down if that one never failed. */
    public Map<Integer, Double> savings(Budget budget) {
      Map<Integer, Double> savings = new HashMap<>();
      steps.savings(step, budget).forEach((test, saving) -> savings.put(components[test], saving));
      return savings;
    }
  }

  private final IndexedTopology topology;
  private final int[] repairable;
  private final Optional<FactoredTargets> factored;
  private final Circuit circuit;
  private final StrongComponents cycles;
  private final LongFunction<Budget> budgets;
  private final Map<Integer, Solution> solved = new HashMap<>();
  private long work;

  /**
   * Solves as many nodes as the limit allows.
   *
   * @param nodes of which all depend on a {@code not}, or none does
   * @param budgets makes a budget with a given limit
   */
  public ExactDowntime(
      IndexedTopology topology, List<Integer> nodes, long limit, LongFunction<Budget> budgets) {
    this.topology = topology;
    this.budgets = budgets;
    Circuit whole = topology.circuit();
    repairable = IntStream.range(0, whole.nodes()).filter(topology::isRepairable).toArray();
    factored =
        whole.nonMonotone().get(nodes.get(0))
            ? Optional.empty()
            : Optional.of(new FactoredTargets(whole, repairable, nodes));
    circuit = factored.map(FactoredTargets::circuit).orElse(whole);
    cycles = new StrongComponents(circuit.inputs());
    long first = limit / FIRST_TRY + FIRST_TRY_PER_EDGE * circuit.size();
    boolean together = first < limit / 4 && solve(nodes, first) || solve(nodes, limit / 2);
    // One node that is out of reach need not spoil the others.
    long end = work + limit / 2;
    for (int next = 0; !together && nodes.size() > 1 && next < nodes.size() && work < end; next++) {
      if (!solved.containsKey(nodes.get(next))) {
        solve(List.of(nodes.get(next)), limit / Math.min(2 * nodes.size(), 32));
      }
    }
  }

  /** By node, for those that were within reach. */
  public Map<Integer, Solution> solutions() {
    return solved;
  }

  /** What it has cost, in a budget's units. */
  public long work() {
    return work;
  }

  /** Gives the likely order so much work, and the other half as much. */
  private boolean solve(List<Integer> nodes, long limit) {
    for (VariableOrder order :
        factored.isPresent() ? List.of(VariableOrder.values()) : List.of(VariableOrder.LIKELY)) {
      Budget attempt = budgets.apply(order == VariableOrder.LIKELY ? limit : limit / 2);
      try {
        solve(nodes.stream().filter(node -> !solved.containsKey(node)).toList(), order, attempt);
        return true;
      } catch (DecisionDiagrams.Overflow tooLarge) {
        continue;
      } finally {
        work += attempt.spent();
      }
    }
    return false;
  }

  private void solve(List<Integer> nodes, VariableOrder order, Budget budget) {
    List<int[]> factors = new ArrayList<>();
    BitSet all = new BitSet();
    for (int node : nodes) {
      int[] own =
          factored.isPresent()
              ? factored.get().factors(factored.get().root(node), budget)
              : new int[] {node};
      DecisionDiagrams.spend(budget, 4L * own.length);
      factors.add(own);
      for (int factor : own) {
        all.set(factor);
      }
    }
    IntList roots = new IntList();
    all.stream().boxed().sorted(Comparator.comparingInt(cycles::groupOf)).forEach(roots::add);
    IntPredicate failing =
        factored.isPresent()
            ? circuit.components()::get
            : gate -> gate < circuit.nodes() && topology.isRepairable(gate);
    SymbolicCascade cascade = new SymbolicCascade(circuit, cycles, failing, roots, order, budget);
    int[] components =
        factored.isPresent()
            ? IntStream.of(cascade.variables).map(gate -> repairable[gate]).toArray()
            : cascade.variables;
    double[] failed = IntStream.of(components).mapToDouble(topology::unavailability).toArray();
    Conjunctions steps = new Conjunctions(cascade.diagrams, failed, budget);
    for (int index = 0; index < nodes.size(); index++) {
      int[] states = factors.get(index);
      Arrays.setAll(states, each -> cascade.state(states[each]));
      solved.put(nodes.get(index), new Solution(steps, steps.of(states), components));
    }
  }
}
