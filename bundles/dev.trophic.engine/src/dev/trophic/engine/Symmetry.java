package dev.trophic.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The interchangeable parts of a scenario. A <em>block</em> is a row of injected positions, such as
 * a machine and its replica, or a whole zone. The blocks of a <em>family</em> can trade places, so
 * states that differ only in their order have the same future. A state has a bit for each position.
 */
final class Symmetry {
  /** Each state keeps a step for each position, so no more than these could be explored anyway. */
  private static final int MAX_INJECTED = 4096;

  /** The search gets the exact method's budget, divided by this. */
  private static final int SHARE = 8;

  private final int size;

  /** The families of the smallest blocks come first, since larger blocks contain them. */
  private final int[][][] families;

  private final long[] values;
  private final int cost;

  private Symmetry(int size, List<Family> found) {
    this.size = size;
    families =
        found.stream()
            .map(family -> family.blocks.toArray(int[][]::new))
            .sorted(Comparator.comparingInt(blocks -> blocks[0].length))
            .toArray(int[][][]::new);
    values = new long[size];
    cost = found.stream().mapToInt(family -> family.covered.cardinality()).sum() / 4;
  }

  static Budget shareOf(Budget exactMethod) {
    return exactMethod.dividedBy(SHARE);
  }

  /** What can be found within a budget. Nothing is looked for under {@code not}. */
  static Symmetry of(Scenario scenario, Budget budget) {
    List<Family> found = new ArrayList<>();
    if (scenario.topology().circuit().isMonotone() && scenario.injectedCount() <= MAX_INJECTED) {
      Swaps swaps = new Swaps(scenario, budget);
      Map<Long, List<Integer>> alike = new LinkedHashMap<>();
      scenario
          .injectedNodes()
          .forEach(
              node ->
                  alike.computeIfAbsent(swaps.colour(node), key -> new ArrayList<>()).add(node));
      alike.values().forEach(nodes -> gather(nodes, swaps, found, budget));
    }
    return new Symmetry(scenario.injectedCount(), found);
  }

  /** Tries each node against the rest, but not one that is a leader's nearest kind of twin. */
  private static void gather(List<Integer> nodes, Swaps swaps, List<Family> found, Budget budget) {
    List<Integer> open = new ArrayList<>(nodes);
    while (open.size() > 1 && !budget.isSpent()) {
      int leader = open.remove(0);
      List<Integer> nearest = new ArrayList<>();
      int least = Long.SIZE;
      for (int i = 0; i < open.size() && !budget.isSpent(); i++) {
        Map<Integer, Integer> swap = swaps.between(leader, open.get(i));
        if (!swap.isEmpty() && swap.size() < Long.SIZE) {
          budget.spend(found.size());
          file(swap, found);
          if (swap.size() < least) {
            least = swap.size();
            nearest.clear();
          }
          if (swap.size() == least) {
            nearest.add(open.get(i));
          }
        }
      }
      open.removeAll(Set.copyOf(nearest));
    }
  }

  private static void file(Map<Integer, Integer> swap, List<Family> found) {
    int[] left = swap.keySet().stream().mapToInt(each -> each).sorted().toArray();
    int[] right = Arrays.stream(left).map(each -> Objects.requireNonNull(swap.get(each))).toArray();
    for (Family family : found) {
      if (family.blocks.get(0).length == left.length && family.covered.get(left[0])) {
        if (Arrays.equals(family.blocks.get(0), left)
            && Arrays.stream(right).noneMatch(family.covered::get)) {
          family.add(right);
        }
        return;
      }
    }
    found.add(new Family().add(left).add(right));
  }

  boolean isTrivial() {
    return families.length == 0;
  }

  /** What {@link #sorted} costs, in a budget's units. */
  int cost() {
    return cost;
  }

  /** A state with the same future, whose blocks are in order. Not thread-safe. */
  long[] sorted(long[] state) {
    long[] words = state.clone();
    for (int[][] blocks : families) {
      boolean inOrder = true;
      for (int i = 0; i < blocks.length; i++) {
        values[i] = -read(words, blocks[i]);
        inOrder &= i == 0 || values[i - 1] <= values[i];
      }
      if (!inOrder) {
        Arrays.sort(values, 0, blocks.length);
        for (int i = 0; i < blocks.length; i++) {
          write(words, blocks[i], -values[i]);
        }
      }
    }
    return words;
  }

  /** For each position, a lower one whose failure has the same effect in this state, or itself. */
  int[] twins(long[] state) {
    int[] twins = IntStream.range(0, size).toArray();
    for (int[][] blocks : families) {
      for (int i = 1; i < blocks.length; i++) {
        if (read(state, blocks[i - 1]) == read(state, blocks[i])) {
          for (int column = 0; column < blocks[i].length; column++) {
            int one = blocks[i - 1][column];
            int other = blocks[i][column];
            twins[Math.max(one, other)] = Math.min(one, other);
          }
        }
      }
    }
    return twins;
  }

  /** Groups the positions that can take each other's place. */
  StrongComponents orbits() {
    IntList from = new IntList();
    IntList to = new IntList();
    for (int[][] blocks : families) {
      for (int i = 0; i < blocks.length; i++) {
        Arrays.stream(blocks[i]).forEach(from::add);
        Arrays.stream(blocks[(i + 1) % blocks.length]).forEach(to::add);
      }
    }
    return new StrongComponents(new Adjacency(size, from, to));
  }

  private static long read(long[] words, int[] block) {
    long value = 0;
    for (int position : block) {
      value = value << 1 | words[position >>> 6] >>> position & 1;
    }
    return value;
  }

  private static void write(long[] words, int[] block, long value) {
    for (int i = 0; i < block.length; i++) {
      long bit = value >>> (block.length - 1 - i) & 1;
      words[block[i] >>> 6] = words[block[i] >>> 6] & ~(1L << block[i]) | bit << block[i];
    }
  }

  /** Blocks that share no position, each of which can be swapped with the first. */
  private static final class Family {
    final List<int[]> blocks = new ArrayList<>();
    final BitSet covered = new BitSet();

    Family add(int[] block) {
      blocks.add(block);
      Arrays.stream(block).forEach(covered::set);
      return this;
    }
  }
}
