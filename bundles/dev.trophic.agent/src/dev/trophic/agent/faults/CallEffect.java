package dev.trophic.agent.faults;

import dev.trophic.agent.sites.Continuation;
import dev.trophic.agent.sites.InjectedException;
import dev.trophic.agent.sites.InterceptedCall;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What happens to one call: it waits, and then it ends in some way.
 *
 * @param ending may throw {@link InjectedException}
 */
public record CallEffect(Duration delay, Ending ending) {
  /** How a call ends. */
  @FunctionalInterface
  public interface Ending {
    /**
     * @param result null unless the method has run first
     */
    Continuation of(InterceptedCall call, @Nullable Object result);
  }

  /** The failure at a caller's timeout, where zero means that it has none. */
  static Optional<CallEffect> timeout(Duration limit, Supplier<Throwable> exception) {
    return limit.isZero() ? Optional.empty() : Optional.of(failure(limit, exception));
  }

  static CallEffect failure(Duration delay, Supplier<Throwable> exception) {
    return new CallEffect(
        delay,
        (call, result) -> {
          throw new InjectedException(exception.get());
        });
  }
}
