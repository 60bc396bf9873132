package dev.trophic.engine.exact;

import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.Cascade;
import dev.trophic.engine.circuit.Circuit;
import dev.trophic.engine.circuit.IndexedScenario;
import dev.trophic.engine.circuit.IntList;
import dev.trophic.engine.circuit.Run;
import dev.trophic.engine.circuit.StrongComponents;
import dev.trophic.engine.sampling.FailureOrderSampler;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Every state that a scenario's sequences can reach, with the steps between them. Many sequences
 * pass through few states, which is what makes exact figures affordable. The graph has no cycle,
 * and a step always leads to a state with a lower number.
 *
 * <p>States that a {@link Symmetry} turns into each other are kept once, with the steps of
 * whichever was reached first. Those steps have the right rates and targets, but their positions
 * are right only up to that symmetry.
 */
public final class StateGraph {
  /** A state that is in the graph, but under a form that was not recognised. */
  private static final int UNKNOWN = -1;

  /** What a step costs to look up and keep, in the budget's units. */
  private static final int STEP_COST = 16;

  /** What a step costs that is copied from an equivalent one. */
  private static final int COPY_COST = 8;

  /** At most so many random sequences estimate the size, for each 64 injected components. */
  private static final int PROBES = 8;

  /** Takes one step from a state. */
  @FunctionalInterface
  public interface StepVisitor {
    void visit(int position, int target);
  }

  private final IndexedScenario scenario;
  private final Symmetry symmetry;
  private final Run run;
  private final Map<Key, Integer> known = new HashMap<>();
  private final List<Long> upWeights = new ArrayList<>();
  private final IntList firstSteps = new IntList();
  private final IntList positions = new IntList();
  private final IntList targets = new IntList();

  private StateGraph(IndexedScenario scenario, Symmetry symmetry) {
    this.scenario = scenario;
    this.symmetry = symmetry;
    run = new Run(scenario);
    firstSteps.add(0);
  }

  /** Explores depth first, and gives up when the budget is spent. */
  public static Optional<StateGraph> explore(
      IndexedScenario scenario, Symmetry symmetry, Budget budget) {
    StateGraph graph = new StateGraph(scenario, symmetry);
    boolean hopeless = graph.hasTooManyStates(budget) || graph.exceeds(budget);
    return !hopeless && graph.explore(budget) ? Optional.of(graph) : Optional.empty();
  }

  /** Whether so many states would outgrow a budget, even if most steps were copied. */
  public static boolean cannotFit(double states, IndexedScenario scenario, long budget) {
    return states * scenario.injectedCount() / 2 * COPY_COST > budget;
  }

  /**
   * Whether it is certain that the states cost more than the budget. It takes steps that take down
   * no other injected component. Any subset of those is a state too, and two such states differ
   * unless they have equally many of each kind of interchangeable components.
   */
  private boolean hasTooManyStates(Budget budget) {
    StrongComponents kinds = symmetry.orbits();
    int[] taken = new int[kinds.count()];
    double states = 1;
    boolean tooMany = false;
    long work = scenario.circuit().isMonotone() ? budget.limit() / 16 : 0;
    for (int next = 0; next < scenario.injectedCount() && work > 0 && !tooMany; next++) {
      if (run.isUp(next) && !run.hasEnded()) {
        int before = run.upInjected();
        run.inject(next);
        work -= run.cascade().takeWork();
        if (run.hasEnded() || run.upInjected() < before - 1) {
          run.rewind(run.steps() - 1);
        } else {
          states += states / ++taken[kinds.groupOf(next)];
          long cost = scenario.injectedCount() + (long) COPY_COST * run.upInjected();
          tooMany = (states - 1) * cost > budget.limit();
        }
      }
    }
    run.rewind(0);
    return tooMany;
  }

  /**
   * Whether the states along a few random sequences would by themselves cost more than the budget.
   * That tells at once what exploring a large model would find only at its end.
   */
  private boolean exceeds(Budget budget) {
    int size = scenario.injectedCount();
    FailureOrderSampler sampler = new FailureOrderSampler(scenario, 0);
    Set<Key> seen = new HashSet<>();
    long cost = 0;
    long work = 0;
    for (int probe = 0; probe < size / Long.SIZE * PROBES && work < budget.limit() / 16; probe++) {
      Key key = Key.start(scenario);
      int[] order = sampler.draw(probe);
      for (int i = 0; !run.hasEnded() && cost <= budget.limit(); i++) {
        if (run.isUp(order[i])) {
          int stepCost = symmetry.isTrivial() ? STEP_COST + key.words.length : COPY_COST;
          cost += seen.add(key.sorted(symmetry)) ? size + (long) stepCost * run.upInjected() : 0;
          key = inject(key, order[i]);
          work += STEP_COST + key.words.length + symmetry.cost();
        }
      }
      work += size + run.cascade().takeWork();
      run.rewind(0);
      if (cost > budget.limit()) {
        return true;
      }
    }
    return false;
  }

  private boolean explore(Budget budget) {
    Deque<Visit> open = new ArrayDeque<>();
    open.push(new Visit(Key.start(scenario)));
    while (!budget.isSpent()) {
      Visit visit = open.element();
      if (!visit.advance()) {
        int state = add(open.pop());
        if (open.isEmpty()) {
          return true;
        }
        known.put(visit.key.sorted(symmetry), state);
        open.element().targets.add(state);
        run.rewind(run.steps() - 1);
      } else if (visit.copyEquivalent()) {
        budget.spend(COPY_COST);
      } else {
        Key key = inject(visit.key, visit.positions.last());
        budget.spend(STEP_COST + key.words.length + symmetry.cost() + run.cascade().takeWork());
        Integer state = known.get(key.sorted(symmetry));
        if (state == null) {
          budget.spend(scenario.injectedCount());
          open.push(new Visit(key));
        } else {
          visit.targets.add(state);
          run.rewind(run.steps() - 1);
        }
      }
    }
    return false;
  }

  private Key inject(Key before, int position) {
    int mark = run.cascade().mark();
    run.inject(position);
    return before.after(scenario, run, mark);
  }

  private int add(Visit visit) {
    for (int i = 0; i < visit.targets.size(); i++) {
      positions.add(visit.positions.get(i));
      targets.add(visit.targets.get(i));
    }
    firstSteps.add(targets.size());
    upWeights.add(run.upWeight());
    return upWeights.size() - 1;
  }

  /** Visits the steps that can follow a path to a state, with their true positions. */
  public void stepsAfter(int[] path, int state, Budget budget, StepVisitor visitor) {
    if (symmetry.isTrivial()) {
      for (int step = firstStep(state); step < endOfSteps(state); step++) {
        visitor.visit(position(step), target(step));
      }
      return;
    }
    run.rewind(0);
    Key key = Key.start(scenario);
    for (int position : path) {
      key = inject(key, position);
    }
    Visit visit = new Visit(key);
    while (visit.advance()) {
      if (!visit.copyEquivalent()) {
        Key next = inject(key, visit.positions.last()).sorted(symmetry);
        run.rewind(path.length);
        // Sorting overlapping families can end in several forms, so this one may be new.
        visit.targets.add(known.getOrDefault(next, UNKNOWN));
        budget.spend(symmetry.cost() + run.cascade().takeWork());
      }
      if (visit.targets.last() == UNKNOWN) {
        budget.exhaust();
      } else {
        visitor.visit(visit.positions.last(), visit.targets.last());
      }
    }
  }

  Symmetry symmetry() {
    return symmetry;
  }

  public IndexedScenario scenario() {
    return scenario;
  }

  public int states() {
    return upWeights.size();
  }

  public int start() {
    return states() - 1;
  }

  public long upWeight(int state) {
    return upWeights.get(state);
  }

  public long leastUpWeight() {
    return Collections.min(upWeights);
  }

  public boolean isFinal(int state) {
    return firstStep(state) == endOfSteps(state);
  }

  public int firstStep(int state) {
    return firstSteps.get(state);
  }

  public int endOfSteps(int state) {
    return firstSteps.get(state + 1);
  }

  public int position(int step) {
    return positions.get(step);
  }

  public int target(int step) {
    return targets.get(step);
  }

  public double rate(int step) {
    return scenario.rateAt(position(step));
  }

  public double totalRate(int state) {
    double total = 0;
    for (int step = firstStep(state); step < endOfSteps(state); step++) {
      total += rate(step);
    }
    return total;
  }

  /** A state whose steps are being explored. */
  private final class Visit {
    final Key key;
    final IntList positions = new IntList();
    final IntList targets = new IntList();
    private final int[] equivalents;

    /** The run is in this state. */
    Visit(Key key) {
      this.key = key;
      equivalents =
          symmetry.isTrivial() || run.hasEnded() ? new int[0] : symmetry.equivalents(key.words);
    }

    /** Gives the last step the target of an earlier one, if that has the same effect. */
    boolean copyEquivalent() {
      int position = positions.last();
      if (equivalents.length == 0 || equivalents[position] == position) {
        return false;
      }
      targets.add(targets.get(positions.indexInSorted(equivalents[position])));
      return true;
    }

    /** Adds the next component that can be injected here, if there is one. */
    boolean advance() {
      int injected = scenario.injectedCount();
      int next = positions.isEmpty() ? 0 : positions.last() + 1;
      while (next < injected && !run.isUp(next)) {
        next++;
      }
      if (next == injected || run.hasEnded()) {
        return false;
      }
      positions.add(next);
      return true;
    }
  }

  /** What has gone down. Without {@code not}, the injected components determine all the others. */
  private record Key(long[] words) {
    /** Stands for every state in which nothing observed is left. */
    private static final Key ALL_LOST = new Key(new long[0]);

    static Key start(IndexedScenario scenario) {
      Circuit circuit = scenario.circuit();
      int bits = circuit.isMonotone() ? scenario.injectedCount() : circuit.nodes();
      return new Key(new long[bits / Long.SIZE + 1]);
    }

    Key sorted(Symmetry symmetry) {
      return this == ALL_LOST || symmetry.isTrivial() ? this : new Key(symmetry.sorted(words));
    }

    Key after(IndexedScenario scenario, Run run, int mark) {
      if (run.upWeight() == 0) {
        return ALL_LOST;
      }
      Cascade cascade = run.cascade();
      boolean monotone = scenario.circuit().isMonotone();
      long[] next = words.clone();
      for (int place = mark; place < cascade.mark(); place++) {
        int gate = cascade.changed(place);
        int bit = monotone ? scenario.position(gate) : gate;
        if (bit >= 0 && gate < scenario.circuit().nodes()) {
          next[bit / Long.SIZE] |= 1L << bit;
        }
      }
      return new Key(next);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && Arrays.equals(words, key.words);
    }

    @Override
    public int hashCode() {
      long hash = 0;
      for (long word : words) {
        hash = (hash + word) * 0x9E3779B97F4A7C15L;
        hash ^= hash >>> 32;
      }
      return (int) hash;
    }
  }
}
