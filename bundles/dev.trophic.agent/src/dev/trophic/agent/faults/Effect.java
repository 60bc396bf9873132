package dev.trophic.agent.faults;

import dev.trophic.agent.sites.Deliberate;
import dev.trophic.agent.sites.Next;
import java.time.Duration;
import java.util.function.Supplier;

/**
 * What happens to one call: it waits, and then it ends in some way.
 *
 * @param ending may throw {@link Deliberate}
 */
public record Effect(Duration delay, Supplier<Next> ending) {
  static Effect failure(Duration delay, Supplier<Throwable> exception) {
    return new Effect(
        delay,
        () -> {
          throw new Deliberate(exception.get());
        });
  }
}
