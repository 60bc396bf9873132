package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.RejectedException;
import dev.trophic.agent.sites.Continuation;
import dev.trophic.agent.sites.InterceptedCall;
import dev.trophic.agent.sites.Watch;
import dev.trophic.agent.sites.WovenSite;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The calls that one experiment is after. */
public interface CallSelector {
  /** The methods to weave, with the listener that decides about each call. */
  Watch.Calls methods(Function<InterceptedCall, Continuation> listener);

  /** Whether the matchers select a call of one of these methods. */
  boolean matches(InterceptedCall call);

  /** Further sites, at which the selector learns what it needs to match. */
  default List<Watch> helperWatches() {
    return List.of();
  }

  /** What happens instead of a longer delay, if the caller has set a timeout. */
  default Optional<CallEffect> timeout(@SuppressWarnings("unused") InterceptedCall call) {
    return Optional.empty();
  }

  /** How a call that must not block takes an effect. Any other call waits, and then ends. */
  @SuppressWarnings("unused")
  default Optional<Continuation> asynchronously(InterceptedCall call, CallEffect effect) {
    return Optional.empty();
  }

  /** How a call goes on after a delay that its timeout has outlasted. */
  @SuppressWarnings("unused")
  default Continuation resume(InterceptedCall call, Duration waited) {
    return Continuation.PROCEED;
  }

  /**
   * Gets ready for the calls of a loaded method.
   *
   * @throws RejectedException if it cannot
   */
  default void prepare(@SuppressWarnings("unused") WovenSite place) {}

  /** Lets the calls go on that it holds. */
  default void stop() {}
}
