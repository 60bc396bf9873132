package dev.trophic.analysis.recovery;

import static dev.trophic.analysis.recovery.Network.NEVER;
import static dev.trophic.analysis.recovery.Network.NONE;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.trophic.engine.Formula;
import dev.trophic.engine.Topology;
import dev.trophic.engine.TopologyBuilder;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.placement.Assignment;
import dev.trophic.model.semantics.Replicas;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * Turns timelines into a topology whose availability the engine can compute. Each cause strikes
 * once in its mttf plus its mttr, and keeps each member stopped for as long as its own timeline
 * says. So the age of its last failure decides who runs. That age is split into intervals, each of
 * which is an engine component that is down while the age is in it.
 */
final class AgedTopology {
  private static final double YEAR = 365 * 86_400_000d;

  /** What never recovers is down for all of a cycle but this share. */
  private static final double LEAST_UP = 1e-12;

  /** A member that fails and is repaired, with its times in milliseconds. */
  record Cause(int node, double repair, double cycle) {}

  /** What a cause does, and what holds once it is repaired. */
  private record Repair(Strike strike, Formula over) {}

  /** For each engine component that can be down, the name of its cause. */
  final Map<String, String> causes = new HashMap<>();

  /** Whether a scheduler's other choices might have given other timelines. */
  boolean chosen;

  private final OutageSearch search;
  private final Network network;
  private final Optional<Assignment> placement;
  private final Simulation calm;
  private final TopologyBuilder builder = Topology.builder();

  /** By node: each holds while one cause does not keep it stopped. */
  private final Map<Integer, List<Formula>> running = new HashMap<>();

  /** By replica that fails over: each holds once it has run for that long after one cause. */
  private final Map<Integer, List<Formula>> steady = new HashMap<>();

  /** By the node of each cause that evicts replicas. */
  private final Map<Integer, Repair> repaired = new HashMap<>();

  private final Map<Integer, Formula> formulas = new HashMap<>();

  /**
   * Prepares the topology.
   *
   * @param placement or none, for one that is no more available than any
   */
  AgedTopology(OutageSearch search, Optional<Assignment> placement) {
    this.search = search;
    this.placement = placement;
    network = search.network;
    calm = simulate(Incident.of());
  }

  private Simulation simulate(Incident incident) {
    Choices choices = new Choices();
    Simulation run =
        placement
            .map(each -> search.simulate(incident, each, choices))
            .orElseGet(() -> search.simulateWorst(incident));
    chosen |= choices.advance();
    return run;
  }

  /** Empty if the budget ends. */
  Optional<Topology> build(List<Cause> all) {
    IntPredicate active = ActiveReplicas.of(search, all, this::simulate)::get;
    List<Strike> strikes = new ArrayList<>();
    for (int next = 0; next < all.size() && !search.isSpent(); next++) {
      Cause cause = all.get(next);
      Incident incident = Incident.of(cause.node()).repairedAfter(cause.repair(), active);
      strikes.add(new Strike(cause, simulate(incident), calm));
    }
    double blocked = 0;
    for (Strike strike : strikes) {
      blocked = Math.max(blocked, strike.blocked);
    }
    for (Strike strike : strikes) {
      add(strike, blocked);
    }
    if (!repaired.isEmpty()) {
      HostGroups.of(network, search.problem).forEach(this::addPairs);
    }
    if (search.isSpent()) {
      return Optional.empty();
    }
    for (int node = 0; node < network.nodes.size(); node++) {
      String name = name(node);
      builder.derived(name).requires(name, condition(node));
    }
    return Optional.of(builder.build());
  }

  /** The engine's name for a node, which cannot clash with that of an interval. */
  static String name(int node) {
    return Integer.toString(node);
  }

  /**
   * Adds what one cause stops.
   *
   * @param blocked the longest that any cause keeps a start condition false
   */
  private void add(Strike strike, double blocked) {
    Cause cause = strike.cause;
    Set<Double> times = new TreeSet<>(strike.stopped.values());
    strike.stopped.forEach((node, ready) -> times.add(ready + failover(node)));
    if (strike.evicts) {
      times.add(cause.repair());
    }
    Map<Double, Formula> older = ages(cause, times);
    if (strike.evicts) {
      repaired.put(cause.node(), new Repair(strike, requireNonNull(older.get(cause.repair()))));
    }
    // While a start condition is false, it has been so for half of its outage on average.
    Supplier<Formula> before =
        Suppliers.memoize(() -> interval(cause, 0, Math.min(blocked / 2, cause.cycle() / 2)));
    strike.stopped.forEach(
        (node, ready) -> {
          int start = network.members.get(node) && blocked > 0 ? network.unit(node).start() : NONE;
          Formula over = requireNonNull(older.get(ready));
          demand(
              running,
              node,
              start == NONE ? over : Formula.all(over, Formula.any(formula(start), before.get())));
          if (failover(node) > 0) {
            demand(steady, node, requireNonNull(older.get(ready + failover(node))));
          }
        });
  }

  private static void demand(Map<Integer, List<Formula>> byCause, int node, Formula formula) {
    byCause.computeIfAbsent(node, key -> new ArrayList<>()).add(formula);
  }

  /** That of a replica's component, and 0 for any other node. */
  private double failover(int node) {
    TimeSpan time =
        network.members.get(node) && network.unit(node).size() > 1
            ? network.unit(node).component().getFailover()
            : null;
    return time == null ? 0 : time.milliseconds();
  }

  /** For each time, what holds while the last failure of a cause is longer ago. */
  private Map<Double, Formula> ages(Cause cause, Set<Double> times) {
    Map<Double, Formula> older = new HashMap<>();
    List<Formula> intervals = new ArrayList<>();
    double from = 0;
    for (double time : times) {
      double until = Math.min(time, cause.cycle() * (1 - LEAST_UP));
      if (until > from) {
        intervals.add(interval(cause, from, until));
      }
      older.put(time, intervals.size() == 1 ? intervals.get(0) : Formula.all(intervals));
      from = until;
    }
    return older;
  }

  /**
   * It is down with the chance that the age is less than one time, given that it is no less than
   * another.
   */
  private Formula interval(Cause cause, double from, double until) {
    String name = "age " + causes.size();
    causes.put(name, network.name(cause.node()));
    builder
        .component(name)
        .mttfYears(name, (cause.cycle() - until) / YEAR)
        .mttrYears(name, (until - from) / YEAR);
    return Formula.up(name);
  }

  /** Two failures cost a group more than each does alone only if a move is at stake. */
  private void addPairs(HostGroups.Group group) {
    List<Repair> hosts =
        group.scope.stream().boxed().filter(repaired::containsKey).map(repaired::get).toList();
    List<Network.Unit> moving =
        group.units.stream().filter(unit -> unit.movesAfter() < NEVER).toList();
    BitSet moves = new BitSet();
    for (int one = 0; one < hosts.size() && !moving.isEmpty(); one++) {
      moves.set(one, group.hasRedundancy || hosts.get(one).strike().movesAny(moving));
      for (int other = 0; other < one && !search.isSpent(); other++) {
        if (moves.get(one) || moves.get(other)) {
          addPair(hosts.get(one), hosts.get(other), moving, group.scope);
        }
      }
    }
  }

  /** Adds the replicas that find a host after either of two failures, but not after both. */
  private void addPair(Repair one, Repair other, List<Network.Unit> units, BitSet scope) {
    int[] failed = {one.strike().cause.node(), other.strike().cause.node()};
    BitSet down = network.downWithout(scope, failed);
    boolean allHosted = true;
    for (int next = 0; allHosted && next < units.size(); next++) {
      Network.Unit unit = units.get(next);
      allHosted =
          search.bounds.afterMoves(unit.component(), unit.candidatesIn(down)) == unit.size();
      network.spend(unit.candidates().length + search.bounds.takeWork());
    }
    if (allHosted) {
      return;
    }
    Simulation both = simulate(Incident.of(failed).within(scope));
    Formula either = Formula.any(one.over(), other.over());
    for (Network.Unit unit : units) {
      for (int member = unit.first(); member < unit.end(); member++) {
        if (both.hostedAt(member) == NEVER
            && !one.strike().unhosted.contains(member)
            && !other.strike().unhosted.contains(member)) {
          demand(running, member, either);
        }
      }
    }
  }

  private Formula condition(int node) {
    List<Formula> all = new ArrayList<>(List.of(formula(network.inputs(node)[0])));
    if (!isCounted(node)) {
      all.addAll(runs(node, running));
    }
    if (network.nodes.get(node).isGroup() && failover(network.unit(node).first()) > 0) {
      all.add(steadyQuorum(network.unit(node)));
    }
    if (network.members.get(node) && network.isScheduled(node)) {
      Network.Unit unit = network.unit(node);
      all.add(
          Formula.any(
              formulas(
                  unit.movesAfter() == NEVER ? calm.seating.origins(node) : unit.candidates())));
    } else if (network.members.get(node) && network.host(node) != NONE) {
      all.add(formula(network.host(node)));
    }
    return Formula.all(all);
  }

  /** Where overlapping failures have taken the quorum, a failover follows its return. */
  private Formula steadyQuorum(Network.Unit unit) {
    int quorum = Replicas.quorum(unit.component());
    return isCounted(unit.first())
        ? counted(unit.members().toArray(), quorum, steady)
        : Formula.atLeast(
            quorum, unit.members().mapToObj(member -> Formula.all(runs(member, steady))).toList());
  }

  private Formula counted(int[] members, int needed, Map<Integer, List<Formula>> byCause) {
    List<Formula> votes = new ArrayList<>();
    for (int member : members) {
      votes.addAll(runs(member, byCause));
    }
    return Formula.atLeast(Math.max(0, votes.size() - members.length + needed), votes);
  }

  private List<Formula> runs(int node, Map<Integer, List<Formula>> byCause) {
    return calm.readyAt(node) == NEVER
        ? List.of(Formula.any())
        : byCause.getOrDefault(node, List.of());
  }

  /**
   * Whether nobody knows which replicas a cause stops, so that the losses to different causes add
   * up.
   */
  private boolean isCounted(int node) {
    return placement.isEmpty()
        && network.members.get(node)
        && network.isScheduled(node)
        && network.unit(node).size() > 1
        && !search.bounds.namesReplicas(network.unit(node).component());
  }

  private Formula formula(int gate) {
    Formula known = formulas.get(gate);
    if (known == null) {
      known = network.isNode(gate) ? Formula.up(name(gate)) : vote(gate);
      formulas.put(gate, known);
    }
    return known;
  }

  private Formula vote(int gate) {
    int[] inputs = network.inputs(gate);
    Formula vote = Formula.atLeast(network.count(gate), formulas(inputs));
    return inputs.length > 0 && isCounted(inputs[0])
        ? Formula.all(vote, counted(inputs, network.count(gate), running))
        : vote;
  }

  private List<Formula> formulas(int[] gates) {
    List<Formula> all = new ArrayList<>(gates.length);
    for (int gate : gates) {
      all.add(formula(gate));
    }
    return all;
  }
}
