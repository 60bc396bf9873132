package dev.trophic.engine.cuts;

import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.Circuit;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Finds cuts by walking through the failures that matter to a gate, in its subcircuit if possible.
 */
final class CutWalks {
  private final IntPredicate candidates;
  private final Budget budget;
  private final IntFunction<Optional<Subcircuit>> subcircuits;
  private final Subcircuit everything;
  private final FailureTree wholeTree;

  /** A subcircuit with more than so many edges is not copied. */
  CutWalks(Circuit circuit, IntPredicate candidates, long maxEdges, Budget budget) {
    this.candidates = candidates;
    this.budget = budget;
    subcircuits = Subcircuit.maker(circuit, maxEdges, budget);
    everything = new Subcircuit(circuit, IntStream.range(0, circuit.gates()).toArray());
    wholeTree = new FailureTree(circuit, candidates, budget);
  }

  /** Adds the cuts of one size, or just one of them, and returns whether it found them all. */
  boolean findCuts(CutFamily family, int size, boolean firstOnly) {
    Walk walk = new Walk(family);
    family.exhausted = true;
    boolean finished = walk.walk(() -> walk.visit(size, firstOnly));
    family.exhausted &= finished;
    return finished;
  }

  /** Whether every cut of any size contains a listed one. False if that is too costly to tell. */
  boolean findsOnlyKnownCuts(CutFamily family) {
    Walk walk = new Walk(family);
    return walk.walk(walk::stopAtUnknownCut);
  }

  private final class Walk {
    private final CutFamily family;
    private final int[] origins;
    private final FailureTree tree;

    Walk(CutFamily family) {
      this.family = family;
      Subcircuit subcircuit = subcircuits.apply(family.gate).orElse(everything);
      origins = subcircuit.origins();
      tree =
          subcircuit == everything
              ? wholeTree
              : new FailureTree(
                  subcircuit.circuit(),
                  gate -> candidates.test(subcircuit.origins()[gate]),
                  budget);
    }

    boolean walk(Supplier<int[]> visitor) {
      int[] singles = family.singles();
      for (int index = 0; index < singles.length; index++) {
        singles[index] = Arrays.binarySearch(origins, singles[index]);
      }
      return tree.walk(Arrays.binarySearch(origins, family.gate), singles, visitor);
    }

    int[] stopAtUnknownCut() {
      if (tree.isTargetUp()) {
        return tree.branches();
      }
      if (!family.covers(currentSet(), budget)) {
        tree.stop();
      }
      return FailureTree.NO_BRANCHES;
    }

    int[] visit(int size, boolean firstOnly) {
      if (!tree.isTargetUp()) {
        if (tree.failed().size() == size) {
          addIfMinimal(currentSet(), firstOnly);
        }
        return FailureTree.NO_BRANCHES;
      }
      int left = size - tree.failed().size();
      if (left == 0 && !family.exhausted) {
        return FailureTree.NO_BRANCHES;
      }
      int[] branches = tree.branches();
      int needed = tree.failuresNeeded(branches, left);
      if (needed > left) {
        family.exhausted &= needed == FailureTree.CANNOT_FAIL;
        return FailureTree.NO_BRANCHES;
      }
      return branches;
    }

    private void addIfMinimal(int[] cut, boolean firstOnly) {
      if (!family.covers(cut, budget)) {
        family.add(cut);
        if (firstOnly) {
          tree.stop();
        }
      }
    }

    private int[] currentSet() {
      int[] set = tree.failed().toArray();
      for (int index = 0; index < set.length; index++) {
        set[index] = origins[set[index]];
      }
      Arrays.sort(set);
      return set;
    }
  }
}
