package dev.trophic.model.placement;

import com.google.common.primitives.Ints;
import dev.trophic.model.Component;
import dev.trophic.model.PlacementRule;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Lowering;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Requirement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One placement: a host for each scheduled replica that is not pending. Its finder builds it, and
 * then leaves it alone.
 */
public final class Assignment implements Lowering.Scheduling {
  static final int PENDING = -1;

  /** By workload and replica. */
  final int[][] seats;

  private final PlacementProblem problem;
  private final double[][] used;

  /** By workload, for each key's domains: how many replicas stand in each that has any. */
  private final Map<Integer, Map<int[], Map<Integer, Integer>>> counts = new HashMap<>();

  /** The placement whose rows this one shares until it changes them. */
  private final @Nullable Assignment original;

  /** Begins with every replica pending. */
  Assignment(PlacementProblem problem) {
    this.problem = problem;
    original = null;
    seats = new int[problem.workloads.size()][];
    for (ScheduledComponent each : problem.workloads) {
      seats[each.index()] = new int[each.replicas()];
      Arrays.fill(seats[each.index()], PENDING);
    }
    used = new double[problem.room.length][];
    Arrays.setAll(used, host -> new double[problem.room[host].length]);
  }

  /** A copy, which costs little until it is changed. */
  Assignment(Assignment original) {
    this.original = original;
    problem = original.problem;
    seats = original.seats.clone();
    used = original.used.clone();
  }

  /**
   * The placement that has these replicas on these hosts, and any other pending, if the rules allow
   * it.
   */
  public static Optional<Assignment> of(PlacementProblem problem, Map<String, String> hosts) {
    Assignment assignment = new Assignment(problem);
    for (ScheduledComponent workload : problem.workloads) {
      for (int replica = 0; replica < workload.replicas(); replica++) {
        String name = hosts.get(workload.replica(replica));
        OptionalInt host =
            IntStream.of(workload.hosts())
                .filter(each -> problem.hosts.get(each).name().equals(name))
                .findFirst();
        if (name != null
            && (host.isEmpty() || assignment.conflict(workload, host.getAsInt()) != null)) {
          return Optional.empty();
        }
        assignment.seat(workload, replica, host.orElse(PENDING));
      }
    }
    return Optional.of(assignment)
        .filter(each -> problem.workloads.stream().allMatch(each::isSettled));
  }

  @Override
  public Optional<Requirement> host(Instance replica) {
    return Optional.of(
        hostOf(replica).<Requirement>map(Requirement.Up::new).orElse(Requirement.NEVER));
  }

  /** Empty for a pending replica. */
  public Optional<Instance> hostOf(Instance replica) {
    int host = seats[problem.workload(replica.part()).index()][Math.max(0, replica.replica() - 1)];
    return host == PENDING ? Optional.empty() : Optional.of(problem.hosts.get(host));
  }

  /** The replicas that are pending, or whose host is down. */
  public List<Instance> lost(Predicate<Instance> down) {
    boolean[] isDown = problem.test(down);
    List<Instance> lost = new ArrayList<>();
    for (ScheduledComponent each : problem.workloads) {
      for (int replica = 0; replica < each.replicas(); replica++) {
        int host = seats[each.index()][replica];
        if (host == PENDING || isDown[host]) {
          lost.add(Instance.of(each.component()).member(replica));
        }
      }
    }
    return lost;
  }

  /**
   * Equal for two placements that differ only in which replica of a component is which.
   *
   * @param distinct the components for which that matters
   */
  public List<List<Integer>> shape(Predicate<Component> distinct) {
    List<List<Integer>> shape = new ArrayList<>();
    for (ScheduledComponent each : problem.workloads) {
      int[] hosts = seats[each.index()].clone();
      if (!distinct.test(each.component())) {
        Arrays.sort(hosts);
      }
      shape.add(Ints.asList(hosts));
    }
    return shape;
  }

  /** Each scheduled replica, in the order of declaration. */
  public List<Instance> replicas() {
    List<Instance> replicas = new ArrayList<>();
    problem.workloads.forEach(each -> replicas.addAll(Instance.of(each.component()).expand()));
    return replicas;
  }

  /**
   * The rule that keeps a component's pending replicas off its hosts: the one that rules out most.
   */
  public String refusal(Component component) {
    ScheduledComponent workload = problem.workload(component);
    return IntStream.of(workload.hosts())
        .mapToObj(host -> obstacle(workload, host))
        .map(each -> describe(each, component))
        .collect(
            Collectors.groupingBy(Function.identity(), LinkedHashMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElseGet(() -> describe(workload.refusal(), component));
  }

  private static String describe(@Nullable EObject obstacle, Component component) {
    return obstacle instanceof PlacementRule rule
        ? Notation.of(rule)
        : Clause.TAKES.text(component, link -> "").orElse("");
  }

  void seat(ScheduledComponent workload, int replica, int host) {
    Assignment shared = original;
    if (shared != null && shared.seats[workload.index()] == seats[workload.index()]) {
      seats[workload.index()] = seats[workload.index()].clone();
    }
    book(workload, seats[workload.index()][replica], -1);
    seats[workload.index()][replica] = host;
    book(workload, host, 1);
  }

  private void book(ScheduledComponent workload, int host, int change) {
    if (host != PENDING) {
      used[host] = original == null ? used[host] : used[host].clone();
      for (int resource = 0; resource < used[host].length; resource++) {
        used[host][resource] += change * workload.takes()[resource];
      }
      for (Map.Entry<int[], Map<Integer, Integer>> each :
          counts.getOrDefault(workload.index(), Map.of()).entrySet()) {
        int domain = each.getKey()[host];
        if (each.getValue().merge(domain, change, Integer::sum) == 0) {
          each.getValue().remove(domain);
        }
      }
    }
  }

  /** Whether a scheduler could put one more replica on a host. */
  boolean canTake(ScheduledComponent workload, int host) {
    return obstacle(workload, host) == null;
  }

  /**
   * A rule or the component that lacks room, if a scheduler could not put one more replica on a
   * host.
   */
  @Nullable
  EObject obstacle(ScheduledComponent workload, int host) {
    EObject conflict = conflict(workload, host);
    if (conflict != null) {
      return conflict;
    }
    for (ScheduledComponent.Limit limit : workload.limits()) {
      if (limit.skew() > 0
          && count(workload.index(), limit.domain(), host) - fewest(workload, limit)
              >= limit.skew()) {
        return limit.rule();
      }
    }
    for (ScheduledComponent.Link link : workload.links()) {
      if (link.together()
          && link.other() != workload.index()
          && count(link.other(), link.domain(), host) == 0) {
        return link.rule();
      }
    }
    return null;
  }

  /** Like {@link #obstacle}, for those that no further replica can lift. */
  @Nullable
  EObject conflict(ScheduledComponent workload, int host) {
    for (ScheduledComponent.Limit limit : workload.limits()) {
      if (count(workload.index(), limit.domain(), host) >= limit.most(workload.replicas())) {
        return limit.rule();
      }
    }
    for (ScheduledComponent.Link link : workload.links()) {
      boolean there = count(link.other(), link.domain(), host) > 0;
      if (link.together()
          ? link.other() == workload.index()
              && !there
              && !counts(link.other(), link.domain()).isEmpty()
          : there) {
        return link.rule();
      }
    }
    for (int resource = 0; resource < used[host].length; resource++) {
      if (used[host][resource] + workload.takes()[resource] > problem.room[host][resource]) {
        return workload.component();
      }
    }
    return null;
  }

  boolean isSpread(ScheduledComponent workload) {
    return workload.limits().stream()
        .filter(limit -> limit.skew() > 0)
        .allMatch(
            limit ->
                counts(workload.index(), limit.domain()).values().stream()
                    .allMatch(count -> count - fewest(workload, limit) <= limit.skew()));
  }

  /**
   * Whether replicas that are in no conflict obey their other rules, and are pending only for want
   * of a host.
   */
  boolean isSettled(ScheduledComponent workload) {
    int[] own = seats[workload.index()];
    return isSpread(workload)
        && workload.links().stream()
            .filter(ScheduledComponent.Link::together)
            .allMatch(
                link ->
                    IntStream.of(own)
                        .allMatch(
                            host ->
                                host == PENDING || count(link.other(), link.domain(), host) > 0))
        && (IntStream.of(own).noneMatch(host -> host == PENDING)
            || IntStream.of(workload.hosts()).noneMatch(host -> canTake(workload, host)));
  }

  /** How many replicas of a workload stand in the domain of a host. */
  int count(int workload, int[] domain, int host) {
    return domain[host] < 0 ? 0 : counts(workload, domain).getOrDefault(domain[host], 0);
  }

  private int fewest(ScheduledComponent workload, ScheduledComponent.Limit limit) {
    Map<Integer, Integer> all = counts(workload.index(), limit.domain());
    return all.size() < limit.domains() ? 0 : Collections.min(all.values());
  }

  private Map<Integer, Integer> counts(int workload, int[] domain) {
    Map<int[], Map<Integer, Integer>> byKey =
        counts.computeIfAbsent(workload, key -> new IdentityHashMap<>(2));
    Map<Integer, Integer> known = byKey.get(domain);
    if (known == null) {
      known = new HashMap<>();
      for (int host : seats[workload]) {
        if (host != PENDING) {
          known.merge(domain[host], 1, Integer::sum);
        }
      }
      byKey.put(domain, known);
    }
    return known;
  }
}
