package dev.trophic.analysis;

/** A question that cannot be answered as it was put. The message is for the user. */
public final class AnalysisException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public AnalysisException(String message) {
    super(message);
  }
}
