package dev.trophic.analysis;

import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.trophic.engine.Monitor;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Negation;
import dev.trophic.model.placement.Assignment;
import dev.trophic.model.placement.GreedyScheduler;
import dev.trophic.model.placement.PlacementEnumerator;
import dev.trophic.model.placement.PlacementProblem;
import dev.trophic.model.placement.WorstCase;
import dev.trophic.model.results.PlacedReplica;
import dev.trophic.model.results.ResultsFactory;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Lowering;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The placements of a deployment in which a scheduler places something, and its models under them.
 */
final class Placements {
  /** In hosts tried and nodes evaluated: about a second. */
  private static final long BUDGET = 10_000_000;

  /** How many nodes the placements that are compared for their figures may have in all. */
  private static final int MOST_NODES = 6_000;

  private static final int MOST_CANDIDATES = 6;

  final PlacementProblem problem;

  /** In which the scheduled replicas need no host. */
  final CompiledModel unplaced;

  /** Whether losing a replica never helps. */
  final boolean monotone;

  /** Whether failures take down the same hosts in every placement. */
  final boolean hostsAreIndependent;

  private final Function<Lowering.Scheduling, CompiledModel> compiler;
  private final Map<Set<Instance>, Bound> bounds = new HashMap<>();
  private final Supplier<List<Assignment>> candidates = Suppliers.memoize(this::findCandidates);
  private final Map<Assignment, Supplier<CompiledModel>> candidateModels =
      new ConcurrentHashMap<>();

  /** The worst case of each component, and the model that has them all. */
  record Bound(WorstCase worstCase, Supplier<CompiledModel> compiled) {
    CompiledModel model() {
      return compiled.get();
    }
  }

  /** A limit on the work for one question. */
  static final class Budget {
    private final Monitor monitor;
    private long left = BUDGET;

    Budget(Monitor monitor) {
      this.monitor = monitor;
    }

    /** Whether there was enough left. */
    boolean spend(long work) {
      monitor.checkCancelled();
      left -= work;
      return left >= 0;
    }
  }

  Placements(
      Deployment deployment,
      PlacementProblem problem,
      Function<Lowering.Scheduling, CompiledModel> compiler) {
    this.problem = problem;
    this.compiler = compiler;
    unplaced = compiler.apply(Lowering.Scheduling.IGNORED);
    monotone = Parts.within(deployment, Negation.class).isEmpty();
    hostsAreIndependent =
        scheduledBelow(
                deployment.getComponents().stream()
                    .filter(Placement::isScheduled)
                    .flatMap(each -> Placement.listedHosts(each).stream())
                    .distinct()
                    .flatMap(each -> each.expand().stream())
                    .map(Instance::name)
                    .toList())
            .isEmpty();
  }

  /** That of a {@linkplain #candidates candidate} is kept, since every scenario asks for it. */
  CompiledModel model(Assignment placement) {
    Supplier<CompiledModel> kept = candidateModels.get(placement);
    return kept == null ? compile(placement) : kept.get();
  }

  private synchronized CompiledModel compile(Lowering.Scheduling scheduling) {
    return compiler.apply(scheduling);
  }

  /** For questions about some parts. */
  synchronized Bound bound(Collection<String> parts) {
    Set<Instance> replicas =
        parts.stream()
            .map(unplaced::instance)
            .filter(each -> each.replica() > 0 && Placement.isScheduled(each.part()))
            .collect(Collectors.toSet());
    return bounds.computeIfAbsent(
        replicas,
        key -> {
          WorstCase worstCase = new WorstCase(problem, key);
          return new Bound(worstCase, Suppliers.memoize(() -> compile(worstCase)));
        });
  }

  /** The scheduled components that some nodes are or need, the nearest first. */
  Set<Component> scheduledBelow(Collection<String> nodes) {
    return Streams.stream(
            Traverser.<String>forGraph(unplaced.topology()::dependencies).breadthFirst(nodes))
        .map(node -> unplaced.instance(node).part())
        .filter(Placement::isScheduled)
        .map(Component.class::cast)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Each component huddles, and each in another place, which tends to be weak. */
  Assignment first() {
    return GreedyScheduler.place(
        problem, each -> false, (each, host) -> false, IntUnaryOperator.identity());
  }

  /** A few placements that differ for a scenario, and fewer in a large model. */
  List<Assignment> candidates(dev.trophic.engine.Scenario scenario) {
    List<Assignment> found = candidates.get();
    found.forEach(
        each -> candidateModels.putIfAbsent(each, Suppliers.memoize(() -> compile(each))));
    if (found.size() == 1) {
      return found;
    }
    WorstCase worstCase = bound(scenario.observed()).worstCase();
    Predicate<Component> distinct = distinct(scenario).or(worstCase::namesReplicas);
    Set<List<List<Integer>>> shapes = new HashSet<>();
    return found.stream().filter(each -> shapes.add(each.shape(distinct))).toList();
  }

  private List<Assignment> findCandidates() {
    int count = Math.max(1, Math.min(MOST_CANDIDATES, MOST_NODES / MOST_CANDIDATES / size()));
    return IntStream.range(0, count)
        .mapToObj(
            seed ->
                seed == 0
                    ? first()
                    : GreedyScheduler.place(
                        problem,
                        each -> false,
                        (each, host) -> false,
                        index ->
                            seed == 1
                                ? 0
                                : new SplittableRandom(31L * index + seed).nextInt(1 << 20)))
        .toList();
  }

  /** All that differ for a scenario, if they are few. */
  Optional<List<Assignment>> all(dev.trophic.engine.Scenario scenario, Monitor monitor) {
    return new PlacementEnumerator(
            bound(scenario.observed()).worstCase(), distinct(scenario), new Budget(monitor)::spend)
        .all(MOST_NODES / size());
  }

  /** Whether a component's replicas differ in their mean times, or in being injected. */
  private Predicate<Component> distinct(dev.trophic.engine.Scenario scenario) {
    Set<String> injected = new HashSet<>(scenario.injected());
    return component -> {
      String first = Instance.of(component).member(0).name();
      for (Instance each : Instance.of(component).expand()) {
        if (injected.contains(each.name()) != injected.contains(first)
            || !unplaced.meanTimes(each.name()).equals(unplaced.meanTimes(first))) {
          return true;
        }
      }
      return false;
    };
  }

  int size() {
    return unplaced.topology().nodes().size();
  }

  static List<PlacedReplica> describe(Assignment placement) {
    return placement.replicas().stream()
        .map(
            replica -> {
              PlacedReplica placed = ResultsFactory.eINSTANCE.createPlacedReplica();
              placed.setReplica(replica.name());
              placement.hostOf(replica).ifPresent(host -> placed.setHost(host.name()));
              return placed;
            })
        .toList();
  }
}
