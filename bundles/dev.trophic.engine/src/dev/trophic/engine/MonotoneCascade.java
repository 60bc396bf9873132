package dev.trophic.engine;

/** A cascade without {@code not}: gates only ever go down, and the order does not matter. */
final class MonotoneCascade extends Cascade {
  /** Taken off the margin of a failed gate: more than its inputs could ever take. */
  private static final int FAILED = 1 << 30;

  /** About so many margins can be copied in the time that it takes to undo one gate. */
  private static final int COPIES_PER_GATE = 64;

  private final Adjacency outputs;
  private final int startMark;
  private final int[] startMargins;
  private int settled;

  MonotoneCascade(Circuit circuit) {
    super(circuit);
    outputs = circuit.outputs();
    for (int gate = 0; gate < margins.length; gate++) {
      if (margins[gate] < 0) {
        margins[gate] = -1;
        trail.add(gate);
      }
    }
    settle();
    startMark = mark();
    startMargins = margins.clone();
  }

  @Override
  boolean isUp(int gate) {
    return margins[gate] >= 0;
  }

  @Override
  void fail(int gate) {
    if (margins[gate] >= 0) {
      margins[gate] -= FAILED;
      trail.add(gate);
    }
  }

  @Override
  void settle() {
    int next = settled;
    long edges = 0;
    while (next < trail.size()) {
      int gate = trail.get(next++);
      int start = outputs.start(gate);
      int end = outputs.end(gate);
      edges += end - start + 1;
      for (int edge = start; edge < end; edge++) {
        int reader = outputs.target(edge);
        if (--margins[reader] == -1) {
          trail.add(reader);
        }
      }
    }
    settled = next;
    work += edges;
  }

  @Override
  void undo(int mark) {
    if (mark == startMark && trail.size() - mark > margins.length / COPIES_PER_GATE) {
      System.arraycopy(startMargins, 0, margins, 0, margins.length);
      trail.truncate(mark);
    }
    while (trail.size() > mark) {
      int gate = trail.removeLast();
      for (int edge = outputs.start(gate), end = outputs.end(gate); edge < end; edge++) {
        margins[outputs.target(edge)]++;
      }
      if (margins[gate] < -FAILED / 2) {
        margins[gate] += FAILED;
      }
    }
    settled = mark;
  }
}
