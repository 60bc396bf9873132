package dev.trophic.engine.circuit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Rewrites the part of a circuit that has no {@code not}, for when only some components can fail.
 * Each condition becomes a set of <em>factors</em> that must all hold: the components, and
 * <em>votes</em>, which can lose an input. What all inputs of a vote need is taken out of it, what
 * cannot fail is dropped, and equal gates become one. So a service comes down to a small vote over
 * its own replicas and hosts, beside the factors of what it uses.
 */
public final class Factoring {
  /** A larger set becomes a gate where several read it, which keeps the work linear. */
  private static final int MOST_SHARED = 64;

  /** Likewise for one reader. A replica must stay below it, to be seen to share its needs. */
  private static final int MOST_FACTORS = 4 * MOST_SHARED;

  private static final int NONE = -1;

  private final Circuit whole;
  private final int[] leaves;
  private final int[] standIns;
  private final int[] @Nullable [] states;
  private final List<int[]> inputs = new ArrayList<>();
  private final IntList thresholds = new IntList();
  private final Map<IntSets.Key, Integer> known = new HashMap<>();
  private final int[] never;

  private Factoring(Circuit whole, int[] nodes, int failing) {
    this.whole = whole;
    leaves = new int[whole.gates()];
    Arrays.fill(leaves, NONE);
    standIns = leaves.clone();
    states = new int[leaves.length][];
    for (int node = 0; node < nodes.length; node++) {
      add(0, IntSets.EMPTY);
      if (node < failing) {
        leaves[nodes[node]] = node;
      }
    }
    never = new int[] {add(1, IntSets.EMPTY)};
  }

  /**
   * A circuit whose nodes are the given ones, in their order.
   *
   * @param failing so many of the first are the components that can fail
   * @param bare so many of the first lose their conditions, and stand for their own failure alone;
   *     these may come a second time
   */
  public static Circuit of(Circuit whole, int[] nodes, int failing, int bare) {
    Factoring factoring = new Factoring(whole, nodes, failing);
    int[] nextEdges = new int[whole.gates()];
    for (int node = bare; node < nodes.length; node++) {
      factoring.visit(nodes[node], nextEdges);
      int[] state = factoring.state(nodes[node]);
      factoring.define(node, IntSets.filter(state, new int[] {node}, false));
    }
    return factoring.build(nodes.length, failing);
  }

  /** Depth first. For each gate that was reached, the array counts from 1 the inputs visited. */
  private void visit(int root, int[] nextEdges) {
    Adjacency edges = whole.inputs();
    IntList path = new IntList();
    if (nextEdges[root] == 0) {
      nextEdges[root] = 1;
      path.add(root);
    }
    while (!path.isEmpty()) {
      int gate = path.last();
      if (nextEdges[gate] > edges.degree(gate)) {
        finish(path.removeLast());
      } else {
        int input = edges.target(edges.start(gate) + nextEdges[gate]++ - 1);
        if (nextEdges[input] == 0) {
          nextEdges[input] = 1;
          path.add(input);
        }
      }
    }
  }

  /** A gate that is not finished closes a cycle, and gets a stand-in that is defined later. */
  private int[] state(int gate) {
    int[] state = states[gate];
    if (state == null) {
      standIns[gate] = add(0, IntSets.EMPTY);
      state = new int[] {standIns[gate]};
      states[gate] = state;
    }
    return state;
  }

  private void finish(int gate) {
    Adjacency edges = whole.inputs();
    List<int[]> operands = new ArrayList<>(edges.degree(gate));
    for (int edge = edges.start(gate); edge < edges.end(gate); edge++) {
      operands.add(state(edges.target(edge)));
    }
    int[] state = atLeast(whole.thresholds()[gate], operands);
    if (leaves[gate] != NONE && state != never) {
      state = IntSets.union(state, new int[] {leaves[gate]});
    }
    if (standIns[gate] != NONE) {
      define(standIns[gate], state);
    } else {
      int most = whole.outputs().degree(gate) > 1 ? MOST_SHARED : MOST_FACTORS;
      states[gate] = state.length > most ? new int[] {gate(state.length, state)} : state;
    }
  }

  private int[] atLeast(int count, List<int[]> operands) {
    List<int[]> open = new ArrayList<>(operands.size());
    int missing = count;
    for (int[] operand : operands) {
      if (operand.length == 0) {
        missing--;
      } else if (operand != never) {
        open.add(operand);
      }
    }
    if (missing <= 0 || missing > open.size()) {
      return missing <= 0 ? IntSets.EMPTY : never;
    }
    return missing == open.size() ? IntSets.union(open) : vote(missing, open);
  }

  private int[] vote(int count, List<int[]> operands) {
    int[] shared = operands.get(0);
    for (int[] operand : operands) {
      shared = IntSets.filter(shared, operand, true);
    }
    if (shared.length > 0) {
      List<int[]> rests = new ArrayList<>(operands.size());
      for (int[] operand : operands) {
        rests.add(IntSets.filter(operand, shared, false));
      }
      return IntSets.union(shared, atLeast(count, rests));
    }
    int[] voters = new int[operands.size()];
    for (int index = 0; index < voters.length; index++) {
      int[] operand = operands.get(index);
      voters[index] = operand.length == 1 ? operand[0] : gate(operand.length, operand);
    }
    Arrays.sort(voters);
    return new int[] {gate(count, voters)};
  }

  private int gate(int threshold, int[] sorted) {
    int[] key = Arrays.copyOf(sorted, sorted.length + 1);
    key[sorted.length] = threshold;
    Integer equal = known.putIfAbsent(new IntSets.Key(key), inputs.size());
    return equal == null ? add(threshold, sorted) : equal;
  }

  private int add(int threshold, int[] operands) {
    thresholds.add(threshold);
    inputs.add(operands);
    return inputs.size() - 1;
  }

  private void define(int gate, int[] factors) {
    thresholds.set(gate, factors.length);
    inputs.set(gate, factors);
  }

  private Circuit build(int nodes, int failing) {
    IntList sources = new IntList();
    IntList readers = new IntList();
    for (int gate = 0; gate < inputs.size(); gate++) {
      for (int input : inputs.get(gate)) {
        sources.add(input);
        readers.add(gate);
      }
    }
    BitSet components = new BitSet();
    components.set(0, failing);
    return new Circuit(
        nodes,
        thresholds.toArray(),
        new Adjacency(inputs.size(), readers, sources),
        new Adjacency(inputs.size(), sources, readers),
        components,
        new BitSet(),
        new BitSet());
  }
}
