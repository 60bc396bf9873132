package dev.trophic.engine;

import java.util.List;

/**
 * What became of one node in a what-if.
 *
 * @param node the node
 * @param kind what became of it
 * @param causes the nodes directly to blame, by name; at most {@link #MAX_CAUSES}
 */
public record Effect(int node, Kind kind, List<Integer> causes) {
  /** Listing all causes of all nodes could take quadratic space. */
  public static final int MAX_CAUSES = 20;

  /** The ways to be affected. */
  public enum Kind {
    /** Down before anything failed. */
    DOWN_AT_START,
    /** One of the given failures. */
    FAILED,
    /** Down because its condition became false. */
    FALLEN,
    /** Up, but using something that is down, or using or requiring something degraded. */
    DEGRADED
  }

  public Effect {
    causes = List.copyOf(causes);
  }
}
