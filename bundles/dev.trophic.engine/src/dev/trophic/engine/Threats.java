package dev.trophic.engine;

import java.util.List;

/**
 * The most threatening sequences.
 *
 * @param worst worst first, with ties by name
 * @param complete false if the search stopped at its budget, so that worse ones may exist
 */
public record Threats(List<Sequence> worst, boolean complete) {
  public Threats {
    worst = List.copyOf(worst);
  }
}
