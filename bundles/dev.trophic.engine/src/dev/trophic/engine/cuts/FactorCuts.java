package dev.trophic.engine.cuts;

import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.Circuit;
import dev.trophic.engine.circuit.FactoredTargets;
import dev.trophic.engine.circuit.IndexedScenario;
import dev.trophic.engine.circuit.IntSets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Puts the cuts of targets together from those of their {@linkplain FactoredTargets factors}, which
 * are small and serve many targets. That fails on a cycle through a vote, and where a factor has
 * many cuts that another makes needless, so this has a budget of its own.
 */
final class FactorCuts {
  /** It recurses over votes within votes. */
  private static final int MOST_DEPTH = 500;

  /** What a set costs to make, and to sort, beside its members. */
  private static final int SET_COST = 8;

  /**
   * Minimal cuts, the smallest first.
   *
   * @param reach it has all up to this size
   */
  private record Cuts(List<int[]> sets, int reach) {}

  private static final int ALL = Integer.MAX_VALUE;

  private final int[] components;
  private final FactoredTargets factored;
  private final Circuit circuit;
  private final Budget budget;
  private final Map<Integer, Cuts> known = new HashMap<>();
  private final Map<CutFamily, List<Integer>> openVotes = new HashMap<>();
  private final BitSet path = new BitSet();
  private int depth;

  FactorCuts(IndexedScenario scenario, List<Integer> targets, Budget budget) {
    this.budget = budget;
    components = scenario.injected();
    factored = new FactoredTargets(scenario.circuit(), components, targets);
    circuit = factored.circuit();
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
    List<Integer> open = new ArrayList<>();
    for (int vote : openVotes.computeIfAbsent(target, this::votes)) {
      Cuts cuts = of(vote, size);
      if (budget.isSpent()) {
        return false;
      }
      int largest = 0;
      for (int[] cut : cuts.sets()) {
        largest = cut.length;
        if (cut.length == size && !listing.isSpent() && !target.covers(cut, budget)) {
          target.add(cut);
        }
      }
      budget.spend(cuts.sets().size());
      if (cuts.reach() < ALL || largest > size) {
        open.add(vote);
      }
    }
    openVotes.put(target, open);
    target.exhausted = open.isEmpty() && !listing.isSpent();
    return !listing.isSpent();
  }

  private List<Integer> votes(CutFamily target) {
    return IntStream.of(factored.factors(factored.root(target.gate), budget))
        .filter(circuit::isVote)
        .boxed()
        .toList();
  }

  /** Those up to a size at least. They mean nothing once the budget is spent. */
  private Cuts of(int gate, int size) {
    Cuts cuts = known.get(gate);
    if (cuts != null && cuts.reach() >= size) {
      return cuts;
    } else if (gate < components.length) {
      return new Cuts(List.of(new int[] {components[gate]}), ALL);
    } else if (path.get(gate) || depth > MOST_DEPTH || budget.isSpent()) {
      budget.exhaust();
      return new Cuts(List.of(), 0);
    }
    path.set(gate);
    depth++;
    cuts = circuit.isVote(gate) ? ofVote(gate, size) : ofFactors(gate, size);
    depth--;
    path.clear(gate);
    known.put(gate, cuts);
    return cuts;
  }

  private Cuts ofFactors(int gate, int size) {
    List<int[]> all = new ArrayList<>();
    int reach = ALL;
    for (int factor : factored.factors(gate, budget)) {
      Cuts cuts = of(factor, size);
      all.addAll(cuts.sets());
      reach = Math.min(reach, cuts.reach());
      budget.spend(cuts.sets().size());
    }
    return new Cuts(minimal(all, reach), reach);
  }

  private Cuts ofVote(int gate, int size) {
    int[] voters = circuit.inputs().targets(gate);
    int needed = Math.max(0, voters.length - circuit.thresholds()[gate] + 1);
    // For each count, the sets that take down so many of the voters so far.
    List<List<int[]>> losing = new ArrayList<>(Collections.nCopies(needed, List.of()));
    losing.add(new ArrayList<>());
    losing.set(0, new ArrayList<>(List.of(IntSets.EMPTY)));
    budget.spend(voters.length);
    int reach = ALL;
    for (int next = 0; next < voters.length && !budget.isSpent(); next++) {
      Cuts own = of(voters[next], size);
      reach = Math.min(reach, own.reach());
      int fewest = Math.max(1, needed - (voters.length - next - 1));
      for (int count = Math.min(needed, next + 1); count >= fewest; count--) {
        List<int[]> sets = count == needed ? losing.get(count) : new ArrayList<>(losing.get(count));
        reach = addUnions(losing.get(count - 1), own.sets(), size, sets) ? reach : size;
        losing.set(count, count == needed ? sets : minimal(sets, size));
      }
    }
    return new Cuts(minimal(losing.get(needed), size), reach == ALL ? ALL : size);
  }

  /** Adds the union of each set with each other, and returns whether none was too large. */
  private boolean addUnions(List<int[]> some, List<int[]> others, int size, List<int[]> unions) {
    boolean all = true;
    budget.spend(2 * SET_COST + (long) some.size() * others.size() * size);
    for (int[] one : budget.isSpent() ? List.<int[]>of() : some) {
      for (int[] other : others) {
        if (IntSets.sizeOfUnion(one, other) <= size) {
          unions.add(IntSets.union(one, other));
        } else {
          all = false;
        }
      }
    }
    return all;
  }

  private List<int[]> minimal(List<int[]> sets, int size) {
    budget.spend((long) SET_COST * sets.size());
    sets.sort(Comparator.comparingInt(set -> set.length));
    SetTrie kept = new SetTrie();
    List<int[]> minimal = new ArrayList<>();
    for (int[] set : sets) {
      if (set.length <= size && !budget.isSpent() && !kept.hasSubsetOf(set, budget)) {
        kept.add(set);
        minimal.add(set);
      }
    }
    return minimal;
  }
}
