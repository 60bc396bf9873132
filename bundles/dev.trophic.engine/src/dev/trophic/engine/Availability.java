package dev.trophic.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Bounds the probability that a node is up, when each repairable component is down independently.
 * It adds up the likeliest sets of failures, and goes on to ever less likely ones until the bounds
 * meet, are good enough for the caller, or a budget is spent. Not thread-safe.
 */
public final class Availability {
  private static final long BUDGET = 200_000_000;

  private final Topology topology;
  private final Budget budget;
  private final FailureTree tree;

  /** All questions put to one instance share its budget. */
  public Availability(Topology topology, Monitor monitor) {
    this.topology = topology;
    budget = new Budget("bounding availability", BUDGET, monitor);
    tree = new FailureTree(topology.circuit(), topology::isRepairable, budget);
  }

  /** Bounds that certainly hold, tightened until {@code enough} accepts them. */
  public Interval of(int node, Predicate<Interval> enough) {
    Interval bounds = new Interval(0, 1);
    for (double cutOff = 1e-6; !budget.isSpent(); cutOff *= 1e-2) {
      Pass pass = new Pass(cutOff);
      if (tree.walk(node, FailureTree.NO_BRANCHES, pass) && !pass.cutShort) {
        return Interval.exactly(Math.max(0, 1 - pass.down));
      }
      double upper = Math.min(bounds.upper(), 1 - pass.down);
      bounds = new Interval(Math.min(upper, Math.max(bounds.lower(), pass.up)), upper);
      if (enough.test(bounds)) {
        break;
      }
    }
    return bounds;
  }

  /** One walk, which leaves out the branches that are less likely than its cut-off. */
  private final class Pass implements FailureTree.Visitor {
    private final double cutOff;

    /** For each depth, the probability of the branches that have not been taken yet. */
    private final List<Double> remaining = new ArrayList<>();

    private double up;
    private double down;
    private boolean cutShort;

    Pass(double cutOff) {
      this.cutOff = cutOff;
    }

    @Override
    public int[] visit() {
      double mass = enter();
      if (!tree.isTargetUp() && tree.isMonotone()) {
        down += mass;
        return FailureTree.NO_BRANCHES;
      }
      if (mass < cutOff) {
        cutShort = true;
        return FailureTree.NO_BRANCHES;
      }
      int[] branches = tree.branches();
      for (int component : branches) {
        mass *= 1 - topology.unavailability(component);
      }
      if (tree.isTargetUp()) {
        up += mass;
      } else {
        down += mass;
      }
      return branches;
    }

    /** The probability that the failed components are down, and the spared ones up. */
    private double enter() {
      int depth = tree.failed().size();
      double mass = 1;
      if (depth > 0) {
        double chance = topology.unavailability(tree.failed().last());
        mass = remaining.get(depth - 1) * chance;
        remaining.set(depth - 1, remaining.get(depth - 1) * (1 - chance));
      }
      remaining.subList(depth, remaining.size()).clear();
      remaining.add(mass);
      return mass;
    }
  }
}
