package dev.trophic.engine;

import java.util.List;

/**
 * What one component takes down when it alone fails in the start state.
 *
 * @param component the one that fails
 * @param radius the observed weight lost
 * @param victimCount how many observed nodes go down, the component itself included
 * @param victims those nodes by name, or {@link #MAX_VICTIMS} of them
 */
public record Blast(int component, long radius, int victimCount, List<Integer> victims) {
  /** Listing all victims of all components would take quadratic space. */
  public static final int MAX_VICTIMS = 20;

  public Blast {
    victims = List.copyOf(victims);
  }
}
