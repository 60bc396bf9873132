package dev.trophic.model.placement;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.trophic.model.Component;
import dev.trophic.model.semantics.Instance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Goes through all placements, as far as a budget allows. Not thread-safe. */
public final class PlacementEnumerator {
  /** It recurses over the replicas that bear on each other. */
  private static final int MOST_REPLICAS = 500;

  private final WorstCase worstCase;
  private final PlacementProblem problem;
  private final Predicate<Component> distinct;
  private final LongPredicate spend;
  private final Assignment current;

  /** How many replicas each host has in the current placement. */
  private final int[] tenants;

  /**
   * Prepares to search.
   *
   * @param distinct whether it matters which replica of a component stands where, though the model
   *     names none
   * @param spend takes work, and tells whether the budget allows it
   */
  public PlacementEnumerator(
      WorstCase worstCase, Predicate<Component> distinct, LongPredicate spend) {
    this.worstCase = worstCase;
    this.distinct = distinct;
    this.spend = spend;
    problem = worstCase.problem;
    current = new Assignment(problem);
    tenants = new int[problem.hosts.size()];
  }

  /** All placements, unless there are more than so many or the budget ends. */
  public Optional<List<Assignment>> all(int most) {
    List<List<Map<ScheduledComponent, int[]>>> choices = new ArrayList<>();
    long product = 1;
    for (List<ScheduledComponent> cluster : clusters()) {
      List<Map<ScheduledComponent, int[]>> found = new ArrayList<>();
      long allowed = most / product;
      if (!new Search(
              cluster,
              host -> host,
              () -> found.add(seats(cluster, current)) && found.size() <= allowed)
          .run()) {
        return Optional.empty();
      }
      choices.add(found);
      product *= Math.max(1, found.size());
    }
    return Optional.of(Lists.cartesianProduct(choices).stream().map(this::join).toList());
  }

  /**
   * The placements that lose most replicas when some hosts are down, or fewest: any other loses a
   * subset, or a superset, of what one of these does. They are built as they are asked for.
   *
   * @param greedy is already extreme for each component that is simple
   */
  public Optional<List<Assignment>> extremes(
      Predicate<Instance> down, boolean most, Assignment greedy) {
    List<List<Map<ScheduledComponent, int[]>>> choices = new ArrayList<>();
    IntPredicate lost = host -> host == Assignment.PENDING || down.test(problem.hosts.get(host));
    long product = 1;
    for (List<ScheduledComponent> cluster : clusters()) {
      Map<BitSet, Map<ScheduledComponent, int[]>> front = new LinkedHashMap<>();
      if (cluster.size() == 1
          && worstCase.isSimple(cluster.get(0))
          && !worstCase.namesReplicas(cluster.get(0))) {
        front.put(new BitSet(), seats(cluster, greedy));
      } else if (!new Search(
              cluster, likeHosts(cluster, lost), () -> keep(cluster, lost, most, front))
          .run()) {
        return Optional.empty();
      }
      choices.add(List.copyOf(front.values()));
      product *= front.size();
      if (product > Integer.MAX_VALUE) {
        return Optional.empty();
      }
    }
    return Optional.of(Lists.transform(Lists.cartesianProduct(choices), this::join));
  }

  private boolean keep(
      List<ScheduledComponent> cluster,
      IntPredicate lost,
      boolean most,
      Map<BitSet, Map<ScheduledComponent, int[]>> front) {
    BitSet outcome = new BitSet();
    int start = 0;
    for (ScheduledComponent each : cluster) {
      int[] seats = current.seats[each.index()];
      int next = start;
      for (int replica = 0; replica < seats.length; replica++) {
        if (lost.test(seats[replica]) == most) {
          outcome.set(isOrdered(each) ? start + replica : next++);
        }
      }
      start += seats.length;
    }
    if (front.keySet().stream().noneMatch(other -> outcome.stream().allMatch(other::get))) {
      front.keySet().removeIf(other -> other.stream().allMatch(outcome::get));
      front.put(outcome, seats(cluster, current));
    }
    return true;
  }

  /** Numbers alike the hosts that nothing tells apart while they are empty. */
  private IntUnaryOperator likeHosts(List<ScheduledComponent> cluster, IntPredicate lost) {
    List<int[]> keys =
        cluster.stream()
            .flatMap(
                each ->
                    Stream.concat(
                        each.limits().stream().map(ScheduledComponent.Limit::domain),
                        each.links().stream().map(ScheduledComponent.Link::domain)))
            .distinct()
            .toList();
    List<List<Object>> traits = new ArrayList<>();
    for (int host = 0; host < problem.hosts.size(); host++) {
      traits.add(new ArrayList<>(List.of(lost.test(host), Doubles.asList(problem.room[host]))));
    }
    cluster.forEach(each -> IntStream.of(each.hosts()).forEach(host -> traits.get(host).add(each)));
    for (int[] key : keys) {
      Multiset<Integer> sizes = HashMultiset.create(Ints.asList(key));
      IntStream.range(0, key.length)
          .forEach(
              host ->
                  traits
                      .get(host)
                      .add(key[host] >= 0 && sizes.count(key[host]) == 1 ? "alone" : key[host]));
    }
    spend.test((long) traits.size() * (cluster.size() + keys.size()));
    Map<List<Object>, Integer> numbers = new HashMap<>();
    int[] kinds =
        traits.stream()
            .mapToInt(each -> numbers.computeIfAbsent(each, key -> numbers.size()))
            .toArray();
    return host -> kinds[host];
  }

  private boolean isOrdered(ScheduledComponent workload) {
    return worstCase.namesReplicas(workload) || distinct.test(workload.component());
  }

  private static Map<ScheduledComponent, int[]> seats(
      List<ScheduledComponent> cluster, Assignment placement) {
    Map<ScheduledComponent, int[]> seats = new LinkedHashMap<>();
    cluster.forEach(each -> seats.put(each, placement.seats[each.index()].clone()));
    return seats;
  }

  private Assignment join(List<Map<ScheduledComponent, int[]>> parts) {
    Assignment whole = new Assignment(problem);
    for (Map<ScheduledComponent, int[]> part : parts) {
      part.forEach(
          (workload, seats) -> {
            for (int replica = 0; replica < seats.length; replica++) {
              whole.seat(workload, replica, seats[replica]);
            }
          });
    }
    return whole;
  }

  /** The workloads that bear on each other, through a rule or the room of a host. */
  private Collection<List<ScheduledComponent>> clusters() {
    spend.test(problem.workloads.size());
    return problem.groups(
        (each, host) -> each.needsRoom() && worstCase.placed.blocking.isContended(host));
  }

  /** A depth-first search of one cluster. Its methods return whether to go on. */
  private final class Search {
    private final List<ScheduledComponent> cluster;
    private final IntUnaryOperator kind;
    private final BooleanSupplier visitor;

    Search(List<ScheduledComponent> cluster, IntUnaryOperator kind, BooleanSupplier visitor) {
      this.cluster = cluster;
      this.kind = kind;
      this.visitor = visitor;
    }

    boolean run() {
      return cluster.stream().mapToInt(ScheduledComponent::replicas).sum() <= MOST_REPLICAS
          && place(0, 0, 0, 0);
    }

    /**
     * Replicas that are alike take their hosts in order, from a position on, and are pending last.
     */
    private boolean place(int position, int replica, int from, int pending) {
      if (position == cluster.size()) {
        return spend.test(
                cluster.stream().mapToLong(each -> each.replicas() + each.hosts().length).sum())
            && (!cluster.stream().allMatch(current::isSettled) || visitor.getAsBoolean());
      }
      ScheduledComponent workload = cluster.get(position);
      if (replica == workload.replicas()) {
        return !current.isSpread(workload) || place(position + 1, 0, 0, 0);
      }
      return choose(position, replica, from, pending);
    }

    private boolean choose(int position, int replica, int from, int pending) {
      ScheduledComponent workload = cluster.get(position);
      int[] hosts = workload.hosts();
      int stride = isOrdered(workload) ? 0 : 1;
      boolean going = spend.test(1 + hosts.length - from);
      BitSet tried = new BitSet();
      for (int index = from; going && index < hosts.length; index++) {
        int host = hosts[index];
        if ((tenants[host] > 0 || !tried.get(kind.applyAsInt(host)))
            && current.conflict(workload, host) == null) {
          if (tenants[host] == 0) {
            tried.set(kind.applyAsInt(host));
          }
          going =
              tryHost(
                  workload,
                  replica,
                  host,
                  () -> place(position, replica + 1, stride * Ints.indexOf(hosts, host), pending));
        }
      }
      return going
          && (pending >= workload.replicas() - worstCase.placed.of(workload)
              || place(position, replica + 1, stride * hosts.length, pending + 1));
    }

    private boolean tryHost(
        ScheduledComponent workload, int replica, int host, BooleanSupplier rest) {
      current.seat(workload, replica, host);
      tenants[host]++;
      boolean going = rest.getAsBoolean();
      tenants[host]--;
      current.seat(workload, replica, Assignment.PENDING);
      return going;
    }
  }
}
