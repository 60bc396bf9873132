package dev.trophic.language.ide.edits;

/** A change that is not made. The message tells the user why. */
public final class EditException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public EditException(String reason) {
    super(reason);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
