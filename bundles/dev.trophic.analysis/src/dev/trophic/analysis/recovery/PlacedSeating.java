package dev.trophic.analysis.recovery;

import dev.trophic.model.Component;
import dev.trophic.model.placement.Assignment;
import dev.trophic.model.placement.MoveBounds;
import dev.trophic.model.placement.PlacementProblem;
import dev.trophic.model.placement.Rescheduler;
import dev.trophic.model.semantics.Instance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One placement, and one sequence of a scheduler's choices. */
final class PlacedSeating implements Seating {
  private record Move(int replica, Instance host) {}

  /** In hosts that are tried, against gates that are evaluated. */
  private static final int COST = 20;

  final Assignment placement;

  /** The new host of each replica that has moved. */
  final Map<Integer, Instance> moves = new LinkedHashMap<>();

  private final Network network;
  private final MoveBounds bounds;
  private final Choices choices;
  private final int[] origins;
  private final Rescheduler scheduler;
  private final BitSet evicted = new BitSet();

  PlacedSeating(
      Network network,
      PlacementProblem problem,
      MoveBounds bounds,
      Assignment placement,
      int[] origins,
      Choices choices) {
    this.origins = origins;
    this.network = network;
    this.bounds = bounds;
    this.placement = placement;
    this.choices = choices;
    scheduler = new Rescheduler(problem, placement);
  }

  @Override
  public void strike(Simulation run, BitSet stopped) {
    for (Network.Unit unit : run.scheduled) {
      for (int replica = unit.first(); replica < unit.end(); replica++) {
        if (!hasHost(run, replica)) {
          stopped.set(replica);
        }
      }
    }
  }

  @Override
  public boolean isInterrupted(Simulation run, int replica) {
    return run.hasStopped(replica)
        && !network.absent.get(replica)
        && origin(replica) != Network.NONE
        && !network.downAtStart.get(origin(replica));
  }

  @Override
  public boolean hasHost(Simulation run, int replica) {
    if (hasLeft(replica)) {
      return !evicted.get(replica);
    }
    int origin = origin(replica);
    return origin != Network.NONE && run.isUp(origin) && !run.isBroken(replica);
  }

  @Override
  public boolean move(Simulation run, double now) {
    for (Network.Unit unit : run.scheduled) {
      network.spend(unit.size());
      for (int replica = unit.first();
          now >= unit.movesAfter() && replica < unit.end();
          replica++) {
        if (!hasLeft(replica) && !network.absent.get(replica) && !hasHost(run, replica)) {
          evicted.set(replica);
          scheduler.evict(network.nodes.get(replica));
        }
      }
    }
    int before = moves.size();
    for (List<Move> open = options(run); !open.isEmpty(); open = options(run)) {
      Move move = choices.pick(open);
      scheduler.seat(network.nodes.get(move.replica()), move.host());
      moves.put(move.replica(), move.host());
      evicted.clear(move.replica());
    }
    return moves.size() > before;
  }

  /** A move that bears on no other comes first, and leaves no choice. */
  private List<Move> options(Simulation run) {
    List<Move> options = new ArrayList<>();
    for (int replica = evicted.nextSetBit(0);
        replica >= 0;
        replica = evicted.nextSetBit(replica + 1)) {
      Component component = network.unit(replica).component();
      List<Instance> hosts = scheduler.hostsFor(network.nodes.get(replica), run::isUp);
      network.spend(
          (long) COST * (1 + hosts.size()) + 2L * network.unit(replica).candidates().length);
      if (!hosts.isEmpty() && !bounds.choiceMatters(component)) {
        return List.of(new Move(replica, hosts.get(0)));
      }
      boolean likeTheLast =
          !options.isEmpty()
              && network.unit(options.get(options.size() - 1).replica()).component() == component
              && component.getPinned().isEmpty()
              && !bounds.namesReplicas(component);
      if (!likeTheLast) {
        for (Instance host : hosts) {
          options.add(new Move(replica, host));
        }
      }
    }
    return options;
  }

  @Override
  public int[] origins(int replica) {
    return origin(replica) == Network.NONE ? new int[0] : new int[] {origin(replica)};
  }

  /** The node on which a replica stood before time 0, unless it was pending. */
  int origin(int replica) {
    return origins[replica];
  }

  /** By scheduled replica, the node of its host in a placement. */
  static int[] originsIn(Assignment placement, Network network) {
    int[] origins = new int[network.nodes.size()];
    for (Instance replica : placement.replicas()) {
      origins[network.node(replica)] =
          placement.hostOf(replica).map(network::node).orElse(Network.NONE);
    }
    return origins;
  }

  /** Whether the scheduler has taken a replica off its first host. */
  boolean hasLeft(int replica) {
    return evicted.get(replica) || moves.containsKey(replica);
  }

  /** Why a replica is pending in the end, unless no host within its reach is up. */
  Optional<String> refusal(Simulation run, int replica) {
    return scheduler.refusal(network.nodes.get(replica), run::isUp);
  }
}
