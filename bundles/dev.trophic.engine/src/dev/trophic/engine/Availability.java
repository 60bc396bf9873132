package dev.trophic.engine;

import dev.trophic.engine.availability.AvailabilityBounds;
import dev.trophic.engine.availability.ExactDowntime;
import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.IndexedTopology;
import dev.trophic.engine.circuit.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The probability that some nodes are up, when each component that has both mean times is down by
 * itself, independently, for {@code mttr / (mttf + mttr)} of the time. The others never fail. Exact
 * where a decision diagram fits the budget, and otherwise between bounds that certainly hold. Not
 * thread-safe.
 */
public final class Availability {
  /** About a second for each of the two methods. */
  static final long BUDGET = 200_000_000;

  /** Bounds are close enough once they fix the downtime to this fraction of itself. */
  private static final double PRECISION = 1e-3;

  /** Shares that differ by rounding error alone are ties. */
  private static final double TIE_SCALE = 1e12;

  /** What a listed share costs, in the budget's units; this bounds the output. */
  private static final long SHARE_COST = 16;

  private static final String TASK = "computing availability";

  private record Share(String component, double fraction) {
    int order(Share other) {
      int order =
          Double.compare(Math.rint(other.fraction * TIE_SCALE), Math.rint(fraction * TIE_SCALE));
      return order != 0 ? order : NaturalOrder.compare(component, other.component);
    }
  }

  private final IndexedTopology topology;
  private final List<Integer> nodes;
  private final Set<String> asked;
  private final long budget;
  private final Monitor monitor;
  private final Budget explaining;
  private final Map<String, Map<String, Double>> explained = new HashMap<>();
  private @Nullable Map<Integer, ExactDowntime.Solution> exact;
  private long work;

  /** Prepares the questions about some nodes, and computes nothing yet. */
  public Availability(Topology topology, Collection<String> nodes, Monitor monitor) {
    this(topology, nodes, BUDGET, monitor);
  }

  Availability(Topology topology, Collection<String> nodes, long budget, Monitor monitor) {
    this.topology = topology.indexed;
    this.nodes = this.topology.names().numbers(nodes);
    asked = Set.copyOf(nodes);
    this.budget = budget;
    this.monitor = monitor;
    explaining = new Budget(TASK, budget, monitor);
  }

  /**
   * For each node, by name, its exact value, or else bounds that fix its downtime to a thousandth
   * as far as the budget allows.
   */
  public Map<String, Interval> bounds() {
    return bounds(known -> known.upper() - known.lower() <= PRECISION * (1 - known.upper()));
  }

  /** Like {@link #bounds()}, but tightens each node's bounds until {@code enough} accepts them. */
  public Map<String, Interval> bounds(Predicate<Interval> enough) {
    List<Integer> rest = nodes.stream().filter(node -> !exact().containsKey(node)).toList();
    Budget bounding = new Budget(TASK, budget, monitor);
    Map<Integer, Interval> found =
        rest.isEmpty()
            ? new HashMap<>()
            : new AvailabilityBounds(topology, bounding).of(rest, enough);
    work += bounding.spent();
    exact().forEach((node, each) -> found.put(node, AvailabilityBounds.exactly(each.down())));
    Map<String, Interval> ordered = new LinkedHashMap<>();
    nodes.forEach(
        node -> ordered.put(topology.names().of(node), Objects.requireNonNull(found.get(node))));
    return Collections.unmodifiableMap(ordered);
  }

  /**
   * For each component that costs a node any time, the fraction of its downtime that would go if
   * that component never failed: the largest first, and then by name.
   *
   * @param node one of those that were given
   * @return nothing without a decision diagram, or once the budget is spent
   */
  public Optional<Map<String, Double>> shares(String node) {
    if (!asked.contains(node)) {
      throw new IllegalArgumentException("'" + node + "' is not among the given nodes");
    }
    Names names = topology.names();
    ExactDowntime.Solution downtime = exact().get(names.number(node));
    if (downtime == null || explaining.isSpent() || explained.containsKey(node)) {
      return Optional.ofNullable(explained.get(node));
    }
    List<Share> shares = new ArrayList<>();
    downtime
        .savings(explaining)
        .forEach(
            (component, saving) -> {
              if (saving > 0) {
                shares.add(new Share(names.of(component), saving / downtime.down()));
              }
            });
    explaining.spend(SHARE_COST * shares.size());
    shares.sort(Share::order);
    Map<String, Double> ordered = new LinkedHashMap<>();
    shares.forEach(each -> ordered.put(each.component(), each.fraction()));
    explained.put(node, Collections.unmodifiableMap(ordered));
    return Optional.ofNullable(explained.get(node));
  }

  /**
   * What the bounds have cost so far, where 1 is about a second. It is counted and not timed, so a
   * caller who limits a search of many topologies by it gets the same result on every machine.
   */
  public double work() {
    return (double) work / BUDGET;
  }

  private Map<Integer, ExactDowntime.Solution> exact() {
    Map<Integer, ExactDowntime.Solution> known = exact;
    if (known == null) {
      known = new HashMap<>();
      BitSet underNot = topology.circuit().nonMonotone();
      for (List<Integer> alike :
          nodes.stream().collect(Collectors.partitioningBy(underNot::get)).values()) {
        if (!alike.isEmpty()) {
          ExactDowntime downtime =
              new ExactDowntime(topology, alike, budget, limit -> new Budget(TASK, limit, monitor));
          known.putAll(downtime.solutions());
          work += downtime.work();
        }
      }
      exact = known;
    }
    return known;
  }
}
