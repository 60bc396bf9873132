package dev.trophic.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fails each component alone. Done naively that is quadratic on a chain. But without {@code not},
 * if {@code a} alone takes {@code b} down, then it takes down all that {@code b} does: so {@code a}
 * is failed on top of {@code b}, and only the difference is paid for.
 */
final class SingleFailures {
  /** Sees the state in which one component has failed. */
  @FunctionalInterface
  interface Visitor {
    /** The victims are the observed nodes that went down; the list is reused. */
    void visit(int component, long radius, IntList victims);
  }

  private final Scenario scenario;
  private final Circuit circuit;
  private final Cascade cascade;
  private final Monitor monitor;
  private final IntList victims = new IntList();
  private long radius;

  private SingleFailures(Scenario scenario, Monitor monitor) {
    this.scenario = scenario;
    this.monitor = monitor;
    circuit = scenario.topology().circuit();
    cascade = Cascade.of(circuit);
  }

  /** Visits every component once, in no particular order. */
  static void forEach(Scenario scenario, Monitor monitor, Visitor visitor) {
    new SingleFailures(scenario, monitor).walk(visitor);
  }

  /** One blast for each component: the largest first, with ties by name. */
  static List<Blast> blasts(Scenario scenario, Monitor monitor) {
    Names names = scenario.topology().names();
    List<Integer> observed = scenario.observedNodes();
    int[] ranks = new int[names.size()];
    IntStream.range(0, observed.size()).forEach(rank -> ranks[observed.get(rank)] = rank);
    List<Blast> blasts = new ArrayList<>();
    forEach(
        scenario,
        monitor,
        (component, radius, victims) -> {
          List<String> some =
              IntStream.range(Math.max(0, victims.size() - Blast.MAX_VICTIMS), victims.size())
                  .map(i -> ranks[victims.get(i)])
                  .sorted()
                  .mapToObj(rank -> names.of(observed.get(rank)))
                  .toList();
          blasts.add(new Blast(names.of(component), radius, victims.size(), some));
        });
    blasts.sort(
        Comparator.comparingLong(Blast::radius)
            .reversed()
            .thenComparing(Blast::component, NaturalOrder::compare));
    return List.copyOf(blasts);
  }

  private void walk(Visitor visitor) {
    Adjacency forest = forest();
    int root = circuit.gates();
    IntList open = new IntList();
    IntList marks = new IntList();
    open.add(root);
    int visited = 0;
    while (!open.isEmpty()) {
      int gate = open.removeLast();
      if (gate < 0) {
        undo(marks.removeLast());
        continue;
      }
      monitor.checkCancelled();
      if (++visited % 4096 == 0) {
        monitor.progress("failing each component", (double) visited / root);
      }
      marks.add(cascade.mark());
      open.add(-1);
      if (gate != root) {
        fail(gate);
      }
      if (circuit.components().get(gate)) {
        visitor.visit(gate, radius, victims);
      }
      for (int edge = forest.start(gate); edge < forest.end(gate); edge++) {
        open.add(forest.target(edge));
      }
    }
  }

  private void fail(int gate) {
    int mark = cascade.mark();
    cascade.fail(gate);
    cascade.settle();
    for (int place = mark; place < cascade.mark(); place++) {
      int changed = cascade.changed(place);
      if (scenario.weight(changed) > 0) {
        radius += scenario.weight(changed);
        victims.add(changed);
      }
    }
  }

  private void undo(int mark) {
    cascade.undo(mark);
    while (!victims.isEmpty() && cascade.isUp(victims.last())) {
      radius -= scenario.weight(victims.removeLast());
    }
  }

  /** From each gate to those that are failed on top of it. One extra vertex is the root. */
  private Adjacency forest() {
    int root = circuit.gates();
    IntList parents = new IntList();
    IntList children = new IntList();
    if (circuit.isMonotone()) {
      int[] bases = bases();
      for (int gate = 0; gate < root; gate++) {
        parents.add(bases[gate]);
        children.add(gate);
      }
    } else {
      circuit.components().stream().forEach(children::add);
      children.stream().forEach(child -> parents.add(root));
    }
    return new Adjacency(root + 1, parents, children);
  }

  /** For each gate, the one that it alone takes down with the longest chain behind it. */
  private int[] bases() {
    int root = circuit.gates();
    Adjacency fatal = fatalEdges();
    StrongComponents cycles = new StrongComponents(fatal);
    IntList groups = new IntList();
    IntList gates = new IntList();
    for (int gate = 0; gate < root; gate++) {
      groups.add(cycles.groupOf(gate));
      gates.add(gate);
    }
    Adjacency members = new Adjacency(cycles.count(), groups, gates);
    int[] bases = new int[root];
    int[] heights = new int[cycles.count()];
    for (int group = 0; group < cycles.count(); group++) {
      int leader = members.target(members.start(group));
      int base = root;
      int height = 0;
      for (int i = members.start(group); i < members.end(group); i++) {
        int member = members.target(i);
        bases[member] = leader;
        for (int edge = fatal.start(member); edge < fatal.end(member); edge++) {
          if (heights[cycles.groupOf(fatal.target(edge))] > height) {
            base = fatal.target(edge);
            height = heights[cycles.groupOf(base)];
          }
        }
      }
      bases[leader] = base;
      heights[group] = height + members.degree(group);
    }
    return bases;
  }

  /** The edges into gates that cannot lose a single input. */
  private Adjacency fatalEdges() {
    Adjacency outputs = circuit.outputs();
    IntList from = new IntList();
    IntList to = new IntList();
    for (int gate = 0; gate < circuit.gates(); gate++) {
      for (int edge = outputs.start(gate); edge < outputs.end(gate); edge++) {
        if (cascade.isUp(gate) && cascade.margins[outputs.target(edge)] == 0) {
          from.add(gate);
          to.add(outputs.target(edge));
        }
      }
    }
    return new Adjacency(circuit.gates(), from, to);
  }
}
