package dev.trophic.engine;

import java.util.function.IntConsumer;

/**
 * A cascade by the letter of the definition, as {@code not} needs it: in each round, all formulas
 * are brought up to date, and then the components whose condition is false go down together.
 */
final class RoundCascade extends Cascade {
  private final boolean[] down;
  private final boolean[] queued;
  private final IntList staleFormulas = new IntList();
  private final IntList suspects = new IntList();
  private final IntList doomed = new IntList();

  RoundCascade(Circuit circuit) {
    super(circuit);
    down = new boolean[margins.length];
    queued = new boolean[margins.length];
    for (int gate = 0; gate < margins.length; gate++) {
      enqueueIfStale(gate);
    }
    settle();
  }

  @Override
  boolean isUp(int gate) {
    return !down[gate];
  }

  @Override
  void fail(int component) {
    if (!down[component]) {
      flip(component);
    }
  }

  @Override
  void settle() {
    settle(node -> {});
  }

  /** Settles, and names each node that falls while the state that felled it still stands. */
  void settle(IntConsumer falling) {
    do {
      int start = trail.size();
      updateFormulas();
      for (int place = start; place < trail.size(); place++) {
        if (trail.get(place) < circuit.nodes()) {
          falling.accept(trail.get(place));
        }
      }
      doomed.truncate(0);
      while (!suspects.isEmpty()) {
        int component = suspects.removeLast();
        queued[component] = false;
        if (!down[component] && margins[component] < 0) {
          doomed.add(component);
          falling.accept(component);
        }
      }
      for (int i = 0; i < doomed.size(); i++) {
        flip(doomed.get(i));
      }
    } while (!doomed.isEmpty());
  }

  @Override
  void undo(int mark) {
    Adjacency outputs = circuit.outputs();
    while (trail.size() > mark) {
      int gate = trail.removeLast();
      down[gate] = !down[gate];
      for (int edge = outputs.start(gate); edge < outputs.end(gate); edge++) {
        tell(outputs.target(edge), down[gate]);
      }
    }
  }

  private void updateFormulas() {
    for (int i = 0; i < staleFormulas.size(); i++) {
      int gate = staleFormulas.get(i);
      queued[gate] = false;
      if (down[gate] != margins[gate] < 0) {
        flip(gate);
      }
    }
    staleFormulas.truncate(0);
  }

  private void flip(int gate) {
    down[gate] = !down[gate];
    trail.add(gate);
    Adjacency outputs = circuit.outputs();
    work += outputs.degree(gate) + 1;
    for (int edge = outputs.start(gate); edge < outputs.end(gate); edge++) {
      tell(outputs.target(edge), down[gate]);
      enqueueIfStale(outputs.target(edge));
    }
  }

  private void tell(int reader, boolean inputWentDown) {
    margins[reader] += inputWentDown == circuit.inverters().get(reader) ? 1 : -1;
  }

  private void enqueueIfStale(int gate) {
    if (!queued[gate] && down[gate] != margins[gate] < 0) {
      queued[gate] = true;
      (circuit.components().get(gate) ? suspects : staleFormulas).add(gate);
    }
  }
}
