package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.Rejection;
import dev.trophic.agent.sites.Call;
import dev.trophic.agent.sites.Next;
import dev.trophic.agent.sites.Place;
import dev.trophic.agent.sites.Watch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;

/** Does an action to the calls that an aim selects. */
final class CallInjection implements Injection {
  private final Aim aim;
  private final Function<Place, Effect> effects;
  private final Quota quota;
  private final boolean after;
  private final CountDownLatch stopped = new CountDownLatch(1);

  /** One request often passes several woven methods: wrappers, overloads, overridden ones. */
  private final ThreadLocal<Boolean> inMatchedCall = new ThreadLocal<>();

  private volatile boolean started;

  CallInjection(Aim aim, Function<Place, Effect> effects, Flags flags) {
    this.aim = aim;
    this.effects = effects;
    quota =
        new Quota(
            flags
                .number(Fault.COUNT, 1, Integer.MAX_VALUE)
                .map(Long::valueOf)
                .orElse(Long.MAX_VALUE),
            flags.number(Fault.PERCENT, 1, 100).orElse(100));
    after = flags.isSet(MethodTarget.AFTER);
  }

  @Override
  public List<Watch> watches() {
    return Stream.concat(Stream.of(aim.methods(this::onCall)), aim.aids().stream()).toList();
  }

  @Override
  public void start(List<Place> places) {
    List<Rejection> misfits = new ArrayList<>();
    for (Place place : places) {
      try {
        effects.apply(place);
      } catch (Rejection misfit) {
        misfits.add(misfit);
      }
    }
    if (!places.isEmpty() && misfits.size() == places.size()) {
      throw misfits.get(0);
    }
    started = true;
  }

  @Override
  public void stop() {
    stopped.countDown();
  }

  @Override
  public long matched() {
    return quota.asked();
  }

  @Override
  public long hits() {
    return quota.granted();
  }

  private Next onCall(Call call) {
    if (!started || inMatchedCall.get() != null || !aim.matches(call)) {
      return Next.PROCEED;
    }
    Next next = after ? Next.PROCEED : strike(call);
    if (next instanceof Next.Answer) {
      return next;
    }
    inMatchedCall.set(true);
    return Next.then(
        (result, thrown) -> {
          inMatchedCall.remove();
          return after && thrown == null ? strike(call) : Next.PROCEED;
        });
  }

  private Next strike(Call call) {
    Effect planned = effects.apply(call.place());
    if (!quota.grant()) {
      return Next.PROCEED;
    }
    Effect effect =
        planned.delay().isZero()
            ? planned
            : aim.timeout(call)
                .filter(timeout -> timeout.delay().compareTo(planned.delay()) <= 0)
                .orElse(planned);
    return aim.asynchronously(call, effect)
        .orElseGet(() -> waitOut(effect.delay()) ? effect.ending().get() : Next.PROCEED);
  }

  /** Returns false if the wait was cut short. */
  private boolean waitOut(Duration delay) {
    try {
      return delay.isZero() || !stopped.await(delay.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException forTheApplication) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
