package dev.trophic.engine.availability;

import dev.trophic.engine.circuit.Adjacency;
import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.Circuit;
import dev.trophic.engine.circuit.IntList;
import dev.trophic.engine.circuit.IntSets;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The order in which a decision diagram tests the components. There are two, and neither suits
 * every circuit. <em>Depth first</em>, each replica stands beside its hosts. <em>By host</em>, what
 * many votes read comes before what few do, and votes that share more stand closer: the zones, and
 * then each group of machines with the replicas on it.
 */
enum VariableOrder {
  /** By host if that splits the components into many small groups, and otherwise depth first. */
  LIKELY,

  /** The other of the two. */
  UNLIKELY;

  /**
   * Hosts split well if a chain of ever smaller groups has at most this share of the components.
   */
  private static final double LONGEST_CHAIN = 0.4;

  private static final int NONE = -1;

  /** Arranges the components among some gates. Both are given depth first. */
  int[] arrange(Circuit circuit, int[] gates, int[] components, Budget budget) {
    if (!circuit.isMonotone()) {
      return components;
    }
    Adjacency votes = votes(circuit, gates, budget);
    long[] rarestFirst = new long[components.length];
    for (int rank = 0; rank < components.length; rank++) {
      rarestFirst[rank] = (long) votes.degree(components[rank]) << 32 | components.length - rank;
    }
    Arrays.sort(rarestFirst);
    Clusters clusters = new Clusters(circuit.gates());
    for (long key : rarestFirst) {
      int component = components[components.length - (int) key];
      for (int edge = votes.start(component); edge < votes.end(component); edge++) {
        clusters.append(component, votes.target(edge));
      }
    }
    if (clusters.longestChain <= LONGEST_CHAIN * components.length != (this == LIKELY)) {
      return components;
    }
    IntList order = new IntList();
    for (int first : components) {
      for (int gate = clusters.first(first) == first ? first : NONE;
          gate != NONE;
          gate = clusters.next[gate]) {
        if (circuit.components().get(gate)) {
          order.add(gate);
        }
      }
    }
    return order.toArray();
  }

  /** From each component to the votes that read it, directly or as a part of one voter. */
  private static Adjacency votes(Circuit circuit, int[] gates, Budget budget) {
    IntList components = new IntList();
    IntList votes = new IntList();
    for (int gate : gates) {
      for (int voter : circuit.isVote(gate) ? circuit.inputs().targets(gate) : IntSets.EMPTY) {
        boolean whole = circuit.components().get(voter) || circuit.isVote(voter);
        int[] parts = whole ? new int[] {voter} : circuit.inputs().targets(voter);
        DecisionDiagrams.spend(budget, 4L * parts.length);
        for (int part : parts) {
          if (circuit.components().get(part)) {
            components.add(part);
            votes.add(gate);
          }
        }
      }
    }
    return new Adjacency(circuit.gates(), components, votes);
  }

  /** Disjoint lists of gates. At first each gate is a list of its own. */
  private static final class Clusters {
    final int[] next;
    int longestChain;
    private final int[] chains;
    private final int[] earlier;
    private final int[] last;

    Clusters(int gates) {
      next = new int[gates];
      Arrays.fill(next, NONE);
      earlier = IntStream.range(0, gates).toArray();
      last = earlier.clone();
      chains = new int[gates];
    }

    int first(int member) {
      int gate = member;
      while (earlier[gate] != gate) {
        earlier[gate] = earlier[earlier[gate]];
        gate = earlier[gate];
      }
      return gate;
    }

    /** Puts the list that has a member at the end of the one that a gate begins. */
    void append(int gate, int member) {
      int other = first(member);
      if (other != gate) {
        earlier[other] = gate;
        next[last[gate]] = other;
        last[gate] = last[other];
        chains[gate] = Math.max(chains[gate], chains[other] + 1);
        longestChain = Math.max(longestChain, chains[gate]);
      }
    }
  }
}
