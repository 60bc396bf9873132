package dev.trophic.drill.plan;

import java.util.Locale;

/** The ways to choose experiments. */
public enum Strategy {
  /** One experiment for each claimed redundancy and optional link. */
  CLAIMS,
  /** Sequences that the user gives. */
  GIVEN,
  /** The sequences that the model finds most threatening. */
  THREATS,
  /** Each victim is drawn from those that the probes still find up. */
  RANDOM,
  /** Every sequence that the running system turns out to have. */
  ALL;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
