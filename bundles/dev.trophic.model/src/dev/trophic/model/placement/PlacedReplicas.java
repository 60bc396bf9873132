package dev.trophic.model.placement;

import com.google.common.graph.Traverser;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Proves how many replicas of a workload have a host in every placement. A replica is pending only
 * if each host refuses it, so the proof counts what the hosts that nothing can close must hold by
 * then.
 */
final class PlacedReplicas {
  final HostBlocking blocking;

  private final PlacementProblem problem;
  private final ScheduledComponent[] alike;
  private final Map<ScheduledComponent, Integer> known = new HashMap<>();

  PlacedReplicas(PlacementProblem problem) {
    this.problem = problem;
    blocking = new HostBlocking(problem);
    Map<List<Object>, ScheduledComponent> shapes = new HashMap<>();
    alike = new ScheduledComponent[problem.workloads.size()];
    for (ScheduledComponent each : problem.workloads) {
      boolean plain = each.links().isEmpty() && each.component().getPinned().isEmpty();
      alike[each.index()] = plain ? shapes.computeIfAbsent(each.shape(), key -> each) : each;
    }
    // What a workload stands with comes first. In a circle, one of them counts on nothing.
    Traverser.<ScheduledComponent>forGraph(
            each -> companions(each).map(link -> problem.workloads.get(link.other())).toList())
        .depthFirstPostOrder(problem.workloads)
        .forEach(each -> known.computeIfAbsent(alike(each), key -> among(key, key.hosts())));
  }

  /** The first workload that is proved to fare as this one does. */
  ScheduledComponent alike(ScheduledComponent workload) {
    return alike[workload.index()];
  }

  /** A lower bound. */
  int of(ScheduledComponent workload) {
    return known.getOrDefault(alike(workload), 0);
  }

  private static Stream<ScheduledComponent.Link> companions(ScheduledComponent workload) {
    return workload.links().stream().filter(ScheduledComponent.Link::together);
  }

  /** A lower bound, if a scheduler can use only some of the hosts. */
  int among(ScheduledComponent workload, int[] hosts) {
    List<ScheduledComponent.Link> links = companions(workload).toList();
    if (links.isEmpty()) {
      return prove(workload, hosts);
    }
    ScheduledComponent.Link link = links.get(0);
    ScheduledComponent other = problem.workloads.get(link.other());
    if (links.size() > 1 || other != workload && of(other) == 0) {
      return 0;
    }
    return IntStream.of(other.hosts())
        .map(host -> link.domain()[host])
        .distinct()
        .map(
            domain ->
                prove(
                    workload,
                    IntStream.of(hosts).filter(host -> link.domain()[host] == domain).toArray()))
        .min()
        .orElse(0);
  }

  /** Each count that is tried is proved by itself, so the bisection needs no monotony. */
  private int prove(ScheduledComponent workload, int[] hosts) {
    int proved = 0;
    int most = hosts.length == 0 ? 0 : workload.replicas();
    for (int count = most; proved < most; count = (proved + most + 1) / 2) {
      if (heldWhenFull(workload, count - 1, hosts) >= count) {
        proved = count;
      } else {
        most = count - 1;
      }
    }
    return proved;
  }

  /**
   * How many replicas the hosts hold at least once they take no more, if they hold at most so many.
   */
  private long heldWhenFull(ScheduledComponent workload, int placed, int[] hosts) {
    List<ScheduledComponent.Limit> limits =
        workload.limits().stream()
            .sorted(Comparator.comparingInt(limit -> limit.groups(hosts).size()))
            .toList();
    if (limits.isEmpty()
        || !IntStream.range(1, limits.size())
            .allMatch(index -> refines(limits.get(index), limits.get(index - 1), hosts))) {
      return blocking.closable(workload, placed, List.of(hosts)) > 0
          ? 0
          : limits.isEmpty() ? Long.MAX_VALUE : 1;
    }
    ScheduledComponent.Limit coarsest = limits.get(0);
    List<int[]> domains = coarsest.groups(hosts);
    long open = domains.size() - blocking.closable(workload, placed, domains);
    if (coarsest.skew() == 0) {
      return open;
    } else if (limits.size() == 1) {
      return open == coarsest.domains() ? Long.MAX_VALUE : open * coarsest.skew();
    }
    long each =
        limits.stream().skip(1).mapToInt(limit -> Math.max(1, limit.skew())).min().orElseThrow();
    long[] holds =
        domains.stream()
            .map(limits.get(1)::groups)
            .mapToLong(parts -> each * (parts.size() - blocking.closable(workload, placed, parts)))
            .toArray();
    long fewest =
        domains.size() < coarsest.domains() ? 0 : LongStream.of(holds).min().orElseThrow();
    return Math.max(
        open, LongStream.of(holds).map(count -> Math.min(count, fewest + coarsest.skew())).sum());
  }

  private static boolean refines(
      ScheduledComponent.Limit fine, ScheduledComponent.Limit coarse, int[] hosts) {
    return fine.groups(hosts).stream()
        .allMatch(group -> group.length == 1 || coarse.groups(group).size() == 1);
  }
}
