package dev.trophic.engine;

import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Named nodes, and the conditions under which they stay up. A node is a <em>component</em>, which
 * can also fail by itself, or is <em>derived</em> from others. Immutable, and safe to share between
 * threads.
 */
public final class Topology {
  private final Names names;
  private final Set<String> components = new LinkedHashSet<>();
  private final Circuit circuit;
  private final Adjacency requirers;
  private final Adjacency users;
  private final double[] mttf;
  private final double[] mttr;

  Topology(
      Names names,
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
    circuit.components().stream().forEach(node -> components.add(names.of(node)));
  }

  /** Begins a topology. */
  public static TopologyBuilder builder() {
    return new TopologyBuilder();
  }

  /** All nodes, in the order of their declaration. */
  public Set<String> nodes() {
    return names.all();
  }

  /** The nodes that can fail by themselves, in the order of their declaration. */
  public Set<String> components() {
    return Collections.unmodifiableSet(components);
  }

  /** The nodes that a node's hosts and requirements name, in the order of their declaration. */
  public List<String> dependencies(String node) {
    Adjacency inputs = circuit.inputs();
    BitSet reached = new BitSet();
    IntList open = new IntList();
    open.add(names.number(node));
    while (!open.isEmpty()) {
      int gate = open.removeLast();
      for (int edge = inputs.start(gate); edge < inputs.end(gate); edge++) {
        int input = inputs.target(edge);
        if (input >= names.size() && !reached.get(input)) {
          open.add(input);
        }
        reached.set(input);
      }
    }
    return reached.get(0, names.size()).stream().mapToObj(names::of).toList();
  }

  /**
   * What follows when some components fail at once.
   *
   * @return each affected node once: by kind, causes before their effects, and then by name
   */
  public List<Effect> whatIf(Set<String> failed) {
    // The order decides which of two derived nodes is blamed for the other, and a set has none.
    return WhatIf.explain(this, List.of(failed.stream().map(this::component).sorted().toList()));
  }

  /**
   * Like {@link #whatIf}, but all that follows from one failure happens before the next. A
   * component that is down by its turn is passed over.
   */
  public List<Effect> whatIfInTurn(List<String> failed) {
    return WhatIf.explain(this, failed.stream().map(this::component).map(List::of).toList());
  }

  Names names() {
    return names;
  }

  int component(String name) {
    return component(names, circuit.components(), name);
  }

  /** The number of a node that must be a component. */
  static int component(Names names, BitSet components, String name) {
    int node = names.number(name);
    if (!components.get(node)) {
      throw new IllegalArgumentException("'" + name + "' is derived, and cannot fail by itself");
    }
    return node;
  }

  /** Whether the node has both mean times, and so counts in availability. */
  boolean isRepairable(int node) {
    return !Double.isNaN(mttf[node]) && !Double.isNaN(mttr[node]);
  }

  double failureRate(int node) {
    return Double.isNaN(mttf[node]) ? 1 : 1 / mttf[node];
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

  /** From each node to those that degrade with it. */
  Adjacency users() {
    return users;
  }
}
