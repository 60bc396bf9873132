package dev.trophic.sla;

/** A request that the model cannot answer. The message is for the user. */
public final class SlaException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public SlaException(String message) {
    super(message);
  }
}
