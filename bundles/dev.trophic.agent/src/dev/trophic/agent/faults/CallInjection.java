package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.RejectedException;
import dev.trophic.agent.sites.Continuation;
import dev.trophic.agent.sites.InjectedException;
import dev.trophic.agent.sites.InterceptedCall;
import dev.trophic.agent.sites.Watch;
import dev.trophic.agent.sites.WovenSite;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** Does an action to the calls that a selector matches. */
final class CallInjection implements FaultInjection {
  private final CallSelector selector;
  private final CallEffects effects;
  private final HitSampler sampler;
  private final boolean after;
  private final LongAdder miscarried = new LongAdder();
  private final CountDownLatch stopped = new CountDownLatch(1);

  /** One request often passes several woven methods: wrappers, overloads, overridden ones. */
  private final ThreadLocal<Boolean> inMatchedCall = new ThreadLocal<>();

  private volatile boolean started;

  CallInjection(CallSelector selector, CallEffects effects, Flags flags) {
    this.selector = selector;
    this.effects = effects;
    Optional<Long> count = flags.number(Fault.COUNT, 1, Integer.MAX_VALUE).map(Long::valueOf);
    int percent = flags.number(Fault.PERCENT, 1, 100).orElse(100);
    sampler = new HitSampler(count.orElse(Long.MAX_VALUE), percent);
    after = flags.isSet(MethodTarget.AFTER);
  }

  @Override
  public List<Watch> watches() {
    return Stream.concat(
            Stream.of(selector.methods(this::onCall)), selector.helperWatches().stream())
        .toList();
  }

  @Override
  public void start(List<WovenSite> places) {
    if (places.isEmpty()) {
      effects.anticipate();
    }
    List<RejectedException> misfits = new ArrayList<>();
    for (WovenSite place : places) {
      try {
        selector.prepare(place);
        effects.at(place);
      } catch (RejectedException misfit) {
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
    selector.stop();
    effects.release();
  }

  @Override
  public long matched() {
    return sampler.asked();
  }

  @Override
  public long hits() {
    return sampler.granted() - miscarried.sum();
  }

  private Continuation onCall(InterceptedCall call) {
    if (!started || inMatchedCall.get() != null || !selector.matches(call)) {
      return Continuation.PROCEED;
    }
    Continuation next = after ? Continuation.PROCEED : apply(call, null);
    if (next instanceof Continuation.Answer) {
      return next;
    }
    inMatchedCall.set(true);
    return Continuation.then(
        (result, thrown) -> {
          inMatchedCall.remove();
          if (next instanceof Continuation.Then then) {
            return then.ended(result, thrown);
          }
          return after && thrown == null ? apply(call, result) : Continuation.PROCEED;
        });
  }

  private Continuation apply(InterceptedCall call, @Nullable Object result) {
    CallEffect planned = effects.at(call.place());
    if (!sampler.grant()) {
      return Continuation.PROCEED;
    }
    try {
      return hit(call, result, planned);
    } catch (InjectedException meant) {
      throw meant;
    } catch (RuntimeException mistake) {
      miscarried.increment();
      throw mistake;
    }
  }

  private Continuation hit(InterceptedCall call, @Nullable Object result, CallEffect planned) {
    Optional<CallEffect> timeout =
        planned.delay().isZero() ? Optional.empty() : selector.timeout(call);
    CallEffect effect =
        timeout.filter(each -> each.delay().compareTo(planned.delay()) <= 0).orElse(planned);
    Optional<Continuation> deferred = selector.asynchronously(call, effect);
    if (deferred.isPresent() || !waitOut(effect.delay())) {
      return deferred.orElse(Continuation.PROCEED);
    }
    Continuation next = effect.ending().of(call, result);
    return timeout.isPresent() ? selector.resume(call, effect.delay()) : next;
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
