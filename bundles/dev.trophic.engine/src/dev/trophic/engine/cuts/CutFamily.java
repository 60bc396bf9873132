package dev.trophic.engine.cuts;

import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.IntList;
import java.util.ArrayList;
import java.util.List;

/** What is known of the minimal cut sets of one gate. They are added size by size. */
final class CutFamily {
  /** What a member of a listed set costs, in a budget's units; this bounds the output. */
  private static final int MEMBER_COST = 200;

  final int gate;

  /** Each is sorted, and the smallest come first. */
  final List<int[]> cuts = new ArrayList<>();

  /** Whether there is no further cut. */
  boolean exhausted;

  private final IntList singles = new IntList();
  private final SetTrie known = new SetTrie();
  private final Budget budget;

  CutFamily(int gate, Budget budget) {
    this.gate = gate;
    this.budget = budget;
  }

  void add(int[] cut) {
    cuts.add(cut);
    known.add(cut);
    budget.spend((long) MEMBER_COST * cut.length);
    if (cut.length == 1) {
      singles.add(cut[0]);
    }
  }

  /** Whether a sorted set contains a known cut. */
  boolean covers(int[] set, Budget work) {
    return known.hasSubsetOf(set, work);
  }

  /** The components that are cuts by themselves. */
  int[] singles() {
    return singles.toArray();
  }
}
