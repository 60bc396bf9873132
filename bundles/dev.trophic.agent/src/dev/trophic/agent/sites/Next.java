package dev.trophic.agent.sites;

import org.eclipse.jdt.annotation.Nullable;

/** How a call goes on. To make it fail, a listener throws {@link Deliberate}. */
public sealed interface Next {
  Next PROCEED = new Proceed();

  /** As if nobody watched. */
  record Proceed() implements Next {}

  /** The call returns this value, and skips the method if that has not run yet. */
  record Answer(@Nullable Object value) implements Next {}

  /** The method runs, and then the listener hears how it ended. */
  @FunctionalInterface
  non-sealed interface Then extends Next {
    /** Returns {@link #PROCEED}, or an {@link Answer} in place of the result. */
    Next ended(@Nullable Object result, @Nullable Throwable thrown);
  }

  static Next then(Then listener) {
    return listener;
  }
}
