package dev.trophic.agent.faults;

import dev.trophic.agent.sites.Call;
import dev.trophic.agent.sites.Next;
import dev.trophic.agent.sites.Watch;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The calls that one experiment is after. */
public interface Aim {
  /** The methods to weave, with the listener that decides about each call. */
  Watch.Calls methods(Function<Call, Next> listener);

  /** Whether the matchers select a call of one of these methods. */
  boolean matches(Call call);

  /** Further sites, at which the aim learns what it needs to match. */
  default List<Watch> aids() {
    return List.of();
  }

  /** What happens instead of a longer delay, if the caller has set a timeout. */
  default Optional<Effect> timeout(@SuppressWarnings("unused") Call call) {
    return Optional.empty();
  }

  /** How a call that must not block takes an effect. Any other call waits, and then ends. */
  @SuppressWarnings("unused")
  default Optional<Next> asynchronously(Call call, Effect effect) {
    return Optional.empty();
  }
}
