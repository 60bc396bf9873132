package dev.trophic.analysis.recovery;

import static dev.trophic.analysis.recovery.Network.NEVER;
import static dev.trophic.analysis.recovery.Network.NONE;

import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Replicas;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Plays one incident to its end. All that stops does so at time 0, and from then on things only
 * come up, so each step of a part has one time. Times are in milliseconds, and 0 for what never
 * stops or falls. It visits only what the incident reaches.
 */
final class Simulation {
  /** What a stopped node costs, against evaluating a gate. */
  private static final int COST = 5;

  /** The steps of a node that has stopped. */
  private static final class Restart {
    final int node;
    double hosted = NEVER;
    double begun = NEVER;
    double ready = NEVER;

    Restart(int node) {
      this.node = node;
    }
  }

  final Network network;
  final Seating seating;
  final Incident incident;

  /** The gates that are down at time 0, if only for a moment. */
  final BitSet fallen;

  /** The stopped members, and the bare names that fail over, at time 0. */
  final BitSet struck = new BitSet();

  /** All units that have such a member, or may have lost a host or be without one, in order. */
  final List<Network.Unit> units = new ArrayList<>();

  /** Those of them that a scheduler places. */
  final List<Network.Unit> scheduled = new ArrayList<>();

  private final Map<Integer, Double> upAt = new HashMap<>();
  private final Map<Integer, Restart> restarts = new HashMap<>();
  private final BitSet held = new BitSet();
  private List<Restart> waiting = new ArrayList<>();
  private BitSet down;
  private double now;

  /** The set has the indices of the units that may have a pending replica. */
  Simulation(Network network, Seating seating, Incident incident, BitSet uncertain) {
    this.network = network;
    this.seating = seating;
    this.incident = incident;
    BitSet scope = incident.scope().orElse(network.whole);
    held.or(incident.cold() ? network.members : incident.failed());
    held.or(network.absent);
    held.and(scope);
    do {
      down = network.settle(held, scope);
      findUnits(uncertain, scope);
    } while (spread(scope));
    fallen = (BitSet) down.clone();
    struck.or(held);
    for (int node = held.nextSetBit(0); node >= 0; node = held.nextSetBit(node + 1)) {
      Restart restart = new Restart(node);
      restarts.put(node, restart);
      waiting.add(restart);
    }
    network.spend((long) COST * (waiting.size() + units.size()));
    for (; now < NEVER; now = nextEvent()) {
      // The scheduler sees all that has come up by this moment.
      while (advance() || seating.move(this, now)) {
        BitSet risen = down;
        down = network.settle(held, scope);
        risen.andNot(down);
        Double time = now;
        for (int gate = risen.nextSetBit(0); gate >= 0; gate = risen.nextSetBit(gate + 1)) {
          upAt.put(gate, time);
        }
      }
    }
  }

  private void findUnits(BitSet uncertain, BitSet scope) {
    BitSet found = (BitSet) uncertain.clone();
    for (int gate = down.nextSetBit(0); gate >= 0; gate = down.nextSetBit(gate + 1)) {
      if (held.get(gate)) {
        found.set(network.unit(gate).index());
      }
      for (int tenant : network.tenants(gate)) {
        found.set(tenant);
      }
    }
    units.clear();
    scheduled.clear();
    for (int index = found.nextSetBit(0); index >= 0; index = found.nextSetBit(index + 1)) {
      Network.Unit unit = network.units.get(index);
      if (scope.get(unit.first())) {
        units.add(unit);
        if (network.isScheduled(unit.first())) {
          scheduled.add(unit);
        }
      }
    }
  }

  /** Stops what has lost its host, begins failovers, and tells whether there was any such thing. */
  private boolean spread(BitSet scope) {
    int before = held.cardinality();
    network.stopGuests(held, down, scope);
    seating.strike(this, held);
    for (Network.Unit unit : units) {
      if (unit.component().getFailover() != null && losesActiveReplica(unit)) {
        held.set(unit.bare());
      }
    }
    return held.cardinality() > before;
  }

  private boolean losesActiveReplica(Network.Unit unit) {
    for (int member = unit.first(); member < unit.end(); member++) {
      if (incident.active().test(member) && isInterrupted(member)) {
        return true;
      }
    }
    return false;
  }

  private boolean advance() {
    List<Restart> before = waiting;
    waiting = new ArrayList<>(before.size());
    for (Restart each : before) {
      Network.Unit unit = network.unit(each.node);
      boolean isMember = network.members.get(each.node);
      if (each.begun == NEVER && (isMember ? canStart(each, unit) : hasQuorum(unit))) {
        each.begun = now;
        each.ready =
            now + (isMember ? unit.startup() : unit.component().getFailover().milliseconds());
      }
      if (each.ready > now) {
        waiting.add(each);
      } else {
        held.clear(each.node);
      }
    }
    network.spend(before.size());
    return waiting.size() < before.size();
  }

  private boolean canStart(Restart restart, Network.Unit unit) {
    int member = restart.node;
    boolean hosted =
        network.isScheduled(member)
            ? seating.hasHost(this, member)
            : !isBroken(member) && holds(network.host(member));
    if (!hosted || network.absent.get(member)) {
      return false;
    }
    restart.hosted = Math.min(restart.hosted, now);
    return holds(unit.start());
  }

  private boolean hasQuorum(Network.Unit unit) {
    return unit.size() - held.get(unit.first(), unit.end()).cardinality()
        >= Replicas.quorum(unit.component());
  }

  private double nextEvent() {
    double next = earlier(NEVER, incident.repair());
    for (Restart each : waiting) {
      next = earlier(earlier(next, each.ready), network.unit(each.node).movesAfter());
    }
    return next;
  }

  private double earlier(double next, double time) {
    return time > now && time < next ? time : next;
  }

  private boolean holds(int gate) {
    return gate == NONE || isUp(gate);
  }

  /** When a gate is up again. */
  double upAt(int gate) {
    Double time = upAt.get(gate);
    return down.get(gate) ? NEVER : time == null ? 0 : time;
  }

  /** When a member has a host, and is no longer failed. */
  double hostedAt(int node) {
    Restart restart = restarts.get(node);
    return restart == null ? 0 : restart.hosted;
  }

  /** When a member begins to start, or a bare name to fail over. */
  double begunAt(int node) {
    Restart restart = restarts.get(node);
    return restart == null ? 0 : restart.begun;
  }

  /** When a member runs, or a bare name has failed over. */
  double readyAt(int node) {
    Restart restart = restarts.get(node);
    return restart == null ? 0 : restart.ready;
  }

  /** At present, which is the end once the simulation has run. */
  boolean isUp(int gate) {
    return !down.get(gate);
  }

  boolean isUp(Instance instance) {
    return isUp(network.node(instance));
  }

  /** The places among a unit's candidates of those that are down at present. */
  BitSet lostHosts(Network.Unit unit) {
    return unit.candidatesIn(down);
  }

  /** Whether a member has failed, and is not repaired yet. */
  boolean isBroken(int member) {
    return incident.failed().get(member) && (now < incident.repair() || incident.repair() == NEVER);
  }

  /** Whether a member has stopped at time 0, or had never run. */
  boolean hasStopped(int member) {
    return held.get(member) || struck.get(member);
  }

  /** Whether a member ran before time 0, and stopped then. */
  boolean isInterrupted(int member) {
    if (network.isScheduled(member)) {
      return seating.isInterrupted(this, member);
    }
    int host = network.host(member);
    return hasStopped(member)
        && !network.absent.get(member)
        && (host == NONE || !network.downAtStart.get(host));
  }
}
