package dev.trophic.engine;

/**
 * The state of a circuit while failures spread through it. Each gate counts how many more inputs it
 * can lose, so a failure visits only its dependants. Every change goes on a trail, and can be taken
 * back. A new cascade is in the settled start state. Not thread-safe.
 */
abstract sealed class Cascade permits MonotoneCascade, RoundCascade {
  final Circuit circuit;
  final int[] margins;
  final IntList trail = new IntList();
  long work;

  Cascade(Circuit circuit) {
    this.circuit = circuit;
    margins = circuit.margins();
  }

  static Cascade of(Circuit circuit) {
    return circuit.isMonotone() ? new MonotoneCascade(circuit) : new RoundCascade(circuit);
  }

  abstract boolean isUp(int gate);

  /** Takes a component down, if it is up. Nothing follows until {@link #settle}. */
  abstract void fail(int component);

  abstract void settle();

  /** Returns to the settled state in which the mark was taken. */
  abstract void undo(int mark);

  /** The length of the trail. */
  final int mark() {
    return trail.size();
  }

  /** The gate at a place on the trail. A node is there at most once, for going down. */
  final int changed(int place) {
    return trail.get(place);
  }

  /** The work done since the last call. */
  final long takeWork() {
    long done = work;
    work = 0;
    return done;
  }
}
