package dev.trophic.agent.faults;

import dev.trophic.agent.sites.Continuation;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Holds a call up. */
final class Delay extends Action.OnCalls {
  private static final Flag TIME = new Flag("time", "MS", "How long to delay a call.");
  private static final Flag OFFSET =
      new Flag("offset", "MS", "Vary the delay evenly by up to this much, either way.");

  Delay() {
    super("delay", "Holds the call up.", List.of(TIME, OFFSET));
  }

  @Override
  public CallEffects effects(Flags flags, CallSelector selector) {
    long time = flags.number(TIME, 0, Integer.MAX_VALUE).orElseThrow(() -> Flags.missing(TIME));
    long offset = flags.number(OFFSET, 0, Integer.MAX_VALUE).orElse(0);
    return place -> {
      long millis = ThreadLocalRandom.current().nextLong(time - offset, time + offset + 1);
      return new CallEffect(
          Duration.ofMillis(Math.max(0, millis)), (call, result) -> Continuation.PROCEED);
    };
  }
}
