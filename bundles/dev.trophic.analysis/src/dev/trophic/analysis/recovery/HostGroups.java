package dev.trophic.analysis.recovery;

import static dev.trophic.analysis.recovery.Network.NONE;

import dev.trophic.model.Component;
import dev.trophic.model.placement.PlacementProblem;
import dev.trophic.model.semantics.Instance;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Splits the scheduled components into groups that share no host and no rule, so that what becomes
 * of one group's replicas can be simulated without the others.
 */
final class HostGroups {
  /** Some units that compete for hosts, and all that bears on who gets one. */
  static final class Group {
    final List<Network.Unit> units = new ArrayList<>();

    /** Its members, its hosts, and all that those depend on. */
    final BitSet scope = new BitSet();

    /** Whether two failures may take down a host that neither does alone. */
    boolean hasRedundancy;
  }

  private final Network network;
  private final Group[] groupOf;

  private HostGroups(Network network) {
    this.network = network;
    groupOf = new Group[network.units.size()];
  }

  static List<Group> of(Network network, PlacementProblem problem) {
    HostGroups split = new HostGroups(network);
    List<Group> groups = new ArrayList<>();
    for (List<Component> rivals : problem.independentGroups()) {
      Group group = new Group();
      for (Component each : rivals) {
        Network.Unit unit = network.unit(network.node(Instance.of(each)));
        group.units.add(unit);
        split.groupOf[unit.index()] = group;
      }
      groups.add(group);
    }
    groups.forEach(split::findScope);
    return groups;
  }

  /** The gates on which it depends whether any host is up. */
  static BitSet belowHosts(Network network) {
    BitSet below = new BitSet();
    Deque<Integer> open = new ArrayDeque<>();
    for (int gate = 0; gate < network.size(); gate++) {
      if (network.isHost(gate)) {
        open.push(gate);
      }
    }
    while (!open.isEmpty()) {
      int gate = open.pop();
      if (!below.get(gate)) {
        below.set(gate);
        pushAll(network.inputs(gate), open);
      }
    }
    return below;
  }

  private void findScope(Group group) {
    Deque<Integer> open = new ArrayDeque<>();
    Set<Group> joined = new HashSet<>(Set.of(group));
    group.units.forEach(unit -> pushAll(unit.candidates(), open));
    while (!open.isEmpty()) {
      int gate = open.pop();
      if (gate != NONE && !group.scope.get(gate)) {
        group.scope.set(gate);
        network.spend(1 + network.inputs(gate).length);
        group.hasRedundancy |= network.count(gate) < network.inputs(gate).length;
        pushAll(network.inputs(gate), open);
        if (network.isNode(gate) && network.nodes.get(gate).part() instanceof Component) {
          Network.Unit unit = network.unit(gate);
          pushAll(new int[] {network.host(gate), unit.start()}, open);
          // Whether a scheduled host runs depends on its rivals.
          group.hasRedundancy |= network.isScheduled(gate);
          if (network.isScheduled(gate) && joined.add(groupOf[unit.index()])) {
            groupOf[unit.index()].units.forEach(rival -> pushAll(rival.candidates(), open));
          }
        }
      }
    }
    for (Group each : joined) {
      each.units.forEach(unit -> group.scope.set(unit.first(), unit.end()));
    }
  }

  private static void pushAll(int[] gates, Deque<Integer> open) {
    for (int gate : gates) {
      open.push(gate);
    }
  }
}
