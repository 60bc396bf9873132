package dev.trophic.engine;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * Named nodes and the conditions under which they stay up. Nodes are numbered from 0 in the order
 * of their declaration. Immutable, and safe to share between threads.
 */
public final class Topology {
  private final List<String> names;
  private final Map<String, Integer> ids = new HashMap<>();
  private final Circuit circuit;
  private final Adjacency requirers;
  private final Adjacency users;
  private final double[] mttf;
  private final double[] mttr;

  Topology(
      List<String> names,
      Circuit circuit,
      Adjacency requirers,
      Adjacency users,
      double[] mttf,
      double[] mttr) {
    this.names = names;
    this.circuit = circuit;
    this.requirers = requirers;
    this.users = users;
    this.mttf = mttf;
    this.mttr = mttr;
    names.forEach(name -> ids.put(name, ids.size()));
  }

  public static TopologyBuilder builder() {
    return new TopologyBuilder();
  }

  /** The number of nodes. */
  public int size() {
    return names.size();
  }

  public String name(int node) {
    return names.get(node);
  }

  public OptionalInt find(String name) {
    Integer node = ids.get(name);
    return node == null ? OptionalInt.empty() : OptionalInt.of(node);
  }

  /** Whether the node can fail by itself, which a derived one cannot. */
  public boolean isComponent(int node) {
    return circuit.components().get(node);
  }

  public boolean hasMttf(int node) {
    return !Double.isNaN(mttf[node]);
  }

  /** Whether the node has both mean times, and so counts in availability. */
  public boolean isRepairable(int node) {
    return isComponent(node) && hasMttf(node) && !Double.isNaN(mttr[node]);
  }

  /** The nodes that a node's hosts and requirements name, each once, in ascending order. */
  public List<Integer> dependencies(int node) {
    Adjacency inputs = circuit.inputs();
    BitSet reached = new BitSet();
    IntList open = new IntList();
    open.add(Objects.checkIndex(node, size()));
    while (!open.isEmpty()) {
      int gate = open.removeLast();
      for (int edge = inputs.start(gate); edge < inputs.end(gate); edge++) {
        int input = inputs.target(edge);
        if (input >= size() && !reached.get(input)) {
          open.add(input);
        }
        reached.set(input);
      }
    }
    return reached.get(0, size()).stream().boxed().toList();
  }

  /** Orders nodes by name. */
  public Comparator<Integer> byName() {
    return Comparator.comparing(this::name, NaturalOrder::compare);
  }

  double failureRate(int node) {
    return hasMttf(node) ? 1 / mttf[node] : 1;
  }

  /** The share of time for which a repairable node is down by itself. */
  double unavailability(int node) {
    return mttr[node] / (mttf[node] + mttr[node]);
  }

  Circuit circuit() {
    return circuit;
  }

  /** From each gate to those that require it. */
  Adjacency requirers() {
    return requirers;
  }

  /** From each node to those that use it. */
  Adjacency users() {
    return users;
  }
}
