package dev.trophic.engine;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The probability that some nodes are up, when each repairable component is down independently.
 * Exact where a decision diagram fits the budget, and otherwise between bounds that certainly hold.
 * Not thread-safe.
 */
public final class Availability {
  /** About a second for each of the two methods. */
  public static final long BUDGET = 200_000_000;

  private static final String TASK = "computing availability";

  private final Topology topology;
  private final List<Integer> nodes;
  private final long budget;
  private final Monitor monitor;
  private final Budget explaining;
  private @Nullable Map<Integer, ExactDowntime> exact;
  private long work;

  /**
   * Prepares the questions about some nodes.
   *
   * @param budget such as {@link #BUDGET}
   */
  public Availability(Topology topology, List<Integer> nodes, long budget, Monitor monitor) {
    this.topology = topology;
    this.nodes = List.copyOf(nodes);
    this.budget = budget;
    this.monitor = monitor;
    explaining = new Budget(TASK, budget, monitor);
  }

  /**
   * For each node in order, its value, or bounds that are tightened until {@code enough} accepts
   * them.
   */
  public Map<Integer, Interval> bounds(Predicate<Interval> enough) {
    List<Integer> rest = nodes.stream().filter(node -> !exact().containsKey(node)).toList();
    Budget bounding = new Budget(TASK, budget, monitor);
    Map<Integer, Interval> found =
        rest.isEmpty()
            ? new HashMap<>()
            : new AvailabilityBounds(topology, bounding).of(rest, enough);
    work += bounding.spent();
    exact()
        .forEach(
            (node, downtime) ->
                found.put(node, Interval.exactly(Math.max(0, 1 - downtime.of(node)))));
    Map<Integer, Interval> ordered = new LinkedHashMap<>();
    nodes.forEach(node -> ordered.put(node, Objects.requireNonNull(found.get(node))));
    return ordered;
  }

  /**
   * For each component that costs a node any time, the fraction of its downtime that would go if
   * that component never failed. Empty without a decision diagram, or once the budget is spent.
   */
  public Map<Integer, Double> shares(int node) {
    ExactDowntime downtime = exact().get(node);
    if (downtime == null || explaining.isSpent()) {
      return Map.of();
    }
    Map<Integer, Double> shares = downtime.savings(node, explaining);
    shares.values().removeIf(saving -> saving <= 0);
    shares.replaceAll((component, saving) -> saving / downtime.of(node));
    return shares;
  }

  /** The work done so far, in the units of the budget. */
  public long work() {
    return work;
  }

  private Map<Integer, ExactDowntime> exact() {
    Map<Integer, ExactDowntime> known = exact;
    if (known == null) {
      known = new HashMap<>();
      StrongComponents cycles = new StrongComponents(topology.circuit().inputs());
      long start = work;
      // One node that is out of reach need not spoil the others.
      if (!solve(nodes, cycles, budget / 2, known) && nodes.size() > 1) {
        for (int next = 0; next < nodes.size() && work - start < budget; next++) {
          solve(List.of(nodes.get(next)), cycles, budget / Math.min(2 * nodes.size(), 32), known);
        }
      }
      exact = known;
    }
    return known;
  }

  private boolean solve(
      List<Integer> targets,
      StrongComponents cycles,
      long limit,
      Map<Integer, ExactDowntime> solved) {
    Budget attempt = new Budget(TASK, limit, monitor);
    try {
      ExactDowntime downtime =
          new ExactDowntime(topology, new SymbolicCascade(topology, cycles, targets, attempt));
      targets.forEach(node -> solved.put(node, downtime));
      return true;
    } catch (DecisionDiagrams.Overflow tooLarge) {
      return false;
    } finally {
      work += attempt.spent();
    }
  }
}
