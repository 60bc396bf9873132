package dev.trophic.engine.cuts;

import dev.trophic.engine.circuit.Adjacency;
import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.Cascade;
import dev.trophic.engine.circuit.Circuit;
import dev.trophic.engine.circuit.IntList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * Walks the sets of failures that matter to one target, each set once.
 *
 * <p>While the target is up it has a <em>support</em>: candidates that keep it up as long as none
 * of them fails. So the walk branches on which of them is the first to fail, and keeps up the
 * earlier ones in that branch. Under {@code not}, every candidate that the target depends on is a
 * branch.
 */
public final class FailureTree {
  public static final int[] NO_BRANCHES = {};
  static final int CANNOT_FAIL = Integer.MAX_VALUE;

  private final Circuit circuit;
  private final Cascade cascade;
  private final Budget budget;
  private final int startMark;
  private final IntPredicate candidates;
  private final boolean[] keptUp;
  private final IntList failed = new IntList();
  private final IntList reached = new IntList();
  private final boolean[] isReached;
  private int target;
  private boolean stopped;

  public FailureTree(Circuit circuit, IntPredicate candidates, Budget budget) {
    this.circuit = circuit;
    this.candidates = candidates;
    this.budget = budget;
    cascade = Cascade.of(circuit);
    startMark = cascade.mark();
    keptUp = new boolean[circuit.gates()];
    isReached = new boolean[circuit.gates()];
  }

  /**
   * Starts with no failure, never fails the excluded, and returns whether it got to the end. At
   * each set, the visitor returns {@link #branches()} or {@link #NO_BRANCHES}.
   */
  public boolean walk(int node, int[] excluded, Supplier<int[]> visitor) {
    target = node;
    stopped = false;
    keepUp(excluded, true);
    Deque<BranchPoint> points = new ArrayDeque<>();
    points.push(new BranchPoint(visitor.get(), startMark));
    while (!points.isEmpty()) {
      BranchPoint point = points.element();
      failed.truncate(points.size() - 1);
      stopped |= budget.isSpent();
      if (stopped || point.next == point.branches.length) {
        keepUp(points.pop().branches, false);
      } else {
        fail(point.branches[point.next++], point.mark);
        points.push(new BranchPoint(visitor.get(), cascade.mark()));
      }
    }
    cascade.undo(startMark);
    keepUp(excluded, false);
    return !stopped;
  }

  /** Ends the walk early. */
  void stop() {
    stopped = true;
  }

  /** The current set, in the order of the branches taken. */
  public IntList failed() {
    return failed;
  }

  public boolean isTargetUp() {
    return cascade.isUp(target);
  }

  /** Whether more failures can never bring the target back up. */
  public boolean isMonotone() {
    return !circuit.nonMonotone().get(target);
  }

  /** The candidates of which one must fail for the target's state to change. */
  public int[] branches() {
    IntList branches = new IntList();
    Adjacency inputs = circuit.inputs();
    boolean monotone = isMonotone();
    reach(target);
    for (int i = 0; i < reached.size(); i++) {
      int gate = reached.get(i);
      if (circuit.components().get(gate) && !keptUp[gate] && candidates.test(gate)) {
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
      return CANNOT_FAIL;
    }
    int mark = cascade.mark();
    int needed = 1;
    int[] next = support;
    while (needed <= enough && isMonotone()) {
      for (int component : next) {
        cascade.fail(component);
      }
      cascade.settle();
      if (!isTargetUp()) {
        break;
      }
      next = branches();
      needed = next.length == 0 ? CANNOT_FAIL : needed + 1;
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
        if (!isReached[input] && cascade.isUp(input) && (pass == 1 || keptUp[input])) {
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
    keptUp[component] = true;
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

  private void keepUp(int[] components, boolean value) {
    for (int component : components) {
      keptUp[component] = value;
    }
  }

  /** A place in the tree whose branches are being taken. */
  private static final class BranchPoint {
    final int[] branches;
    final int mark;
    int next;

    BranchPoint(int[] branches, int mark) {
      this.branches = branches;
      this.mark = mark;
    }
  }
}
