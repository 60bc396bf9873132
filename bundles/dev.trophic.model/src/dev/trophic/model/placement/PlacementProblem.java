package dev.trophic.model.placement;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.trophic.model.AffinityRule;
import dev.trophic.model.Amount;
import dev.trophic.model.ApartRule;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.PlacementRule;
import dev.trophic.model.SpreadRule;
import dev.trophic.model.semantics.Hosts;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * All that a scheduler must heed in a valid deployment. Hosts, domains and resources are numbered.
 */
public final class PlacementProblem {
  final List<Instance> hosts = new ArrayList<>();
  final List<ScheduledComponent> workloads = new ArrayList<>();

  /** By host and resource, after what stands there for good. Infinite where nothing is offered. */
  final double[][] room;

  private final Map<Part, Integer> indices = new HashMap<>();
  private final Map<Instance, Integer> hostNumbers = new HashMap<>();
  private final Map<Instance, Integer> domainNumbers = new HashMap<>();
  private final Map<String, int[]> domains = new HashMap<>();
  private final Hosts chains = new Hosts();
  private final List<String> resources;

  public PlacementProblem(Deployment deployment) {
    List<Component> scheduled =
        deployment.getComponents().stream().filter(Placement::isScheduled).toList();
    Map<List<Instance>, int[]> listed = new HashMap<>();
    for (Component each : scheduled) {
      indices.put(each, indices.size());
      listed.computeIfAbsent(Placement.listedHosts(each), this::number);
    }
    resources =
        scheduled.stream()
            .flatMap(each -> each.getTakes().stream())
            .map(Amount::resource)
            .distinct()
            .toList();
    room =
        hosts.stream()
            .map(host -> sizes(((Component) host.part()).getOffers(), Double.POSITIVE_INFINITY))
            .toArray(double[][]::new);
    deployment.getComponents().stream()
        .filter(each -> !each.getTakes().isEmpty() && !Placement.isOpen(each) && !each.isStopped())
        .forEach(this::reserve);
    scheduled.forEach(
        each ->
            workloads.add(workload(each, requireNonNull(listed.get(Placement.listedHosts(each))))));
    workloads.forEach(this::link);
  }

  /** Whether a scheduler places nothing. */
  public boolean isEmpty() {
    return workloads.isEmpty();
  }

  ScheduledComponent workload(Part part) {
    return workloads.get(requireNonNull(indices.get(part)));
  }

  /** Those on which a replica of a scheduled component may stand. */
  public List<Instance> hosts(Component component) {
    return Lists.transform(Ints.asList(workload(component).hosts()), hosts::get);
  }

  int numberOf(Instance host) {
    return requireNonNull(hostNumbers.get(host));
  }

  /** The scheduled components, in groups that share no host and no rule. */
  public List<List<Component>> independentGroups() {
    return groups((each, host) -> true).stream()
        .map(group -> Lists.transform(group, ScheduledComponent::component))
        .toList();
  }

  /** Joins the workloads that share a rule, or a host that ties them both. */
  Collection<List<ScheduledComponent>> groups(BiPredicate<ScheduledComponent, Integer> ties) {
    int[] leaders = IntStream.range(0, workloads.size() + hosts.size()).toArray();
    for (ScheduledComponent each : workloads) {
      for (ScheduledComponent.Link link : each.links()) {
        leaders[leader(leaders, link.other())] = leader(leaders, each.index());
      }
      for (int host : each.hosts()) {
        if (ties.test(each, host)) {
          leaders[leader(leaders, workloads.size() + host)] = leader(leaders, each.index());
        }
      }
    }
    Map<Integer, List<ScheduledComponent>> groups = new LinkedHashMap<>();
    for (ScheduledComponent each : workloads) {
      groups.computeIfAbsent(leader(leaders, each.index()), key -> new ArrayList<>()).add(each);
    }
    return groups.values();
  }

  private static int leader(int[] leaders, int member) {
    int at = member;
    while (leaders[at] != at) {
      leaders[at] = leaders[leaders[at]];
      at = leaders[at];
    }
    return at;
  }

  /** The replicas times their hosts, over all components. */
  public long choices() {
    return workloads.stream().mapToLong(each -> (long) each.replicas() * each.hosts().length).sum();
  }

  /** By host. */
  boolean[] test(Predicate<Instance> property) {
    boolean[] results = new boolean[hosts.size()];
    for (int host = 0; host < results.length; host++) {
      results[host] = property.test(hosts.get(host));
    }
    return results;
  }

  /** The replicas of which every possible host is down. */
  public List<Instance> withoutHosts(Predicate<Instance> down) {
    boolean[] isDown = test(down);
    List<Instance> replicas = new ArrayList<>();
    for (ScheduledComponent each : workloads) {
      int lost = 0;
      while (lost < each.hosts().length && isDown[each.hosts()[lost]]) {
        lost++;
      }
      if (lost == each.hosts().length) {
        replicas.addAll(Instance.of(each.component()).expand());
      }
    }
    return replicas;
  }

  /** How many replicas a host has room for, if nothing else is scheduled. */
  int fitting(double[] takes, int host) {
    double most = Integer.MAX_VALUE;
    for (int resource = 0; resource < takes.length; resource++) {
      most = takes[resource] > 0 ? Math.min(most, room[host][resource] / takes[resource]) : most;
    }
    return (int) Math.max(0, most);
  }

  /** The most replicas of a workload that one of its hosts can get. */
  int most(ScheduledComponent workload, int host) {
    int most = Math.min(workload.replicas(), fitting(workload.takes(), host));
    for (ScheduledComponent.Limit limit : workload.limits()) {
      most = limit.domain()[host] < 0 ? most : Math.min(most, limit.most(workload.replicas()));
    }
    return most;
  }

  /** The hosts that the replicas which may stand there could overfill. */
  BitSet contendedHosts() {
    double[][] wanted = new double[hosts.size()][resources.size()];
    BitSet contended = new BitSet();
    for (ScheduledComponent each : workloads) {
      for (int host : each.needsRoom() ? each.hosts() : new int[0]) {
        // One more than fits is enough to tell.
        int count =
            Math.min(
                each.replicas(),
                most(each, host) + (most(each, host) == fitting(each.takes(), host) ? 1 : 0));
        for (int resource = 0; resource < resources.size(); resource++) {
          wanted[host][resource] += count * each.takes()[resource];
          contended.set(host, contended.get(host) || wanted[host][resource] > room[host][resource]);
        }
      }
    }
    return contended;
  }

  private int[] number(List<Instance> listed) {
    return listed.stream()
        .flatMap(each -> each.expand().stream())
        .distinct()
        .mapToInt(
            host ->
                hostNumbers.computeIfAbsent(
                    host,
                    key -> {
                      hosts.add(key);
                      return hosts.size() - 1;
                    }))
        .toArray();
  }

  private double[] sizes(List<Amount> amounts, double absent) {
    double[] sizes = new double[resources.size()];
    Arrays.fill(sizes, absent);
    for (Amount each : Lists.reverse(amounts)) {
      int resource = resources.indexOf(each.resource());
      if (resource >= 0) {
        sizes[resource] = each.size();
      }
    }
    return sizes;
  }

  private void reserve(Component tenant) {
    double[] takes = sizes(tenant.getTakes(), 0);
    for (Instance host : Placement.deal(tenant)) {
      Integer number = hostNumbers.get(host);
      for (int resource = 0; number != null && resource < takes.length; resource++) {
        room[number][resource] = Math.max(0, room[number][resource] - takes[resource]);
      }
    }
  }

  /** Those that have a domain for each spread. */
  private int[] keyed(Component component, int[] listed) {
    int[] keyed = listed;
    for (SpreadRule rule : component.getSpread()) {
      int[] domain = domain(rule);
      keyed = filter(keyed, host -> domain[host] >= 0);
    }
    return keyed;
  }

  private ScheduledComponent workload(Component component, int[] listed) {
    int[] keyed = keyed(component, listed);
    List<ScheduledComponent.Limit> limits = new ArrayList<>();
    for (ApartRule rule : component.getApart()) {
      if (rule.getOther() == null || rule.getOther().getPart() == component) {
        limits.add(new ScheduledComponent.Limit(rule, domain(rule), count(rule, keyed), 0));
      }
    }
    for (SpreadRule rule : component.getSpread()) {
      int counted = Math.max(1, Math.max(rule.getDomains(), count(rule, keyed)));
      limits.add(new ScheduledComponent.Limit(rule, domain(rule), counted, rule.getSkew()));
    }
    // Of two rules that keep a replica off a host, the coarser is to blame.
    limits.sort(Comparator.comparingInt(ScheduledComponent.Limit::domains));
    double[] takes = sizes(component.getTakes(), 0);
    int[] usable = filter(keyed, host -> !component.isStopped() && fitting(takes, host) > 0);
    PlacementRule refusal = keyed.length == 0 ? component.getSpread().get(0) : null;
    for (PlacementRule rule : Placement.rules(component)) {
      if (usable.length > 0) {
        usable = filter(usable, allowedBy(rule));
        refusal = rule;
      }
    }
    return new ScheduledComponent(
        workloads.size(),
        component,
        Instance.of(component).size(),
        usable,
        takes,
        limits,
        new ArrayList<>(),
        refusal);
  }

  private static int[] filter(int[] hosts, IntPredicate kept) {
    int[] some = new int[hosts.length];
    int size = 0;
    for (int host : hosts) {
      some[size] = host;
      size += kept.test(host) ? 1 : 0;
    }
    return size == hosts.length ? hosts : Arrays.copyOf(some, size);
  }

  /** A rule about something that stands still only rules out some hosts. */
  private IntPredicate allowedBy(PlacementRule rule) {
    Optional<Part> other = other(rule);
    if (other.isEmpty() || Placement.isScheduled(other.get())) {
      return host -> !(rule instanceof AffinityRule) || domain(rule)[host] >= 0;
    }
    Set<Integer> taken =
        Instance.of(other.get()).expand().stream()
            .filter(each -> !((Component) each.part()).isStopped())
            .flatMap(each -> chains.domain(each, rule.getKey()).stream())
            .map(this::domainNumber)
            .collect(Collectors.toSet());
    return host -> taken.contains(domain(rule)[host]) == rule instanceof AffinityRule;
  }

  private void link(ScheduledComponent workload) {
    for (PlacementRule rule : Placement.rules(workload.component())) {
      other(rule)
          .filter(Placement::isScheduled)
          .map(this::workload)
          .ifPresent(
              other -> {
                if (rule instanceof AffinityRule) {
                  workload
                      .links()
                      .add(new ScheduledComponent.Link(rule, domain(rule), other.index(), true));
                } else if (other != workload) {
                  workload
                      .links()
                      .add(new ScheduledComponent.Link(rule, domain(rule), other.index(), false));
                  other
                      .links()
                      .add(
                          new ScheduledComponent.Link(rule, domain(rule), workload.index(), false));
                }
              });
    }
  }

  private static Optional<Part> other(PlacementRule rule) {
    return Parts.target(
        rule instanceof AffinityRule with
            ? with.getOther()
            : rule instanceof ApartRule apart ? apart.getOther() : null);
  }

  private int count(PlacementRule rule, int[] among) {
    int[] domain = domain(rule);
    BitSet seen = new BitSet();
    for (int host : among) {
      if (domain[host] >= 0) {
        seen.set(domain[host]);
      }
    }
    return seen.cardinality();
  }

  int[] domain(PlacementRule rule) {
    return domains.computeIfAbsent(
        rule.getKey(),
        key ->
            hosts.stream()
                .mapToInt(host -> chains.domain(host, key).map(this::domainNumber).orElse(-1))
                .toArray());
  }

  private int domainNumber(Instance domain) {
    return domainNumbers.computeIfAbsent(domain, key -> domainNumbers.size());
  }
}
