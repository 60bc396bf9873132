package dev.trophic.engine;

import java.util.concurrent.CancellationException;

/**
 * Lets a caller follow and cancel long work, which then throws {@link CancellationException}. It
 * may be called from any thread.
 */
@FunctionalInterface
public interface Monitor {
  /** Never cancels, and shows nothing. */
  Monitor NONE = () -> false;

  /** Whether to stop. This is asked often, and must be quick. */
  boolean isCancelled();

  /**
   * Reports how far a task has come.
   *
   * @param task words for people, such as "sampling"
   * @param fraction from 0 to 1; for a search, the share of its budget that is spent
   */
  default void progress(String task, double fraction) {}

  /** Throws if the work has been cancelled. */
  default void checkCancelled() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }
}
