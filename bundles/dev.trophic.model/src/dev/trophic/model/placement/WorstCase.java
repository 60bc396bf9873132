package dev.trophic.model.placement;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.trophic.model.Component;
import dev.trophic.model.Hosting;
import dev.trophic.model.Reference;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Lowering;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.Requirement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Gives each scheduled component, for any failed hosts, the fewest survivors that its rules allow.
 * In a model without {@code not}, what is up under this is up in every placement. The converse
 * holds only if it {@link #isExact is exact}.
 */
public final class WorstCase implements Lowering.Scheduling {
  final PlacementProblem problem;
  final PlacedReplicas placed;

  private final Set<Instance> named;
  private final Map<ScheduledComponent, Boolean> simple = new ConcurrentHashMap<>();

  private final Map<List<Integer>, Requirement> intact = new HashMap<>();

  /**
   * Prepares the requirements.
   *
   * @param observed parts that are asked about, beside those that the model names
   */
  public WorstCase(PlacementProblem problem, Set<Instance> observed) {
    this.problem = problem;
    placed = new PlacedReplicas(problem);
    named = new HashSet<>(observed);
    if (!problem.isEmpty()) {
      for (Reference each :
          Parts.within(problem.workloads.get(0).component().eContainer(), Reference.class)) {
        named.addAll(
            each.eContainer() instanceof Hosting && Placement.isScheduled(each.getPart())
                ? Instance.of(each).expand()
                : List.of(Instance.of(each)));
      }
    }
    named.removeIf(each -> each.replica() == 0 || !Placement.isScheduled(each.part()));
  }

  /** Whether anything tells a component's replicas apart. */
  boolean namesReplicas(ScheduledComponent workload) {
    return !named.isEmpty()
        && Instance.of(workload.component()).expand().stream().anyMatch(named::contains);
  }

  /** Whether anything tells a scheduled component's replicas apart. */
  public boolean namesReplicas(Component component) {
    return namesReplicas(problem.workload(component));
  }

  /** Whether a component may have a pending replica, for all that is proved. */
  public boolean mayBePending(Component component) {
    return placed.of(problem.workload(component)) < Instance.of(component).size();
  }

  /** Whether each set of failures has a placement in which all of this happens at once. */
  public boolean isExact() {
    return named.isEmpty()
        && problem.workloads.stream()
            .allMatch(each -> isSimple(each) && !mayBePending(each.component()));
  }

  /** Whether at most one rule bears on a workload, and nothing else does. */
  boolean isSimple(ScheduledComponent workload) {
    return simple.computeIfAbsent(
        placed.alike(workload),
        each ->
            each.links().isEmpty()
                && each.limits().size() <= 1
                && !contends(each)
                && each.limits().stream()
                    .allMatch(
                        limit ->
                            IntStream.of(each.hosts())
                                .allMatch(host -> limit.domain()[host] >= 0)));
  }

  boolean contends(ScheduledComponent workload) {
    return workload.needsRoom()
        && IntStream.of(workload.hosts()).anyMatch(placed.blocking::isContended);
  }

  /**
   * A replica that is named may be the one that is hit. Others are only counted, by {@link #share}.
   */
  @Override
  public Optional<Requirement> host(Instance replica) {
    if (replica.replica() > 0 && !named.contains(replica)) {
      return Optional.empty();
    }
    Component component = (Component) replica.part();
    return Optional.of(
        mayBePending(component) ? Requirement.NEVER : intact(problem.workload(component).hosts()));
  }

  /** Each rule gives a lower bound on the survivors, and any of them will do. */
  @Override
  public Optional<Requirement> share(Component component, int count) {
    ScheduledComponent workload = problem.workload(component);
    if (placed.of(workload) < count) {
      return Optional.of(Requirement.NEVER);
    }
    List<Requirement> bounds = new ArrayList<>();
    for (ScheduledComponent.Limit limit : workload.limits()) {
      List<int[]> domains = limit.groups(workload.hosts());
      bounds.add(
          limit.skew() > 0 && domains.size() == limit.domains()
              ? spread(workload, limit, domains, count)
              : capped(
                  workload,
                  domains,
                  hosts ->
                      limit.domain()[hosts[0]] < 0
                          ? problem.most(workload, hosts[0])
                          : Math.max(1, limit.skew()),
                  count));
    }
    if (bounds.isEmpty() || contends(workload)) {
      bounds.add(
          capped(
              workload,
              IntStream.of(workload.hosts()).mapToObj(host -> new int[] {host}).toList(),
              hosts -> problem.most(workload, hosts[0]),
              count));
    }
    return Optional.of(Requirement.atLeast(1, bounds));
  }

  /**
   * Each group with a failed host costs as many replicas as it can have, and each failed replica
   * one more.
   */
  private Requirement capped(
      ScheduledComponent workload, List<int[]> groups, ToIntFunction<int[]> most, int count) {
    int spare = placed.of(workload) - count;
    if (groups.stream().allMatch(group -> most.applyAsInt(group) > spare)) {
      return Requirement.all(List.of(intact(workload.hosts()), allBut(spare, replicas(workload))));
    }
    List<Requirement> votes = new ArrayList<>(replicas(workload));
    groups.forEach(
        group ->
            votes.addAll(
                Collections.nCopies(Math.min(spare + 1, most.applyAsInt(group)), intact(group))));
    return allBut(spare, votes);
  }

  private Requirement spread(
      ScheduledComponent workload, ScheduledComponent.Limit limit, List<int[]> groups, int count) {
    List<Requirement> domains = List.copyOf(Lists.transform(groups, this::intact));
    List<Requirement> replicas = replicas(workload);
    List<Requirement> ways = new ArrayList<>();
    for (int hit = 0; hit < domains.size(); hit++) {
      int spare = limit.fewestOutside(hit, placed.of(workload)) - count;
      if (spare < 0) {
        break;
      }
      ways.add(Requirement.all(List.of(allBut(hit, domains), allBut(spare, replicas))));
    }
    return Requirement.atLeast(1, ways);
  }

  private static Requirement allBut(int spare, List<Requirement> operands) {
    return Requirement.atLeast(operands.size() - spare, operands);
  }

  private static List<Requirement> replicas(ScheduledComponent workload) {
    return List.copyOf(
        Lists.transform(Instance.of(workload.component()).expand(), Requirement.Up::new));
  }

  private Requirement intact(int[] hosts) {
    return intact.computeIfAbsent(
        Ints.asList(hosts),
        key ->
            Requirement.all(
                key.stream()
                    .<Requirement>map(host -> new Requirement.Up(problem.hosts.get(host)))
                    .toList()));
  }
}
