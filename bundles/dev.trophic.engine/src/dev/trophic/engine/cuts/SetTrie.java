package dev.trophic.engine.cuts;

import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.IntList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Sets of integers, arranged to tell quickly whether one of them lies within a given set. */
final class SetTrie {
  private static final int ROOT = 0;

  /** From a node and a member, as one number, to the next node. */
  private final Map<Long, Integer> edges = new HashMap<>();

  private final BitSet endsSet = new BitSet();

  /** Pairs of a node, and the place in the given set from which its edges are to be tried. */
  private final IntList open = new IntList();

  void add(int[] sorted) {
    int node = ROOT;
    for (int member : sorted) {
      Integer child = edges.putIfAbsent(edge(node, member), edges.size() + 1);
      node = child == null ? edges.size() : child;
    }
    endsSet.set(node);
  }

  boolean hasSubsetOf(int[] sorted, Budget budget) {
    open.truncate(0);
    open.add(ROOT);
    open.add(0);
    while (!open.isEmpty()) {
      int from = open.removeLast();
      int node = open.removeLast();
      if (endsSet.get(node)) {
        return true;
      }
      budget.spend(4L * (sorted.length - from));
      for (int i = from; i < sorted.length; i++) {
        Integer child = edges.get(edge(node, sorted[i]));
        if (child != null) {
          open.add(child);
          open.add(i + 1);
        }
      }
    }
    return false;
  }

  /** The odd factor keeps the numbers distinct, and spreads their hash codes. */
  private static long edge(int node, int member) {
    return ((long) node << 32 | member) * 0x9E3779B97F4A7C15L;
  }
}
