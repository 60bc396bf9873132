package dev.trophic.engine;

import java.util.BitSet;

/** The edges of a graph in two flat arrays: those of a vertex run from its start to its end. */
final class Adjacency {
  private final int[] starts;
  private final int[] targets;

  /** Edge {@code i} leads from {@code from.get(i)} to {@code to.get(i)}. Their order is kept. */
  Adjacency(int vertices, IntList from, IntList to) {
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

  int vertices() {
    return starts.length - 1;
  }

  int edges() {
    return targets.length;
  }

  int start(int vertex) {
    return starts[vertex];
  }

  int end(int vertex) {
    return starts[vertex + 1];
  }

  int target(int edge) {
    return targets[edge];
  }

  int degree(int vertex) {
    return end(vertex) - start(vertex);
  }

  /** The given vertices and all that can be reached from them. */
  BitSet reach(BitSet sources) {
    BitSet reached = (BitSet) sources.clone();
    IntList open = new IntList();
    sources.stream().forEach(open::add);
    while (!open.isEmpty()) {
      int vertex = open.removeLast();
      for (int edge = start(vertex); edge < end(vertex); edge++) {
        if (!reached.get(targets[edge])) {
          reached.set(targets[edge]);
          open.add(targets[edge]);
        }
      }
    }
    return reached;
  }
}
