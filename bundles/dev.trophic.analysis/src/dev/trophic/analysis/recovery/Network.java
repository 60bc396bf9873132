package dev.trophic.analysis.recovery;

import static java.util.Objects.requireNonNull;

import dev.trophic.engine.Monitor;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.placement.PlacementProblem;
import dev.trophic.model.semantics.Expectations;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Lowering;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.Requirement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The {@link Lowering} of a deployment without {@code not}, as numbered threshold gates. The first
 * gates are its parts and replicas, called nodes. Hosts and start conditions are gates that feed no
 * node, since they decide only who runs. A question costs what its failures reach, however large
 * the rest is.
 */
final class Network {
  static final int NONE = -1;
  static final double NEVER = Double.POSITIVE_INFINITY;

  /** So many gates of a bit set cost one step. */
  private static final int GATES_PER_STEP = 256;

  /**
   * A component, with its times in milliseconds.
   *
   * @param index its place among the units
   * @param first the node of its first replica, which the others follow
   * @param bare the node of its bare name
   * @param start the gate of its start condition, if it has one
   * @param candidates the nodes on which a scheduler may place it
   */
  record Unit(
      Component component,
      int index,
      int first,
      int size,
      int bare,
      int start,
      double startup,
      double movesAfter,
      int[] candidates) {

    IntStream members() {
      return IntStream.range(first, end());
    }

    /** The places among its candidates of those that are in a set. */
    BitSet candidatesIn(BitSet gates) {
      BitSet places = new BitSet(candidates.length);
      for (int place = 0; place < candidates.length; place++) {
        if (gates.get(candidates[place])) {
          places.set(place);
        }
      }
      return places;
    }

    /** The node after its last replica. */
    int end() {
      return first + size;
    }
  }

  final List<Instance> nodes = new ArrayList<>();
  final List<Unit> units = new ArrayList<>();
  final List<Unit> scheduled = new ArrayList<>();

  /** The nodes that can fail. */
  final BitSet members = new BitSet();

  /** The members that never run. */
  final BitSet absent = new BitSet();

  /** The gates of the start conditions. */
  final BitSet starts = new BitSet();

  /** All gates. */
  final BitSet whole = new BitSet();

  /** The gates that are down before anything has failed, wherever replicas are placed. */
  final BitSet downAtStart;

  private final Map<Part, Integer> bareNodes = new HashMap<>();
  private final Map<Requirement, Integer> gates = new IdentityHashMap<>();
  private final List<int[]> inputs = new ArrayList<>();
  private final List<Integer> counts = new ArrayList<>();
  private final BitSet scheduledNodes = new BitSet();
  private final BitSet unsatisfiable = new BitSet();
  private final int[] unitOf;
  private final int[] hosts;
  private final int[][] outputs;
  private final int[][] guests;
  private final int[][] tenants;
  private final int[] spare;
  private final int[] open;
  private final Monitor monitor;
  private @Nullable DataLoss losses;
  private long work;

  Network(Deployment deployment, PlacementProblem problem, Set<String> stopped, Monitor monitor) {
    this.monitor = monitor;
    List<Part> parts = Parts.of(deployment);
    parts.forEach(this::declare);
    unitOf = new int[nodes.size()];
    hosts = new int[nodes.size()];
    Arrays.fill(hosts, NONE);
    Lowering lowering = new Lowering(Lowering.Scheduling.IGNORED);
    parts.forEach(part -> connect(part, lowering, problem));
    for (int node = members.nextSetBit(0); node >= 0; node = members.nextSetBit(node + 1)) {
      absent.set(
          node,
          unit(node).component().isStopped() || !stopped.isEmpty() && stopped.contains(name(node)));
    }
    spare = new int[size()];
    open = new int[size()];
    for (int gate = 0; gate < size(); gate++) {
      spare[gate] = inputs(gate).length - count(gate);
      unsatisfiable.set(gate, spare[gate] < 0);
    }
    whole.set(0, size());
    outputs = inverse(size(), this::inputs);
    guests =
        inverse(nodes.size(), node -> hosts[node] == NONE ? new int[0] : new int[] {hosts[node]});
    tenants = inverse(units.size(), index -> units.get(index).candidates());
    downAtStart = downWithout(whole);
  }

  /** For each gate, the numbers below a count that lead to it. */
  private int[][] inverse(int count, IntFunction<int[]> edges) {
    int[] degrees = new int[size()];
    for (int from = 0; from < count; from++) {
      for (int gate : edges.apply(from)) {
        degrees[gate]++;
      }
    }
    int[][] inverse = new int[size()][];
    for (int gate = 0; gate < inverse.length; gate++) {
      inverse[gate] = new int[degrees[gate]];
    }
    for (int from = count - 1; from >= 0; from--) {
      for (int gate : edges.apply(from)) {
        inverse[gate][--degrees[gate]] = from;
      }
    }
    return inverse;
  }

  /** The gates of a scope that are down at once when some members fail, in any placement. */
  BitSet downWithout(BitSet scope, int... failed) {
    BitSet idle = (BitSet) absent.clone();
    for (int member : failed) {
      idle.set(member);
    }
    idle.and(scope);
    BitSet down;
    do {
      down = settle(idle, scope);
    } while (stopGuests(idle, down, scope));
    return down;
  }

  private void declare(Part part) {
    Instance bare = Instance.of(part);
    int first = nodes.size();
    bareNodes.put(part, first);
    nodes.add(bare);
    if (bare.isGroup()) {
      nodes.addAll(bare.expand());
    }
    members.set(nodes.size() - bare.size(), nodes.size(), part instanceof Component);
    scheduledNodes.set(first, nodes.size(), Placement.isScheduled(part));
    while (inputs.size() < nodes.size()) {
      inputs.add(new int[0]);
      counts.add(0);
    }
  }

  private void connect(Part part, Lowering lowering, PlacementProblem problem) {
    Instance bare = Instance.of(part);
    lowering.definition(bare).ifPresent(each -> feed(node(bare), gate(each)));
    if (part instanceof Component component) {
      int needs = gate(Requirement.all(lowering.needs(part)));
      for (Instance member : bare.expand()) {
        feed(node(member), needs);
        hosts[node(member)] = lowering.host(member).map(this::gate).orElse(NONE);
      }
      Unit unit =
          new Unit(
              component,
              units.size(),
              node(bare.member(0)),
              bare.size(),
              node(bare),
              lowering.start(component).map(this::gate).orElse(NONE),
              component.getStartup() == null ? 0 : component.getStartup().milliseconds(),
              Expectations.limit(component.getMovesAfter()),
              nodes(Placement.isScheduled(part) ? problem.hosts(component) : List.of()));
      Arrays.fill(unitOf, unit.bare(), unit.end(), unit.index());
      units.add(unit);
      if (unit.start() != NONE) {
        starts.set(unit.start());
      }
      if (Placement.isScheduled(part)) {
        scheduled.add(unit);
      }
    }
  }

  private int[] nodes(List<Instance> instances) {
    int[] numbers = new int[instances.size()];
    for (int index = 0; index < numbers.length; index++) {
      numbers[index] = node(instances.get(index));
    }
    return numbers;
  }

  private void feed(int node, int gate) {
    inputs.set(node, new int[] {gate});
    counts.set(node, 1);
  }

  private int gate(Requirement requirement) {
    if (requirement instanceof Requirement.Up up) {
      return node(up.instance());
    }
    Integer known = gates.get(requirement);
    if (known == null) {
      Requirement.AtLeast gate = (Requirement.AtLeast) requirement;
      int[] operands = new int[gate.operands().size()];
      for (int index = 0; index < operands.length; index++) {
        operands[index] = gate(gate.operands().get(index));
      }
      inputs.add(operands);
      counts.add(gate.count());
      known = inputs.size() - 1;
      gates.put(requirement, known);
    }
    return known;
  }

  /** The gates of a scope that are down while some nodes are held down. A cycle holds itself up. */
  BitSet settle(BitSet held, BitSet scope) {
    monitor.checkCancelled();
    BitSet down = (BitSet) held.clone();
    down.or(unsatisfiable);
    int end = 0;
    for (int gate = down.nextSetBit(0); gate >= 0; gate = down.nextSetBit(gate + 1)) {
      open[end++] = gate;
    }
    for (int next = 0; next < end; next++) {
      for (int user : outputs[open[next]]) {
        if (--spare[user] < 0 && !down.get(user) && scope.get(user)) {
          down.set(user);
          open[end++] = user;
        }
      }
    }
    for (int next = 0; next < end; next++) {
      work += 1 + outputs[open[next]].length;
      for (int user : outputs[open[next]]) {
        spare[user]++;
      }
    }
    work += size() / GATES_PER_STEP;
    return down;
  }

  /** Adds the members of a scope whose fixed host is down, and tells whether there were any. */
  boolean stopGuests(BitSet stopped, BitSet down, BitSet scope) {
    boolean any = false;
    for (int gate = down.nextSetBit(0); gate >= 0; gate = down.nextSetBit(gate + 1)) {
      for (int guest : guests[gate]) {
        if (scope.get(guest) && !stopped.get(guest)) {
          stopped.set(guest);
          any = true;
        }
      }
    }
    return any;
  }

  /** How lost data spreads. */
  DataLoss losses() {
    DataLoss known = losses;
    if (known == null) {
      known = new DataLoss(this);
      losses = known;
    }
    return known;
  }

  void spend(long steps) {
    work += steps;
  }

  /** The steps taken so far, by which searches keep to their budgets. */
  long work() {
    return work;
  }

  int size() {
    return inputs.size();
  }

  boolean isNode(int gate) {
    return gate < nodes.size();
  }

  int[] inputs(int gate) {
    return inputs.get(gate);
  }

  /** How many of its inputs a gate needs. */
  int count(int gate) {
    return counts.get(gate);
  }

  /** The gate of a member's host, unless it has none or a scheduler chooses it. */
  int host(int member) {
    return hosts[member];
  }

  /** Whether anything stands on a gate, or may. */
  boolean isHost(int gate) {
    return guests[gate].length > 0 || tenants[gate].length > 0;
  }

  /** The indices of the units that a scheduler may place on a gate. */
  int[] tenants(int gate) {
    return tenants[gate];
  }

  int node(Instance instance) {
    return requireNonNull(bareNodes.get(instance.part())) + instance.replica();
  }

  String name(int node) {
    return nodes.get(node).name();
  }

  /** The component of a member or a bare name. */
  Unit unit(int node) {
    return units.get(unitOf[node]);
  }

  boolean isScheduled(int node) {
    return scheduledNodes.get(node);
  }
}
