package dev.trophic.engine;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.IntPredicate;

/**
 * Walks the sets of failures that matter to one target, each set once.
 *
 * <p>While the target is up it has a <em>support</em>: candidates that keep it up as long as none
 * of them fails. So the walk branches on which of them is the first to fail, and spares the earlier
 * ones in that branch. Under {@code not}, every candidate that the target depends on is a branch.
 */
final class FailureTree {
  static final int[] NO_BRANCHES = {};
  static final int INVULNERABLE = Integer.MAX_VALUE;

  /** Decides, for the current set of failures, how to go on. */
  @FunctionalInterface
  interface Visitor {
    /** Returns {@link #branches()}, in any order, or {@link #NO_BRANCHES}. */
    int[] visit();
  }

  private final Circuit circuit;
  private final Cascade cascade;
  private final Budget budget;
  private final int startMark;
  private final IntPredicate candidates;
  private final boolean[] spared;
  private final IntList failed = new IntList();
  private final IntList reached = new IntList();
  private final boolean[] isReached;
  private int target;
  private boolean stopped;

  FailureTree(Circuit circuit, IntPredicate candidates, Budget budget) {
    this.circuit = circuit;
    this.candidates = candidates;
    this.budget = budget;
    cascade = Cascade.of(circuit);
    startMark = cascade.mark();
    spared = new boolean[circuit.gates()];
    isReached = new boolean[circuit.gates()];
  }

  /** Starts with no failure, never fails the excluded, and returns whether it got to the end. */
  boolean walk(int node, int[] excluded, Visitor visitor) {
    target = node;
    stopped = false;
    spare(excluded, true);
    Deque<Fork> forks = new ArrayDeque<>();
    forks.push(new Fork(visitor.visit(), startMark));
    while (!forks.isEmpty()) {
      Fork fork = forks.element();
      failed.truncate(forks.size() - 1);
      stopped |= budget.isSpent();
      if (stopped || fork.next == fork.branches.length) {
        spare(forks.pop().branches, false);
      } else {
        fail(fork.branches[fork.next++], fork.mark);
        forks.push(new Fork(visitor.visit(), cascade.mark()));
      }
    }
    cascade.undo(startMark);
    spare(excluded, false);
    return !stopped;
  }

  /** Ends the walk early. */
  void stop() {
    stopped = true;
  }

  /** The current set, in the order of the branches taken. */
  IntList failed() {
    return failed;
  }

  boolean isTargetUp() {
    return cascade.isUp(target);
  }

  /** Whether more failures can only do the target harm. */
  boolean isMonotone() {
    return !circuit.nonMonotone().get(target);
  }

  /** The candidates of which one must fail for the target's fate to change. */
  int[] branches() {
    IntList branches = new IntList();
    Adjacency inputs = circuit.inputs();
    boolean monotone = isMonotone();
    reach(target);
    for (int i = 0; i < reached.size(); i++) {
      int gate = reached.get(i);
      if (circuit.components().get(gate) && !spared[gate] && candidates.test(gate)) {
        branches.add(gate);
      }
      budget.spend(inputs.degree(gate) + 1);
      if (monotone) {
        reachEnoughInputs(gate);
      } else {
        for (int edge = inputs.start(gate); edge < inputs.end(gate); edge++) {
          reach(inputs.target(edge));
        }
      }
    }
    while (!reached.isEmpty()) {
      isReached[reached.removeLast()] = false;
    }
    return branches.toArray();
  }

  /**
   * How many more failures the target certainly needs to go down: one from each disjoint support.
   *
   * @param support the current {@link #branches()}
   * @param enough counting stops once it has passed this
   */
  int failuresNeeded(int[] support, int enough) {
    if (support.length == 0) {
      return INVULNERABLE;
    }
    int mark = cascade.mark();
    int needed = 1;
    int[] next = support;
    while (needed <= enough && isMonotone()) {
      Arrays.stream(next).forEach(cascade::fail);
      cascade.settle();
      if (!isTargetUp()) {
        break;
      }
      next = branches();
      needed = next.length == 0 ? INVULNERABLE : needed + 1;
    }
    cascade.undo(mark);
    budget.spend(cascade.takeWork());
    return needed;
  }

  /** Prefers inputs that are in the support already, and then those that cannot fail here. */
  private void reachEnoughInputs(int gate) {
    Adjacency inputs = circuit.inputs();
    int missing = circuit.thresholds()[gate];
    for (int edge = inputs.start(gate); edge < inputs.end(gate); edge++) {
      missing -= isReached[inputs.target(edge)] ? 1 : 0;
    }
    for (int pass = 0; pass < 2; pass++) {
      for (int edge = inputs.start(gate); edge < inputs.end(gate) && missing > 0; edge++) {
        int input = inputs.target(edge);
        if (!isReached[input] && cascade.isUp(input) && (pass == 1 || spared[input])) {
          reach(input);
          missing--;
        }
      }
    }
  }

  private void reach(int gate) {
    if (!isReached[gate]) {
      isReached[gate] = true;
      reached.add(gate);
    }
  }

  private void fail(int component, int mark) {
    spared[component] = true;
    failed.add(component);
    if (isMonotone()) {
      cascade.undo(mark);
      cascade.fail(component);
    } else {
      // Under "not" the order matters, and a set fails all at once.
      cascade.undo(startMark);
      failed.stream().forEach(cascade::fail);
    }
    cascade.settle();
    budget.spend(cascade.takeWork() + 8);
  }

  private void spare(int[] components, boolean value) {
    for (int component : components) {
      spared[component] = value;
    }
  }

  /** A place in the tree whose branches are being taken. */
  private static final class Fork {
    final int[] branches;
    final int mark;
    int next;

    Fork(int[] branches, int mark) {
      this.branches = branches;
      this.mark = mark;
    }
  }
}
