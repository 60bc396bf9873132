package dev.trophic.model.semantics;

import dev.trophic.model.results.CutSet;
import dev.trophic.model.results.CutSetResult;
import java.util.Comparator;
import java.util.Optional;

/** Queries on the results of a search for cut sets. */
public final class CutSizes {
  private CutSizes() {}

  /** The first of the smallest sets that were found. */
  public static Optional<CutSet> smallest(CutSetResult result) {
    return result.getTargets().stream()
        .flatMap(target -> target.getCuts().stream())
        .min(Comparator.comparingInt(cut -> cut.getComponents().size()));
  }
}
