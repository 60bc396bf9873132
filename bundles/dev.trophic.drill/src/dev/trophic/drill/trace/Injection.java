package dev.trophic.drill.trace;

import java.util.Objects;

/** A fault that took, and what the probes showed once the system had settled. */
public record Injection(String victim, Sighting after) {
  public Injection {
    Objects.requireNonNull(victim);
    Objects.requireNonNull(after);
  }
}
