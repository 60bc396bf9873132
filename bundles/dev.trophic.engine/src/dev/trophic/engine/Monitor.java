package dev.trophic.engine;

import java.util.concurrent.CancellationException;

/**
 * Lets a caller follow and cancel long work, which then throws {@link CancellationException}. Both
 * methods may be called from any thread.
 */
public interface Monitor {
  /** Never cancels, and shows nothing. */
  Monitor NONE = new Monitor() {};

  default boolean isCancelled() {
    return false;
  }

  /**
   * Reports how far a task has come.
   *
   * @param task what is being done, such as "sampling"
   * @param fraction from 0 to 1; for a search, the share of its budget that is spent
   */
  default void progress(String task, double fraction) {}

  /** A monitor for a part of the work, which cancels with this one and shows nothing. */
  default Monitor silent() {
    return new Monitor() {
      @Override
      public boolean isCancelled() {
        return Monitor.this.isCancelled();
      }
    };
  }

  /** Throws if the work has been cancelled. */
  default void checkCancelled() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }
}
