package dev.trophic.engine.circuit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/** The edges of a graph in two flat arrays: those of a vertex run from its start to its end. */
public final class Adjacency {
  private final int[] starts;
  private final int[] targets;

  /** Edge {@code i} leads from {@code from.get(i)} to {@code to.get(i)}. Their order is kept. */
  public Adjacency(int vertices, IntList from, IntList to) {
    starts = new int[vertices + 1];
    targets = new int[from.size()];
    for (int i = 0; i < from.size(); i++) {
      starts[from.get(i) + 1]++;
    }
    for (int vertex = 0; vertex < vertices; vertex++) {
      starts[vertex + 1] += starts[vertex];
    }
    int[] next = starts.clone();
    for (int i = 0; i < from.size(); i++) {
      targets[next[from.get(i)]++] = to.get(i);
    }
  }

  /** Groups the numbers below {@code count} by a key: an edge leads from the key to the number. */
  public static Adjacency grouping(int keys, int count, IntUnaryOperator key) {
    IntList from = new IntList();
    IntList to = new IntList();
    for (int number = 0; number < count; number++) {
      from.add(key.applyAsInt(number));
      to.add(number);
    }
    return new Adjacency(keys, from, to);
  }

  public int vertices() {
    return starts.length - 1;
  }

  public int edges() {
    return targets.length;
  }

  public int start(int vertex) {
    return starts[vertex];
  }

  public int end(int vertex) {
    return starts[vertex + 1];
  }

  public int target(int edge) {
    return targets[edge];
  }

  /** A copy. Loops that must be fast go from {@link #start} to {@link #end} instead. */
  public int[] targets(int vertex) {
    return Arrays.copyOfRange(targets, start(vertex), end(vertex));
  }

  public int degree(int vertex) {
    return end(vertex) - start(vertex);
  }

  /** The given vertices and all that can be reached from them. */
  public BitSet reach(BitSet sources) {
    BitSet reached = (BitSet) sources.clone();
    IntList open = new IntList();
    sources.stream().forEach(open::add);
    while (!open.isEmpty()) {
      for (int next : targets(open.removeLast())) {
        if (!reached.get(next)) {
          reached.set(next);
          open.add(next);
        }
      }
    }
    return reached;
  }
}
