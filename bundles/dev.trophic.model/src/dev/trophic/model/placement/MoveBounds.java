package dev.trophic.model.placement;

import dev.trophic.model.Component;
import dev.trophic.model.PinRule;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Requirement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Proves how many replicas have a host that is up, whatever the placement and the moves. Not
 * thread-safe.
 */
public final class MoveBounds {
  /** What a new proof costs for each host and replica, against evaluating a gate. */
  private static final long COST_BEFORE_MOVES = 4;

  private static final long COST_AFTER_MOVES = 10;

  private final WorstCase worstCase;
  private final PlacementProblem problem;
  private final Map<List<Integer>, Requirement> shares = new HashMap<>();
  private final Map<ScheduledComponent, Map<BitSet, Integer>> unmoved = new HashMap<>();
  private final Map<ScheduledComponent, Map<BitSet, Integer>> moved = new HashMap<>();
  private final BitSet linked = new BitSet();
  private long work;

  public MoveBounds(WorstCase worstCase) {
    this.worstCase = worstCase;
    problem = worstCase.problem;
    for (ScheduledComponent each : problem.workloads) {
      each.links().forEach(link -> linked.set(link.other()));
    }
  }

  public WorstCase worstCase() {
    return worstCase;
  }

  /** What the proofs have cost since the last call, in gates evaluated. */
  public long takeWork() {
    long done = work;
    work = 0;
    return done;
  }

  /** Whether anything tells its replicas apart. */
  public boolean namesReplicas(Component component) {
    return worstCase.namesReplicas(component);
  }

  /** Whether the order of its moves, or the choice of hosts, can change who finds one. */
  public boolean choiceMatters(Component component) {
    ScheduledComponent workload = problem.workload(component);
    return !worstCase.isSimple(workload)
        || namesReplicas(component)
        || !component.getPinned().isEmpty() && !workload.limits().isEmpty()
        || linked.get(workload.index());
  }

  /**
   * Before any replica has moved.
   *
   * @param lost places in the list of its {@linkplain PlacementProblem#hosts hosts}, and then of
   *     its replicas: those that are down or have failed. The set must not change later.
   */
  public int beforeMoves(Component component, BitSet lost) {
    ScheduledComponent workload = worstCase.placed.alike(problem.workload(component));
    Map<BitSet, Integer> known = unmoved.computeIfAbsent(workload, key -> new HashMap<>());
    Integer count = known.get(lost);
    if (count == null) {
      List<Instance> all = new ArrayList<>(problem.hosts(workload.component()));
      all.addAll(Instance.of(workload.component()).expand());
      Set<Instance> gone = new HashSet<>();
      lost.stream().forEach(place -> gone.add(all.get(place)));
      count = beforeMoves(workload, each -> !gone.contains(each));
      work += COST_BEFORE_MOVES * all.size();
      known.put(lost, count);
    }
    return count;
  }

  private int beforeMoves(ScheduledComponent workload, Predicate<Instance> intact) {
    Component component = workload.component();
    int proved = 0;
    int most = workload.replicas();
    for (int count = most; proved < most; count = (proved + most + 1) / 2) {
      Requirement share =
          shares.computeIfAbsent(
              List.of(workload.index(), count),
              key -> worstCase.share(component, key.get(1)).orElseThrow());
      if (holds(share, intact)) {
        proved = count;
      } else {
        most = count - 1;
      }
    }
    return proved;
  }

  private static boolean holds(Requirement requirement, Predicate<Instance> intact) {
    if (requirement instanceof Requirement.AtLeast gate) {
      int missing = gate.count();
      for (Requirement operand : gate.operands()) {
        missing -= missing > 0 && holds(operand, intact) ? 1 : 0;
      }
      return missing <= 0;
    }
    return intact.test(((Requirement.Up) requirement).instance());
  }

  /**
   * Once the scheduler has moved all that it can. Lost hosts are given as for {@link #beforeMoves}.
   */
  public int afterMoves(Component component, BitSet lost) {
    ScheduledComponent workload = worstCase.placed.alike(problem.workload(component));
    Map<BitSet, Integer> known = moved.computeIfAbsent(workload, key -> new HashMap<>());
    Integer count = known.get(lost);
    if (count == null) {
      int[] hosts = workload.hosts();
      int[] up =
          IntStream.range(0, hosts.length)
              .filter(place -> !lost.get(place))
              .map(place -> hosts[place])
              .toArray();
      count = afterMoves(workload, up);
      work += COST_AFTER_MOVES * hosts.length;
      known.put(lost, count);
    }
    return count;
  }

  private int afterMoves(ScheduledComponent workload, int[] up) {
    List<PinRule> pins = workload.component().getPinned();
    List<ScheduledComponent.Link> companions =
        workload.links().stream().filter(ScheduledComponent.Link::together).toList();
    if (companions.stream()
        .anyMatch(
            link -> problem.workloads.get(link.other()).component().getMovesAfter() != null)) {
      return 0;
    } else if (pins.isEmpty()) {
      return worstCase.placed.among(workload, up);
    }
    boolean allReturn =
        pins.size() == 1
            && companions.isEmpty()
            && allReturn(workload, problem.domain(pins.get(0)), up);
    return allReturn ? worstCase.placed.of(workload) : 0;
  }

  /** Whether each domain can take back all the replicas that are pinned to it. */
  private boolean allReturn(ScheduledComponent workload, int[] pin, int[] up) {
    List<ScheduledComponent.Limit> others =
        workload.limits().stream().filter(limit -> limit.domain() != pin).toList();
    if (others.size() > 1
        || others.stream()
            .anyMatch(
                limit ->
                    limit.skew() > 0
                        || IntStream.of(workload.hosts())
                            .anyMatch(host -> !nests(limit.domain(), pin, host, workload)))) {
      return false;
    }
    int most =
        workload.limits().stream()
            .filter(limit -> limit.domain() == pin)
            .mapToInt(limit -> limit.most(workload.replicas()))
            .min()
            .orElse(workload.replicas());
    return IntStream.of(workload.hosts())
        .map(host -> pin[host])
        .distinct()
        .allMatch(
            domain -> {
              int[] hosts = IntStream.of(up).filter(host -> pin[host] == domain).toArray();
              List<int[]> groups = others.isEmpty() ? List.of(hosts) : others.get(0).groups(hosts);
              return domain >= 0
                  && hosts.length > 0
                  && groups.size()
                          - worstCase.placed.blocking.closable(
                              workload, workload.replicas() - 1, groups)
                      >= (others.isEmpty() ? 1 : most);
            });
  }

  /** Whether all hosts that share a fine domain with one also share its coarse one. */
  private static boolean nests(int[] fine, int[] coarse, int host, ScheduledComponent workload) {
    return IntStream.of(workload.hosts())
        .allMatch(other -> fine[other] != fine[host] || coarse[other] == coarse[host]);
  }
}
