package dev.trophic.agent.plugin;

import java.time.Duration;

/** How long a caller waits for a call, and what it gets after that. */
public interface Timeout {
  /** Zero if the caller waits for ever. */
  Duration limit();

  /** What the library itself throws when the time is up. */
  Throwable failure() throws Exception;

  /**
   * Leaves a call only the time that a shorter delay has not used. Otherwise it gets all of its
   * time once more.
   *
   * @param left at least a millisecond
   * @return is closed when the method has ended
   */
  default AutoCloseable shorten(Duration left) throws Exception {
    return () -> {};
  }
}
