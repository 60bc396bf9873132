package dev.trophic.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Groups the injected components of a scenario so that nothing observed or injected depends on two
 * groups. What they share but cannot take down, such as a zone that is not injected, joins none. A
 * component that is down at the start is in none.
 */
final class IndependentParts {
  private IndependentParts() {}

  /** The injected components of each part. */
  static List<List<Integer>> of(Scenario scenario) {
    Circuit circuit = scenario.topology().circuit();
    BitSet injected = new BitSet();
    scenario.injectedNodes().stream().filter(Cascade.of(circuit)::isUp).forEach(injected::set);
    BitSet counted = (BitSet) injected.clone();
    scenario.observedNodes().forEach(counted::set);
    BitSet relevant = circuit.outputs().reach(injected);
    relevant.and(circuit.inputs().reach(counted));
    StrongComponents groups = new StrongComponents(links(circuit.inputs(), relevant));
    Map<Integer, List<Integer>> members = new TreeMap<>();
    injected.stream()
        .forEach(
            node ->
                members.computeIfAbsent(groups.groupOf(node), key -> new ArrayList<>()).add(node));
    return List.copyOf(members.values());
  }

  /** The edges among some gates, in both directions. */
  private static Adjacency links(Adjacency inputs, BitSet gates) {
    IntList from = new IntList();
    IntList to = new IntList();
    for (int gate = gates.nextSetBit(0); gate >= 0; gate = gates.nextSetBit(gate + 1)) {
      for (int edge = inputs.start(gate); edge < inputs.end(gate); edge++) {
        if (gates.get(inputs.target(edge))) {
          from.add(gate);
          to.add(inputs.target(edge));
          from.add(inputs.target(edge));
          to.add(gate);
        }
      }
    }
    return new Adjacency(inputs.vertices(), from, to);
  }
}
