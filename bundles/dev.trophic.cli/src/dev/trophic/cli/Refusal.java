package dev.trophic.cli;

/** Ends a command with {@link ExitStatus#REFUSED}. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** For when the diagnostics have said why. */
  Refusal() {
    super();
  }

  Refusal(String message) {
    super(message);
  }
}
