package dev.trophic.analysis.recovery;

import static dev.trophic.analysis.recovery.Network.NEVER;
import static dev.trophic.analysis.recovery.Network.NONE;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.trophic.engine.Formula;
import dev.trophic.engine.Topology;
import dev.trophic.engine.TopologyBuilder;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.placement.Assignment;
import dev.trophic.model.semantics.Replicas;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
  private final ListMultimap<Integer, Formula> running = ArrayListMultimap.create();

  /** By replica that fails over: each holds once it has run for that long after one cause. */
  private final ListMultimap<Integer, Formula> steady = ArrayListMultimap.create();

  private final Map<Cause, Formula> repaired = new LinkedHashMap<>();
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
    BitSet active = active(all);
    Map<Cause, Simulation> runs = new LinkedHashMap<>();
    all.stream()
        .takeWhile(each -> !search.isSpent())
        .forEach(
            each -> {
              Simulation run =
                  simulate(Incident.of(each.node()).repairedAfter(each.repair(), active::get));
              // A replica that is replaced before its repair can fail again sooner.
              runs.put(
                  new Cause(
                      each.node(),
                      each.repair(),
                      each.cycle() - Math.max(0, each.repair() - run.hostedAt[each.node()])),
                  run);
            });
    double blocked =
        runs.values().stream()
            .flatMapToDouble(
                run ->
                    network.units.stream()
                        .filter(unit -> unit.start() != NONE)
                        .mapToDouble(unit -> run.upAt[unit.start()]))
            .filter(Double::isFinite)
            .max()
            .orElse(0);
    runs.forEach((cause, run) -> add(cause, run, blocked));
    List<Cause> hosts = List.copyOf(repaired.keySet());
    for (int one = 0; one < hosts.size(); one++) {
      for (int other = 0; other < one && !search.isSpent(); other++) {
        addPair(hosts.get(one), hosts.get(other), runs);
      }
    }
    if (search.isSpent()) {
      return Optional.empty();
    }
    IntStream.range(0, network.nodes.size())
        .forEach(node -> builder.component(name(node)).requires(name(node), condition(node)));
    return Optional.of(builder.build());
  }

  /** The engine's name for a node, which cannot clash with that of an interval. */
  static String name(int node) {
    return Integer.toString(node);
  }

  /**
   * Of each component that fails over, the replica that stops most often. Ties go to different
   * ones.
   */
  private BitSet active(List<Cause> all) {
    List<Network.Unit> units =
        network.units.stream().filter(unit -> unit.component().getFailover() != null).toList();
    double[] rates = new double[network.nodes.size()];
    all.stream()
        .takeWhile(each -> !units.isEmpty() && !search.isSpent())
        .forEach(
            cause -> {
              Simulation run = simulate(Incident.of(cause.node()));
              units.stream()
                  .flatMapToInt(Network.Unit::members)
                  .filter(run::isInterrupted)
                  .forEach(member -> rates[member] += 1 / cause.cycle());
            });
    BitSet active = new BitSet();
    for (Network.Unit unit : units) {
      double highest = unit.members().mapToDouble(member -> rates[member]).max().orElseThrow();
      int[] worst =
          unit.members().filter(member -> rates[member] >= highest * (1 - 1e-9)).toArray();
      active.set(worst[units.indexOf(unit) % worst.length]);
    }
    return active;
  }

  /**
   * Adds what one cause stops.
   *
   * @param blocked the longest that any cause keeps a start condition false
   */
  private void add(Cause cause, Simulation run, double blocked) {
    int[] stopped =
        IntStream.range(0, network.nodes.size())
            .filter(node -> run.readyAt[node] > calm.readyAt[node])
            .toArray();
    boolean evicts =
        network.scheduled.stream()
            .filter(unit -> unit.movesAfter() < cause.repair())
            .flatMap(unit -> search.bounds.hosts(unit.component()).stream())
            .map(network::node)
            .anyMatch(host -> run.upAt[host] > calm.upAt[host]);
    NavigableMap<Double, Formula> older =
        ages(
            cause,
            DoubleStream.concat(
                IntStream.of(stopped)
                    .boxed()
                    .flatMapToDouble(
                        node ->
                            DoubleStream.of(run.readyAt[node], run.readyAt[node] + failover(node))),
                evicts ? DoubleStream.of(cause.repair()) : DoubleStream.empty()));
    if (evicts) {
      repaired.put(cause, older.get(cause.repair()));
    }
    // While a start condition is false, it has been so for half of its outage on average.
    Supplier<Formula> before =
        Suppliers.memoize(() -> interval(cause, 0, Math.min(blocked / 2, cause.cycle() / 2)));
    for (int node : stopped) {
      int start = network.members.get(node) && blocked > 0 ? network.unit(node).start() : NONE;
      Formula over = older.get(run.readyAt[node]);
      running.put(
          node,
          start == NONE ? over : Formula.all(over, Formula.any(formula(start), before.get())));
      if (failover(node) > 0) {
        steady.put(node, older.get(run.readyAt[node] + failover(node)));
      }
    }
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
  private NavigableMap<Double, Formula> ages(Cause cause, DoubleStream times) {
    NavigableMap<Double, Formula> older = new TreeMap<>();
    List<Formula> intervals = new ArrayList<>();
    double from = 0;
    for (double time : times.sorted().distinct().toArray()) {
      double until = Math.min(time, cause.cycle() * (1 - LEAST_UP));
      if (until > from) {
        intervals.add(interval(cause, from, until));
      }
      older.put(time, Formula.all(intervals));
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

  /** Adds the replicas that find a host after either of two failures, but not after both. */
  private void addPair(Cause one, Cause other, Map<Cause, Simulation> runs) {
    BitSet down = network.downWithout(one.node(), other.node());
    if (network.scheduled.stream()
        .allMatch(
            unit ->
                unit.movesAfter() == NEVER
                    || search.bounds.afterMoves(
                            unit.component(), host -> !down.get(network.node(host)))
                        == unit.size())) {
      return;
    }
    Simulation both = simulate(Incident.of(one.node(), other.node()));
    Formula either = Formula.any(repaired.get(one), repaired.get(other));
    network.scheduled.stream()
        .filter(unit -> unit.movesAfter() < NEVER)
        .flatMapToInt(Network.Unit::members)
        .filter(
            member ->
                both.hostedAt[member] == NEVER
                    && Stream.of(one, other)
                        .allMatch(
                            each ->
                                requireNonNull(runs.get(each)).hostedAt[member] < each.repair()))
        .forEach(member -> running.put(member, either));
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
      IntStream hosts =
          unit.movesAfter() == NEVER
              ? calm.seating.origins(node)
              : search.bounds.hosts(unit.component()).stream().mapToInt(network::node);
      all.add(Formula.any(hosts.mapToObj(this::formula).toList()));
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

  private Formula counted(int[] members, int needed, ListMultimap<Integer, Formula> byCause) {
    List<Formula> votes =
        IntStream.of(members).boxed().flatMap(member -> runs(member, byCause).stream()).toList();
    return Formula.atLeast(Math.max(0, votes.size() - members.length + needed), votes);
  }

  private List<Formula> runs(int node, ListMultimap<Integer, Formula> byCause) {
    return calm.readyAt[node] == NEVER ? List.of(Formula.any()) : byCause.get(node);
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
    if (network.isNode(gate)) {
      return Formula.up(name(gate));
    }
    Formula known = formulas.get(gate);
    if (known == null) {
      int[] inputs = network.inputs(gate);
      known =
          Formula.atLeast(
              network.count(gate), IntStream.of(inputs).mapToObj(this::formula).toList());
      if (inputs.length > 0 && isCounted(inputs[0])) {
        known = Formula.all(known, counted(inputs, network.count(gate), running));
      }
      formulas.put(gate, known);
    }
    return known;
  }
}
