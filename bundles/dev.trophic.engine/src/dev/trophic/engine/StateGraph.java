package dev.trophic.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Every state that a scenario's sequences can reach, with the steps between them. Many sequences
 * pass through few states, which is what makes exact figures affordable. The graph has no cycle,
 * and a step always leads to a state with a lower number.
 */
final class StateGraph {
  /** What a step costs to look up and keep, in the budget's units. */
  private static final int STEP_COST = 16;

  private final Scenario scenario;
  private final List<Long> upWeights = new ArrayList<>();
  private final IntList firstSteps = new IntList();
  private final IntList positions = new IntList();
  private final IntList targets = new IntList();

  private StateGraph(Scenario scenario) {
    this.scenario = scenario;
    firstSteps.add(0);
  }

  /** Explores depth first, and gives up when the budget is spent. */
  static Optional<StateGraph> explore(Scenario scenario, Budget budget) {
    StateGraph graph = new StateGraph(scenario);
    Run run = new Run(scenario);
    Map<Key, Integer> known = new HashMap<>();
    Deque<Visit> open = new ArrayDeque<>();
    open.push(new Visit(Key.start(scenario)));
    while (!budget.isSpent()) {
      Visit visit = open.element();
      if (visit.advance(run, scenario.injectedCount())) {
        int mark = run.cascade().mark();
        run.inject(visit.positions.last());
        Key key = visit.key.after(scenario, run, mark);
        budget.spend(STEP_COST + key.words.length + run.cascade().takeWork());
        Integer state = known.get(key);
        if (state == null) {
          budget.spend(scenario.injectedCount());
          open.push(new Visit(key));
        } else {
          visit.targets.add(state);
          run.rewind(run.steps() - 1);
        }
        continue;
      }
      int state = graph.add(open.pop(), run.upWeight());
      if (open.isEmpty()) {
        return Optional.of(graph);
      }
      known.put(visit.key, state);
      open.element().targets.add(state);
      run.rewind(run.steps() - 1);
    }
    return Optional.empty();
  }

  private int add(Visit visit, long upWeight) {
    for (int i = 0; i < visit.targets.size(); i++) {
      positions.add(visit.positions.get(i));
      targets.add(visit.targets.get(i));
    }
    firstSteps.add(targets.size());
    upWeights.add(upWeight);
    return upWeights.size() - 1;
  }

  Scenario scenario() {
    return scenario;
  }

  int states() {
    return upWeights.size();
  }

  int start() {
    return states() - 1;
  }

  long upWeight(int state) {
    return upWeights.get(state);
  }

  boolean isFinal(int state) {
    return firstStep(state) == endOfSteps(state);
  }

  int firstStep(int state) {
    return firstSteps.get(state);
  }

  int endOfSteps(int state) {
    return firstSteps.get(state + 1);
  }

  int position(int step) {
    return positions.get(step);
  }

  int target(int step) {
    return targets.get(step);
  }

  double rate(int step) {
    return scenario.rateAt(position(step));
  }

  double totalRate(int state) {
    double total = 0;
    for (int step = firstStep(state); step < endOfSteps(state); step++) {
      total += rate(step);
    }
    return total;
  }

  /** A state whose steps are being explored. */
  private static final class Visit {
    final Key key;
    final IntList positions = new IntList();
    final IntList targets = new IntList();

    Visit(Key key) {
      this.key = key;
    }

    /** Adds the next component that can be injected here, if there is one. */
    boolean advance(Run run, int injected) {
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
  private static final class Key {
    /** Stands for every state in which nothing observed is left. */
    private static final Key DEAD = new Key(new long[0]);

    final long[] words;

    Key(long[] words) {
      this.words = words;
    }

    static Key start(Scenario scenario) {
      Circuit circuit = scenario.topology().circuit();
      int bits = circuit.isMonotone() ? scenario.injectedCount() : circuit.nodes();
      return new Key(new long[bits / Long.SIZE + 1]);
    }

    Key after(Scenario scenario, Run run, int mark) {
      if (run.upWeight() == 0) {
        return DEAD;
      }
      Cascade cascade = run.cascade();
      boolean monotone = cascade.circuit.isMonotone();
      long[] next = words.clone();
      for (int place = mark; place < cascade.mark(); place++) {
        int gate = cascade.changed(place);
        int bit = monotone ? scenario.position(gate) : gate;
        if (bit >= 0 && gate < cascade.circuit.nodes()) {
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
