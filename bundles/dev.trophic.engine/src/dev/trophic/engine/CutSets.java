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
    Map<Integer, List<List<Integer>>> byTarget,
    int searchedSize,
    boolean complete,
    boolean stoppedAtBudget) {
  public CutSets {
    byTarget = Collections.unmodifiableMap(new LinkedHashMap<>(byTarget));
  }

  /** Finds the sets of at most {@code maxSize} injected components, as far as a budget allows. */
  public static CutSets upTo(int maxSize, Scenario scenario, Monitor monitor) {
    return new CutSetSearch(scenario, monitor).all(maxSize);
  }

  /**
   * Like {@link #upTo}, but ends with the first size at which there is any set, and lists only some
   * of them. If it lists none and did not stop at its budget, there is none.
   */
  public static CutSets smallest(int maxSize, Scenario scenario, Monitor monitor) {
    return new CutSetSearch(scenario, monitor).smallest(maxSize);
  }
}
