package dev.trophic.model.semantics;

import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import dev.trophic.model.results.CutSet;
import dev.trophic.model.results.CutSetResult;
import dev.trophic.model.results.CutTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Queries on the results of a search for cut sets. */
public final class CutSizes {
  private CutSizes() {}

  /** The first of the smallest sets that were found. */
  public static Optional<CutSet> smallest(CutSetResult result) {
    return smallest(result, 1).stream().findFirst();
  }

  /**
   * So many of the sets that were found, the smallest first. Each target has them in that order.
   */
  public static List<CutSet> smallest(CutSetResult result, int most) {
    List<PeekingIterator<CutSet>> open = new ArrayList<>();
    result
        .getTargets()
        .forEach(target -> open.add(Iterators.peekingIterator(target.getCuts().iterator())));
    List<CutSet> found = new ArrayList<>();
    // There may be a million, and the workbench asks after each edit.
    for (int size = 0; found.size() < most && !open.isEmpty(); size++) {
      for (PeekingIterator<CutSet> cuts : open) {
        while (found.size() < most
            && cuts.hasNext()
            && cuts.peek().getComponents().size() <= size) {
          found.add(cuts.next());
        }
      }
      open.removeIf(cuts -> !cuts.hasNext());
    }
    return found;
  }

  /** The name of the part that a set takes down. */
  public static String target(CutSet cut) {
    return ((CutTarget) cut.eContainer()).getPart();
  }
}
