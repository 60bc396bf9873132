package dev.trophic.model.placement;

import dev.trophic.model.Component;
import dev.trophic.model.semantics.Instance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Builds placements as a scheduler does, one replica after another, but with an aim of its own. */
public final class GreedyScheduler {

  private final Assignment assignment;

  private GreedyScheduler(PlacementProblem problem) {

    assignment = new Assignment(problem);
  }

  /**
   * Puts as many replicas as it can on some hosts. For a component with at most one rule and room
   * enough, no placement has more there.
   *
   * @param first whether a component chooses before the others
   * @param liked whether a component is drawn to a host
   * @param offset for each component in turn, the position among its hosts from which it looks
   */
  public static Assignment place(
      PlacementProblem problem,
      Predicate<Component> first,
      BiPredicate<Component, Instance> liked,
      IntUnaryOperator offset) {
    GreedyScheduler scheduler = new GreedyScheduler(problem);
    List<ScheduledComponent> waiting = new ArrayList<>(problem.workloads);
    waiting.sort(Comparator.comparing(each -> !first.test(each.component())));
    // One that stands with another may have to wait for it.
    for (boolean progress = true; progress; ) {
      progress = false;
      for (ScheduledComponent each : waiting) {
        progress |=
            scheduler.place(
                each,
                host -> liked.test(each.component(), problem.hosts.get(host)),
                offset.applyAsInt(each.index()));
      }
    }
    return scheduler.assignment;
  }

  private boolean place(ScheduledComponent workload, IntPredicate liked, int offset) {
    boolean progress = false;
    for (int replica = 0; replica < workload.replicas(); replica++) {
      if (assignment.seats[workload.index()][replica] == Assignment.PENDING) {
        int host = choose(workload, liked, offset);
        if (host == Assignment.PENDING) {
          break;
        }
        assignment.seat(workload, replica, host);
        progress = true;
      }
    }
    return progress;
  }

  /** If no liked host will take it, the emptiest domain is the one that lets them take more. */
  private int choose(ScheduledComponent workload, IntPredicate liked, int offset) {
    int[] hosts = workload.hosts();
    int best = Assignment.PENDING;
    int fewest = Integer.MAX_VALUE;
    for (int step = 0; step < hosts.length; step++) {
      int host = hosts[Math.floorMod(offset + step, hosts.length)];
      boolean wanted = liked.test(host);
      if ((wanted || fewest > 0) && assignment.canTake(workload, host)) {
        if (wanted) {
          return host;
        }
        int there = 0;
        for (ScheduledComponent.Limit limit : workload.limits()) {
          there += limit.skew() > 0 ? assignment.count(workload.index(), limit.domain(), host) : 0;
        }
        best = there < fewest ? host : best;
        fewest = Math.min(fewest, there);
      }
    }
    return best;
  }

  /** A copy in which the replicas of the lowest rank are those that have a marked host, or none. */
  public static Assignment sorted(
      Assignment original,
      PlacementProblem problem,
      Predicate<Instance> marked,
      ToIntFunction<Instance> rank) {
    Assignment sorted = new Assignment(problem);
    for (ScheduledComponent workload : problem.workloads) {
      Instance whole = Instance.of(workload.component());
      List<Integer> hosts = new ArrayList<>();
      List<Integer> others = new ArrayList<>();
      long[] replicas = new long[workload.replicas()];
      for (int replica = 0; replica < replicas.length; replica++) {
        int host = original.seats[workload.index()][replica];
        (host == Assignment.PENDING || marked.test(problem.hosts.get(host)) ? hosts : others)
            .add(host);
        replicas[replica] = (long) rank.applyAsInt(whole.member(replica)) << 32 | replica;
      }
      hosts.addAll(others);
      Arrays.sort(replicas);
      for (int index = 0; index < replicas.length; index++) {
        sorted.seat(workload, (int) replicas[index], hosts.get(index));
      }
    }
    return sorted;
  }
}
