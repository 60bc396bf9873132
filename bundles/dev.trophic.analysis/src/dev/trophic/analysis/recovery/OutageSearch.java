package dev.trophic.analysis.recovery;

import com.google.common.collect.Iterables;
import dev.trophic.engine.Monitor;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.placement.Assignment;
import dev.trophic.model.placement.GreedyScheduler;
import dev.trophic.model.placement.MoveBounds;
import dev.trophic.model.placement.PlacementEnumerator;
import dev.trophic.model.placement.PlacementProblem;
import dev.trophic.model.semantics.Instance;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Finds the worst that incidents do to some parts: first a bound over all placements and choices,
 * then simulations that bear it out, greedily and then through them all. One object serves one
 * question, within one budget.
 */
final class OutageSearch {
  /** In gates evaluated: a few seconds. */
  private static final long BUDGET = 60_000_000;

  /** So that one incident leaves something for the others. */
  private static final long BUDGET_OF_ONE = BUDGET / 8;

  private static final int MOST_PLACEMENTS = 3_000;
  private static final int MOST_FAVOURED = 12;

  /** What trying a host, and preparing a simulation of a node, cost against evaluating a gate. */
  private static final int COST = 10;

  /** However little an incident reaches, its simulation costs as much as so many nodes. */
  private static final int NODES_PREPARED = 20;

  final Network network;
  final List<Integer> parts;
  final MoveBounds bounds;
  final PlacementProblem problem;
  private final Monitor monitor;
  private final BitSet uncertain = new BitSet();
  private final long end;
  private @Nullable Assignment latest;
  private int[] origins = {};
  private final Map<Set<Part>, Optional<List<Assignment>>> placements = new HashMap<>();

  OutageSearch(
      Network network,
      PlacementProblem problem,
      MoveBounds bounds,
      List<Integer> parts,
      Monitor monitor) {
    this.network = network;
    this.problem = problem;
    this.bounds = bounds;
    this.parts = parts;
    this.monitor = monitor;
    for (Network.Unit unit : network.scheduled) {
      uncertain.set(unit.index(), bounds.worstCase().mayBePending(unit.component()));
    }
    end = network.work() + BUDGET;
  }

  /** Reports how much is, too. */
  boolean isSpent() {
    monitor.progress(
        "following timelines", Math.min(1, 1 - (double) (end - network.work()) / BUDGET));

    return network.work() > end;
  }

  /** No placement has anything up later than this. */
  Simulation simulateWorst(Incident incident) {
    prepare();
    return new Simulation(network, new WorstSeating(network, bounds), incident, uncertain);
  }

  Simulation simulate(Incident incident, Assignment placement, Choices choices) {
    if (placement != latest) {
      latest = placement;
      origins = PlacedSeating.originsIn(placement, network);
      network.spend(origins.length);
    }
    prepare();
    return new Simulation(
        network,
        new PlacedSeating(network, problem, bounds, placement, origins, choices),
        incident,
        uncertain);
  }

  private void prepare() {
    network.spend((long) COST * Math.min(NODES_PREPARED, network.nodes.size()) + bounds.takeWork());
  }

  /** Only the bounds. */
  Extremes bound(Incident incident) {
    return new Extremes(simulateWorst(incident), parts);
  }

  /** The bounds, with simulations that come as near to them as the budget allows. */
  Extremes worst(Incident incident) {
    return refine(bound(incident));
  }

  /** Simulates at least once, and until the bounds are met. */
  Extremes refine(Extremes found) {
    long stop = Math.min(end, network.work() + BUDGET_OF_ONE);
    BooleanSupplier done = () -> found.isTight() || network.work() > stop;
    found.see(simulate(found.incident, greedy(found, each -> true), new Choices()));
    for (Network.Unit unit : Iterables.limit(network.scheduled, MOST_FAVOURED)) {
      if (!done.getAsBoolean()) {
        found.see(
            simulate(
                found.incident, greedy(found, each -> each == unit.component()), new Choices()));
      }
    }
    if (!done.getAsBoolean()
        && all(found.incident, stop).filter(all -> exhaust(found, all, done)).isPresent()) {
      found.close();
    }
    return found;
  }

  /** The worst choices of new hosts in one placement. */
  Extremes worstIn(Incident incident, Assignment placement) {
    long stop = network.work() + BUDGET_OF_ONE;
    Extremes found = bound(incident);
    found.see(simulate(incident, placement, new Choices()));
    if (exhaust(found, List.of(placement), () -> found.isTight() || network.work() > stop)) {
      found.close();
    }
    return found;
  }

  private boolean exhaust(Extremes found, List<Assignment> all, BooleanSupplier done) {
    for (Assignment placement : all) {
      Choices choices = new Choices();
      do {
        if (done.getAsBoolean()) {
          return false;
        }
        found.see(simulate(found.incident, placement, choices));
      } while (choices.advance());
    }
    return !all.isEmpty();
  }

  /**
   * Draws some components to the hosts that go down, while the others take the room that is left.
   */
  private Assignment greedy(Extremes found, Predicate<Component> favoured) {
    network.spend(COST * problem.choices());
    Predicate<Instance> down = host -> found.worstCase.upAt(network.node(host)) > 0;
    Assignment placement =
        GreedyScheduler.place(
            problem, favoured, (each, host) -> down.test(host) == favoured.test(each), index -> 0);
    return GreedyScheduler.sorted(
        placement,
        problem,
        down,
        replica -> found.incident.failed().get(network.node(replica)) ? 1 : 0);
  }

  private Optional<List<Assignment>> all(Incident incident, long stop) {
    Set<Part> struck =
        IntStream.concat(incident.failed().stream(), network.absent.stream())
            .filter(network::isScheduled)
            .mapToObj(node -> network.nodes.get(node).part())
            .collect(Collectors.toSet());
    return placements.computeIfAbsent(
        struck,
        key ->
            new PlacementEnumerator(
                    bounds.worstCase(),
                    key::contains,
                    work -> {
                      network.spend(work);
                      return network.work() <= stop;
                    })
                .all(MOST_PLACEMENTS));
  }
}
