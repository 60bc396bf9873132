package dev.trophic.engine.availability;

import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.IntList;
import dev.trophic.engine.circuit.IntSets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * The probability that one of several decision diagrams is false, without building their product.
 * It decides their first variable, and so on, until they fall into parts that share none: once it
 * is known which zones are up, each group of machines counts by itself. What it has worked out is a
 * graph of <em>steps</em>, shared by all questions, each of which is a decision or a pair of parts.
 */
final class Conjunctions {
  private static final int DOWN = DecisionDiagrams.BDD_FALSE;
  private static final int UP = DecisionDiagrams.BDD_TRUE;

  /** In the place of a variable, for a step that joins two parts. */
  private static final int PAIR = -1;

  /** What a diagram in a step, and the step itself, cost in a budget's units. */
  private static final int MEMBER_COST = 3;

  private static final int STEP_COST = 16;

  /** What a decision costs that is kept for later; this bounds the memory. */
  private static final int KEEPING_COST = 64;

  /** Probabilities that agree to this fraction differ by rounding error alone. */
  private static final double ROUNDING = 1e-14;

  private final DecisionDiagrams diagrams;
  private final double[] failed;
  private final Budget budget;
  private final IntList variables = new IntList();
  private final IntList lefts = new IntList();
  private final IntList rights = new IntList();
  private final Map<IntSets.Key, Integer> known = new HashMap<>();

  /** By diagram: its step, or 0 if it has none yet, and the last variable that it tests. */
  private final int[] steps;

  private final int[] lastVariables;
  private double[] down = new double[64];
  private double[] weights = {};

  /**
   * The diagrams must be complete. For each variable, the array has the chance that it is false.
   */
  Conjunctions(DecisionDiagrams diagrams, double[] failed, Budget budget) {
    this.diagrams = diagrams;
    this.failed = failed;
    this.budget = budget;
    steps = new int[diagrams.capacity()];
    lastVariables = new int[steps.length];
    add(PAIR, DOWN, DOWN, 1);
    add(PAIR, UP, UP, 0);
  }

  /**
   * The step that is up while all of some diagrams are true.
   *
   * @throws DecisionDiagrams.Overflow if that takes more than the budget
   */
  int of(int[] all) {
    long[] keys = new long[all.length];
    for (int index = 0; index < all.length; index++) {
      single(all[index]);
      keys[index] = diagrams.key(all[index]);
    }
    return split(keys);
  }

  /** Summing the chances of being down keeps small ones precise. */
  double down(int step) {
    return down[step];
  }

  /** For each variable, how much less a step would be down if that one were always true. */
  Map<Integer, Double> savings(int root, Budget explaining) {
    if (weights.length < variables.size()) {
      weights = new double[variables.size()];
    }
    double[] savings = new double[failed.length];
    BitSet tested = new BitSet();
    BitSet open = new BitSet();
    open.set(root);
    weights[root] = 1;
    for (int step = root; step > UP; step = open.previousSetBit(step - 1)) {
      int left = lefts.get(step);
      int right = rights.get(step);
      int variable = variables.get(step);
      double weight = weights[step];
      weights[step] = 0;
      open.set(left);
      open.set(right);
      weights[left] += weight * (variable == PAIR ? 1 - down[right] : failed[variable]);
      weights[right] += weight * (1 - (variable == PAIR ? down[left] : failed[variable]));
      if (variable != PAIR && Math.abs(down[left] - down[right]) > ROUNDING * down[left]) {
        savings[variable] += weight * failed[variable] * (down[left] - down[right]);
        tested.set(variable);
      }
    }
    explaining.spend(4L * open.cardinality() + savings.length / 8);
    Map<Integer, Double> found = new HashMap<>();
    tested.stream().forEach(variable -> found.put(variable, savings[variable]));
    return found;
  }

  private int single(int diagram) {
    if (diagram > UP && steps[diagram] == 0) {
      int low = diagrams.given(diagram, false);
      int high = diagrams.given(diagram, true);
      diagrams.descend();
      steps[diagram] = decision(diagrams.variable(diagram), single(low), single(high));
      diagrams.ascend();
      lastVariables[diagram] =
          Math.max(diagrams.variable(diagram), Math.max(lastVariables[low], lastVariables[high]));
    }
    return diagram > UP ? steps[diagram] : diagram;
  }

  /** Joins the parts of some diagrams whose ranges of variables do not overlap. */
  private int split(long[] keys) {
    DecisionDiagrams.spend(budget, (long) MEMBER_COST * keys.length);
    Arrays.sort(keys);
    int[] open = new int[keys.length];
    int size = 0;
    for (long key : keys) {
      if ((int) key == DOWN) {
        return DOWN;
      } else if ((int) key != UP && (size == 0 || open[size - 1] != (int) key)) {
        open[size++] = (int) key;
      }
    }
    int all = UP;
    for (int start = 0, end = 1; start < size; start = end++) {
      int last = lastVariables[open[start]];
      for (; end < size && diagrams.variable(open[end]) <= last; end++) {
        last = Math.max(last, lastVariables[open[end]]);
      }
      int part =
          end == start + 1 ? steps[open[start]] : decide(Arrays.copyOfRange(open, start, end));
      all = pair(all, part);
    }
    return all;
  }

  private int decide(int[] part) {
    IntSets.Key key = new IntSets.Key(part);
    Integer step = known.get(key);
    if (step == null) {
      DecisionDiagrams.spend(budget, KEEPING_COST);
      int variable = diagrams.variable(part[0]);
      diagrams.descend();
      step = decision(variable, split(given(part, false)), split(given(part, true)));
      diagrams.ascend();
      known.put(key, step);
    }
    return step;
  }

  private long[] given(int[] part, boolean value) {
    int first = diagrams.variable(part[0]);
    long[] keys = new long[part.length];
    for (int index = 0; index < part.length; index++) {
      int each = part[index];
      keys[index] =
          diagrams.key(diagrams.variable(each) == first ? diagrams.given(each, value) : each);
    }
    return keys;
  }

  private int decision(int variable, int low, int high) {
    double chance = failed[variable];
    return add(variable, low, high, chance * down[low] + (1 - chance) * down[high]);
  }

  private int pair(int one, int other) {
    return one == UP ? other : add(PAIR, one, other, down[one] + (1 - down[one]) * down[other]);
  }

  private int add(int variable, int left, int right, double chance) {
    DecisionDiagrams.spend(budget, STEP_COST);
    int step = variables.size();
    if (step == down.length) {
      down = Arrays.copyOf(down, 2 * step);
    }
    variables.add(variable);
    lefts.add(left);
    rights.add(right);
    down[step] = chance;
    return step;
  }
}
