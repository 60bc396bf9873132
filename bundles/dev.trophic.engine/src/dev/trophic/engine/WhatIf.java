package dev.trophic.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Fails components, and explains all that follows. */
final class WhatIf {
  private record Explained(Effect effect, int depth) {}

  private final Topology topology;
  private final Names names;
  private final Circuit circuit;
  private final RoundCascade cascade;
  private final List<Explained> effects = new ArrayList<>();

  /** For each node, the length of the longest chain of causes that ends in it. */
  private final int[] depths;

  /** Of two formulas that fall in one round, only the earlier can be a cause of the other. */
  private final BitSet explained = new BitSet();

  private WhatIf(Topology topology) {
    this.topology = topology;
    names = topology.names();
    circuit = topology.circuit();
    cascade = new RoundCascade(circuit);
    depths = new int[names.size()];
  }

  /** The components of each step fail at once, and then the state settles. */
  static List<Effect> explain(Topology topology, List<List<Integer>> steps) {
    WhatIf whatIf = new WhatIf(topology);
    whatIf.start();
    steps.forEach(whatIf::fail);
    whatIf.degrade();
    return whatIf.effects.stream()
        .sorted(
            Comparator.<Explained, Effect.Kind>comparing(each -> each.effect().kind())
                .thenComparingInt(Explained::depth)
                .thenComparing(each -> each.effect().node(), NaturalOrder::compare))
        .map(Explained::effect)
        .toList();
  }

  private void start() {
    for (int node = 0; node < names.size(); node++) {
      if (!cascade.isUp(node)) {
        add(node, Effect.Kind.DOWN_AT_START, List.of());
      }
    }
  }

  private void fail(List<Integer> failed) {
    failed.stream().filter(cascade::isUp).forEach(node -> add(node, Effect.Kind.FAILED, List.of()));
    failed.forEach(cascade::fail);
    cascade.settle(node -> add(node, Effect.Kind.FALLEN, culprits(node)));
  }

  /** The nodes that are down, and make this one's condition false. */
  private Collection<Integer> culprits(int node) {
    Adjacency inputs = circuit.inputs();
    Set<Integer> culprits = new HashSet<>();
    Set<Integer> seen = new HashSet<>();
    IntList open = new IntList();
    open.add(node);
    while (!open.isEmpty()) {
      int gate = open.removeLast();
      boolean value = gate != node && cascade.isUp(gate);
      boolean blamed = value != circuit.inverters().get(gate);
      for (int edge = inputs.start(gate);
          edge < inputs.end(gate) && culprits.size() < Effect.MAX_CAUSES;
          edge++) {
        int input = inputs.target(edge);
        if (cascade.isUp(input) == blamed && seen.add(input)) {
          if (input >= circuit.nodes()) {
            open.add(input);
          } else if (!blamed && explained.get(input)) {
            culprits.add(input);
          }
        }
      }
    }
    return culprits;
  }

  /** Spreads degradation breadth first, so that each node names the causes nearest to a failure. */
  private void degrade() {
    Map<Integer, Set<Integer>> wave = new HashMap<>();
    BitSet reached = new BitSet();
    for (int node = 0; node < names.size(); node++) {
      if (!cascade.isUp(node)) {
        reached.set(node);
      }
    }
    reached.stream().forEach(node -> blame(node, node, topology.users(), reached, wave));
    while (!wave.isEmpty()) {
      wave.forEach((node, causes) -> add(node, Effect.Kind.DEGRADED, causes));
      List<Integer> degraded = wave.keySet().stream().sorted(names.order()).toList();
      degraded.forEach(reached::set);
      wave.clear();
      for (int node : degraded) {
        blame(node, node, topology.users(), reached, wave);
        blame(node, node, topology.requirers(), reached, wave);
      }
    }
  }

  /** Recurses through the gates of one formula, never from node to node. */
  private void blame(
      int cause, int gate, Adjacency edges, BitSet reached, Map<Integer, Set<Integer>> wave) {
    for (int edge = edges.start(gate); edge < edges.end(gate); edge++) {
      int next = edges.target(edge);
      if (reached.get(next)) {
        continue;
      }
      if (next >= circuit.nodes()) {
        reached.set(next);
        blame(cause, next, edges, reached, wave);
      } else {
        Set<Integer> causes = wave.computeIfAbsent(next, key -> new HashSet<>());
        if (causes.size() < Effect.MAX_CAUSES) {
          causes.add(cause);
        }
      }
    }
  }

  private void add(int node, Effect.Kind kind, Collection<Integer> causes) {
    explained.set(node);
    depths[node] = causes.stream().mapToInt(cause -> depths[cause] + 1).max().orElse(0);
    List<String> named = names.of(causes.stream().sorted(names.order()).toList());
    effects.add(new Explained(new Effect(names.of(node), kind, named), depths[node]));
  }
}
