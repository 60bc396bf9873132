package dev.trophic.engine;

/** A given failure sequence has a step that its scenario could never take. */
public final class ImpossibleSequenceException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  ImpossibleSequenceException(String message) {
    super(message);
  }
}
