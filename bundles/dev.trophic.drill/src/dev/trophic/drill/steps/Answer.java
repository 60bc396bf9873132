package dev.trophic.drill.steps;

/**
 * How a step came out.
 *
 * @param detail goes on from the step's subject, as in "ended with status 1"; empty for a yes
 */
public record Answer(Status status, String detail) {
  public static final Answer YES = new Answer(Status.YES, "");

  /** For a stored step that no drill can have written. */
  public static final Answer DAMAGED = unknown("is damaged in the history");

  /** The three outcomes. */
  public enum Status {
    YES,
    NO,
    /** The step could not run, so it says nothing of the system. */
    UNKNOWN
  }

  public static Answer no(String detail) {
    return new Answer(Status.NO, detail);
  }

  public static Answer unknown(String detail) {
    return new Answer(Status.UNKNOWN, detail);
  }

  public boolean isYes() {
    return status == Status.YES;
  }
}
