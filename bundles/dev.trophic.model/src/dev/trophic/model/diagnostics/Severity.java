package dev.trophic.model.diagnostics;

import java.util.Locale;

/** How much a problem matters. */
public enum Severity {
  ERROR,
  WARNING,
  INFO;

  /** As in diagnostics and in JSON. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
