package dev.trophic.analysis.recovery;

import com.google.common.primitives.Ints;
import dev.trophic.model.Backup;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.semantics.Conditions;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;

/** Finds how much data each part loses. */
final class DataLoss {
  private final Network network;

  /**
   * For each part, those that use it, require it, or stand on it for good. What only adds to a load
   * is no need.
   */
  private final Map<Part, List<Part>> users = new HashMap<>();

  DataLoss(Network network) {
    this.network = network;
    for (Instance node : network.nodes) {
      if (node.replica() == 0) {
        connect(node.part());
      }
    }
  }

  private void connect(Part part) {
    List<Part> needs = new ArrayList<>();
    Conditions.hardUses(part).forEach(use -> needs.add(use.getTarget().getPart()));
    needs.addAll(Parts.mentionedIn(Conditions.formula(part)));
    if (part instanceof Component component && !Placement.isScheduled(component)) {
      (Placement.isRescheduled(component)
              ? Placement.listedHosts(component)
              : Placement.deal(component))
          .forEach(host -> needs.add(host.part()));
    }
    for (Part needed : new HashSet<>(needs)) {
      users.computeIfAbsent(needed, key -> new ArrayList<>()).add(part);
    }
  }

  /** By node, in milliseconds, and infinite for everything. A cold start loses nothing. */
  static IntToDoubleFunction in(Simulation run) {
    NavigableMap<Double, List<Part>> losers = new TreeMap<>();
    for (Network.Unit unit : run.units) {
      double amount = run.incident.cold() ? 0 : own(run, unit);
      if (amount > 0) {
        losers.computeIfAbsent(amount, key -> new ArrayList<>()).add(unit.component());
      }
    }
    Map<Part, Double> lost = new HashMap<>();
    losers
        .descendingMap()
        .forEach((amount, parts) -> run.network.losses().spread(run, parts, amount, lost));
    return node -> lost.getOrDefault(run.network.nodes.get(node).part(), 0.0);
  }

  private void spread(Simulation run, List<Part> open, Double amount, Map<Part, Double> lost) {
    while (!open.isEmpty()) {
      Part part = open.remove(open.size() - 1);
      network.spend(2);
      if (lost.putIfAbsent(part, amount) == null) {
        open.addAll(users.getOrDefault(part, List.of()));
        if (part instanceof Component) {
          addTenants(run, network.unit(network.node(Instance.of(part))), open);
        }
      }
    }
  }

  /** Adds the scheduled components that may have stood on a unit. */
  private void addTenants(Simulation run, Network.Unit unit, List<Part> open) {
    for (int host = unit.first(); host < unit.end(); host++) {
      for (int index : network.tenants(host)) {
        Network.Unit tenant = network.units.get(index);
        int node = host;
        network.spend(tenant.size());
        if (tenant.members().anyMatch(each -> Ints.contains(run.seating.origins(each), node))) {
          open.add(tenant.component());
        }
      }
    }
  }

  private static double own(Simulation run, Network.Unit unit) {
    TimeSpan lag = unit.component().getLag();
    Backup backup = unit.component().getBackup();
    if (lag == null && backup == null || unit.members().noneMatch(run::isInterrupted)) {
      return 0;
    }
    double behind = lag == null ? 0 : lag.milliseconds();
    if (unit.members().anyMatch(member -> run.readyAt(member) < Network.NEVER)) {
      return behind;
    }
    return backup != null && run.isUp(Instance.of(backup.getPlace()))
        ? Math.max(behind, backup.getInterval().milliseconds())
        : Network.NEVER;
  }
}
