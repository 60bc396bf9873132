package dev.trophic.engine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The minimal cut sets of a scenario's observed nodes.
 *
 * @param byTarget for each observed node its sets, the smallest first and then by name; one that is
 *     down at the start has the empty set
 * @param searchedSize all sets up to this size are listed
 * @param complete whether no further set exists
 * @param stoppedAtBudget whether the search ended before the size that was asked for
 */
public record CutSets(
    Map<String, List<List<String>>> byTarget,
    int searchedSize,
    boolean complete,
    boolean stoppedAtBudget) {
  public CutSets {
    byTarget = Collections.unmodifiableMap(new LinkedHashMap<>(byTarget));
  }
}
