package dev.trophic.agent.protocol;

/** A request that cannot be met, with a message for its user. */
public final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Code code;

  public Rejection(Code code, String message) {
    super(message);
    this.code = code;
  }

  public Code code() {
    return code;
  }

  @Override
  public String toString() {
    return getMessage();
  }
}
