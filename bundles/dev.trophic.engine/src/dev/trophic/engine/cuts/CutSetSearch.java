package dev.trophic.engine.cuts;

import dev.trophic.engine.CutSets;
import dev.trophic.engine.Monitor;
import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.Cascade;
import dev.trophic.engine.circuit.IndexedScenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Finds minimal cut sets size by size, for all targets in step, so that a spent budget leaves the
 * small sets of every target. A cut is then minimal exactly if it contains none found before.
 */
public final class CutSetSearch {
  private static final long BUDGET = 200_000_000;

  /** What all targets together may spend on copying their subcircuits, for each size. */
  private static final long COPY_BUDGET = BUDGET / 4;

  /** The search by factors gets the budget divided by this. */
  private static final int FACTOR_SHARE = 4;

  private final IndexedScenario scenario;
  private final Monitor monitor;
  private final Budget budget;
  private final Map<Integer, CutFamily> targets = new LinkedHashMap<>();
  private @Nullable CutWalks walks;
  private @Nullable FactorCuts factors;
  private boolean firstOnly;
  private int searchedSize;

  public CutSetSearch(IndexedScenario scenario, Monitor monitor) {
    this.scenario = scenario;
    this.monitor = monitor;
    budget = new Budget("searching for cut sets", BUDGET, monitor);
    scenario.observedNodes().forEach(node -> targets.put(node, new CutFamily(node, budget)));
  }

  public CutSets all(int maxSize) {
    boolean finished = deepen(maxSize);
    return result(finished && eachOpenTarget(each -> isComplete(each)), !finished);
  }

  public CutSets smallest(int maxSize) {
    firstOnly = true;
    boolean finished = deepen(maxSize);
    return result(!foundAny() && isExhausted(), !finished && !foundAny());
  }

  /** Returns whether every size up to the given one was searched, or needs no search. */
  private boolean deepen(int maxSize) {
    if (maxSize < 0) {
      throw new IllegalArgumentException("negative size: " + maxSize);
    }
    Cascade start = Cascade.of(scenario.circuit());
    for (CutFamily target : targets.values()) {
      if (!start.isUp(target.gate)) {
        target.add(new int[0]);
        target.exhausted = true;
      }
    }
    while (searchedSize < maxSize && !isExhausted()) {
      int size = searchedSize + 1;
      if (firstOnly && foundAny()) {
        return false;
      }
      if (!(size == 1 ? findSingles() : eachOpenTarget(each -> findCuts(each, size)))) {
        return false;
      }
      searchedSize = size;
    }
    return true;
  }

  /** Returns whether it found all of this size. */
  private boolean findCuts(CutFamily target, int size) {
    boolean factored = !firstOnly && isMonotone(target.gate);
    return factored && factors().findCuts(target, size, budget)
        || walks().findCuts(target, size, firstOnly);
  }

  private boolean isComplete(CutFamily target) {
    return walks().findsOnlyKnownCuts(target);
  }

  private boolean isMonotone(int node) {
    return !scenario.circuit().nonMonotone().get(node);
  }

  private FactorCuts factors() {
    FactorCuts known = factors;
    if (known == null) {
      List<Integer> nodes = targets.keySet().stream().filter(this::isMonotone).toList();
      known = new FactorCuts(scenario, nodes, budget.dividedBy(FACTOR_SHARE));
      factors = known;
    }
    return known;
  }

  private CutWalks walks() {
    CutWalks known = walks;
    if (known == null) {
      long maxEdges = COPY_BUDGET / Subcircuit.EDGE_COST / targets.size();
      known = new CutWalks(scenario.circuit(), scenario::isInjected, maxEdges, budget);
      walks = known;
    }
    return known;
  }

  /** Whether a check holds for each target that may have further cuts. */
  private boolean eachOpenTarget(Predicate<CutFamily> check) {
    return targets.values().stream().allMatch(each -> each.exhausted || check.test(each));
  }

  private boolean isExhausted() {
    return targets.values().stream().allMatch(target -> target.exhausted);
  }

  private boolean foundAny() {
    return targets.values().stream().anyMatch(target -> !target.cuts.isEmpty());
  }

  private boolean findSingles() {
    // Looking for any set at all, one victim for each component will do, and is always affordable.
    new SingleFailures(scenario, monitor)
        .forEach(
            (victims, component) -> {
              int listed = firstOnly ? Math.min(1, victims.size()) : victims.size();
              for (int i = 0;
                  i < listed && scenario.isInjected(component) && !budget.isSpent();
                  i++) {
                Objects.requireNonNull(targets.get(victims.get(i))).add(new int[] {component});
              }
            });
    return !budget.isSpent() && !(firstOnly && foundAny());
  }

  private CutSets result(boolean complete, boolean stoppedAtBudget) {
    Map<String, List<List<String>>> byTarget = new LinkedHashMap<>();
    targets.forEach(
        (node, target) -> byTarget.put(scenario.topology().names().of(node), sorted(target.cuts)));
    return new CutSets(byTarget, searchedSize, complete, stoppedAtBudget);
  }

  private List<List<String>> sorted(List<int[]> cuts) {
    List<int[]> positions = new ArrayList<>();
    for (int[] cut : cuts) {
      int[] set = new int[cut.length];
      for (int index = 0; index < set.length; index++) {
        set[index] = scenario.position(cut[index]);
      }
      Arrays.sort(set);
      positions.add(set);
    }
    positions.sort(
        (one, other) ->
            one.length == other.length ? Arrays.compare(one, other) : one.length - other.length);
    List<List<String>> named = new ArrayList<>();
    for (int[] set : positions) {
      String[] names = new String[set.length];
      for (int index = 0; index < set.length; index++) {
        names[index] = scenario.nameAt(set[index]);
      }
      named.add(List.of(names));
    }
    return Collections.unmodifiableList(named);
  }
}
