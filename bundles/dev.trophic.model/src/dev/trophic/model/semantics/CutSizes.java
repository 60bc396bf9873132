package dev.trophic.model.semantics;

import dev.trophic.model.results.CutSet;
import dev.trophic.model.results.CutSetResult;
import dev.trophic.model.results.CutTarget;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Queries on the results of a search for cut sets. */
public final class CutSizes {
  private CutSizes() {}

  /** The first of the smallest sets that were found. */
  public static Optional<CutSet> smallest(CutSetResult result) {
    return smallest(result, 1).stream().findFirst();
  }

  /** So many of the sets that were found, the smallest first. */
  public static List<CutSet> smallest(CutSetResult result, int most) {
    return result.getTargets().stream()
        .flatMap(target -> target.getCuts().stream().limit(most))
        .sorted(Comparator.comparingInt(cut -> cut.getComponents().size()))
        .limit(most)
        .toList();
  }

  /** The name of the part that a set takes down. */
  public static String target(CutSet cut) {
    return ((CutTarget) cut.eContainer()).getPart();
  }
}
