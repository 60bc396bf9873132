package dev.trophic.analysis.recovery;

import dev.trophic.analysis.recovery.AgedTopology.Cause;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** Chooses the replicas whose loss costs a failover, in the availability. */
final class ActiveReplicas {
  private ActiveReplicas() {}

  /**
   * Of each component that fails over, the replica that stops most often. Ties go to different
   * ones.
   */
  static BitSet of(OutageSearch search, List<Cause> all, Function<Incident, Simulation> simulator) {
    Network network = search.network;
    List<Network.Unit> units = network.units.stream().filter(ActiveReplicas::failsOver).toList();
    double[] rates = new double[network.nodes.size()];
    BitSet belowHosts = HostGroups.belowHosts(network);
    for (Cause cause : units.isEmpty() ? List.<Cause>of() : all) {
      if ((belowHosts.get(cause.node()) || failsOver(network.unit(cause.node())))
          && !search.isSpent()) {
        count(simulator.apply(Incident.of(cause.node())), 1 / cause.cycle(), rates);
      }
    }
    BitSet active = new BitSet();
    for (int index = 0; index < units.size(); index++) {
      Network.Unit unit = units.get(index);
      double highest = unit.members().mapToDouble(member -> rates[member]).max().orElseThrow();
      int[] worst =
          unit.members().filter(member -> rates[member] >= highest * (1 - 1e-9)).toArray();
      active.set(worst[index % worst.length]);
    }
    return active;
  }

  private static void count(Simulation run, double rate, double[] rates) {
    for (Network.Unit unit : run.units) {
      for (int member = unit.first(); failsOver(unit) && member < unit.end(); member++) {
        rates[member] += run.isInterrupted(member) ? rate : 0;
      }
    }
  }

  private static boolean failsOver(Network.Unit unit) {
    return unit.component().getFailover() != null;
  }
}
