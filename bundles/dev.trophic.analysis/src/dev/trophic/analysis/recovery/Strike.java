package dev.trophic.analysis.recovery;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one cause does until it is repaired and all is up again: all that is kept of its timeline.
 */
final class Strike {
  /**
   * A replica that is replaced before its repair can fail again sooner, so its cycle is shorter.
   */
  final AgedTopology.Cause cause;

  /** For each node that it stops, when that is ready again. */
  final Map<Integer, Double> stopped = new LinkedHashMap<>();

  /** The scheduled replicas that get a host before the repair. */
  private final Set<Integer> moved = new HashSet<>();

  /** Those that do not. */
  final Set<Integer> unhosted = new HashSet<>();

  /** The longest time for which a start condition is false, short of for ever. */
  double blocked;

  /** Whether a host is down for long enough that the scheduler takes replicas off it. */
  boolean evicts;

  Strike(AgedTopology.Cause given, Simulation run, Simulation calm) {
    Network network = run.network;
    double sooner = Math.max(0, given.repair() - run.hostedAt(given.node()));
    cause = new AgedTopology.Cause(given.node(), given.repair(), given.cycle() - sooner);
    for (int gate = run.fallen.nextSetBit(0); gate >= 0; gate = run.fallen.nextSetBit(gate + 1)) {
      if (run.struck.get(gate)) {
        addStopped(gate, run, calm);
      }
      if (network.starts.get(gate) && run.upAt(gate) < Network.NEVER) {
        blocked = Math.max(blocked, run.upAt(gate));
      }
      for (int tenant : network.tenants(gate)) {
        evicts |=
            network.units.get(tenant).movesAfter() < cause.repair()
                && run.upAt(gate) > calm.upAt(gate);
      }
    }
  }

  /** Whether a replica of one of these units gets a host before the repair. */
  boolean movesAny(List<Network.Unit> units) {
    return !moved.isEmpty()
        && units.stream().flatMapToInt(Network.Unit::members).anyMatch(moved::contains);
  }

  private void addStopped(int node, Simulation run, Simulation calm) {
    if (run.readyAt(node) > calm.readyAt(node)) {
      stopped.put(node, run.readyAt(node));
    }
    if (run.network.isScheduled(node) && run.network.members.get(node)) {
      (run.hostedAt(node) < cause.repair() ? moved : unhosted).add(node);
    }
  }
}
