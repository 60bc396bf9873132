package dev.trophic.engine.cuts;

import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.Circuit;
import dev.trophic.engine.circuit.FactoredTargets;
import dev.trophic.engine.circuit.IndexedScenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the cuts of targets from those of their {@linkplain FactoredTargets factors}. A cut of a
 * target is one of a factor, and a factor is small and serves many targets. That fails where one
 * has many cuts that another makes needless, so this has a budget of its own.
 */
final class FactorCuts {
  /** In the order of their numbers, so that a sorted cut stays sorted. */
  private final int[] components;

  private final FactoredTargets factored;
  private final Budget budget;
  private final CutWalks walks;
  private final Map<Integer, Factor> votes = new HashMap<>();
  private final Map<CutFamily, List<Factor>> open = new HashMap<>();

  FactorCuts(IndexedScenario scenario, List<Integer> targets, Budget budget) {
    this.budget = budget;
    components = scenario.injected().clone();
    Arrays.sort(components);
    factored = new FactoredTargets(scenario.circuit(), components, targets);
    Circuit circuit = factored.circuit();
    walks = new CutWalks(circuit, circuit.components()::get, circuit.size() / 4, budget);
  }

  /**
   * Adds the cuts of a size above 1 to a target that has all smaller ones, and returns whether the
   * budgets lasted.
   *
   * @param listing that of the target
   */
  boolean findCuts(CutFamily target, int size, Budget listing) {
    if (budget.isSpent()) {
      return false;
    }
    List<Factor> factors = open.computeIfAbsent(target, this::votes);
    for (Factor factor : factors) {
      for (int[] cut : factor.cuts(size)) {
        if (!target.covers(cut, budget) && !listing.isSpent()) {
          target.add(cut);
        }
      }
      if (budget.isSpent() || listing.isSpent()) {
        return false;
      }
    }
    factors.removeIf(factor -> factor.family.exhausted);
    target.exhausted = factors.isEmpty();
    return true;
  }

  private List<Factor> votes(CutFamily target) {
    List<Factor> found = new ArrayList<>();
    for (int gate : factored.factors(target.gate, budget)) {
      if (gate >= components.length) {
        found.add(votes.computeIfAbsent(gate, Factor::new));
      }
    }
    return found;
  }

  /** A vote, with its cuts of the size that was last asked for. */
  private final class Factor {
    private final CutFamily family;
    private List<int[]> latest = List.of();
    private int searched;

    Factor(int gate) {
      // Only what a target lists bounds the output.
      family = new CutFamily(gate, budget.dividedBy(1));
    }

    List<int[]> cuts(int size) {
      while (searched < size && !family.exhausted && !budget.isSpent()) {
        int before = family.cuts.size();
        walks.findCuts(family, ++searched, false);
        latest = new ArrayList<>();
        for (int[] cut : family.cuts.subList(before, family.cuts.size())) {
          int[] named = new int[cut.length];
          Arrays.setAll(named, index -> components[cut[index]]);
          latest.add(named);
          budget.spend(8L * cut.length);
        }
      }
      return searched == size ? latest : List.of();
    }
  }
}
