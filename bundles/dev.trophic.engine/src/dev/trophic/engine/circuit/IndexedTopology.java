package dev.trophic.engine.circuit;

/**
 * A topology as the algorithms see it, with numbers in place of names.
 *
 * @param requirers from each gate to those that require it
 * @param users from each node to those that degrade with it
 * @param mttf for each node in years, or NaN if it has none; likewise {@code mttr}
 */
public record IndexedTopology(
    Names names,
    Circuit circuit,
    Adjacency requirers,
    Adjacency users,
    double[] mttf,
    double[] mttr) {
  /** The number of a node that must be a component. */
  public int component(String name) {
    return names.component(name, circuit.components());
  }

  /** Some of the nodes, in a circuit that begins with them. Nothing is degraded there. */
  IndexedTopology restricted(int[] nodes, Circuit gates) {
    Names kept = new Names();
    double[] toFailure = new double[nodes.length];
    double[] toRepair = new double[nodes.length];
    for (int node = 0; node < nodes.length; node++) {
      kept.add(names.of(nodes[node]));
      toFailure[node] = mttf[nodes[node]];
      toRepair[node] = mttr[nodes[node]];
    }
    Adjacency none = new Adjacency(gates.gates(), new IntList(), new IntList());
    return new IndexedTopology(kept, gates, none, none, toFailure, toRepair);
  }

  /** Whether the node has both mean times, and so counts in availability. */
  public boolean isRepairable(int node) {
    return !Double.isNaN(mttf[node]) && !Double.isNaN(mttr[node]);
  }

  /** The share of time for which a repairable node is down by itself. */
  public double unavailability(int node) {
    return mttr[node] / (mttf[node] + mttr[node]);
  }
}
