package dev.trophic.agent.weave;

import dev.trophic.agent.sites.Continuation;
import dev.trophic.agent.sites.FieldWrite;
import dev.trophic.agent.sites.InjectedException;
import dev.trophic.agent.sites.InterceptedCall;
import dev.trophic.agent.sites.Member;
import dev.trophic.agent.sites.ReentrancyGuard;
import dev.trophic.agent.sites.TypeNames;
import dev.trophic.agent.sites.Watch;
import dev.trophic.agent.sites.WovenSite;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The hooks of one weaving. Each turns what woven code passes into an event for its listeners, and
 * keeps their failures from the application.
 */
final class Hooks {
  /** A class is woven anew whenever any agent changes it, and then gets the same hooks again. */
  private final Map<List<?>, Integer> numbers = new HashMap<>();

  private final AtomicReference<@Nullable String> trouble = new AtomicReference<>();
  private volatile boolean closed;

  @FunctionalInterface
  private interface Listener {
    @Nullable
    Object on(@Nullable Object first, @Nullable Object second, @Nullable Object third);
  }

  @FunctionalInterface
  private interface Observer {
    void on(@Nullable Object first, @Nullable Object second, @Nullable Object third);
  }

  int call(Watch.Calls watch, Member method) {
    return number(
        List.of(watch, method),
        (owner, receiver, arguments) -> {
          WovenSite place = new WovenSite((Class<?>) Objects.requireNonNull(owner), method);
          InterceptedCall call =
              new InterceptedCall(
                  place, receiver, (@Nullable Object[]) Objects.requireNonNull(arguments));
          Object next = encode(watch.listener().apply(call));
          return call.isChanged() ? Optional.ofNullable(next) : next;
        });
  }

  private @Nullable Object encode(Continuation next) {
    if (next instanceof Continuation.Then then) {
      return new Guarded((result, thrown, none) -> encode(then.ended(result, (Throwable) thrown)));
    }
    return next instanceof Continuation.Answer answer
        ? new @Nullable Object[] {answer.value()}
        : null;
  }

  int construction(Watch.Constructions watch) {
    return observer(
        List.of(watch), (made, none, nor) -> watch.listener().accept(Objects.requireNonNull(made)));
  }

  int write(Watch.Writes watch, Member field) {
    return observer(
        List.of(watch, field),
        (value, owner, old) -> watch.listener().accept(new FieldWrite(field, owner, old, value)));
  }

  int read(Watch.Reads watch) {
    return observer(
        List.of(watch),
        (value, none, nor) -> {
          if (value != null) {
            watch.listener().accept(value);
          }
        });
  }

  int beforeAddition(List<Watch.Additions> watches) {
    return observer(
        List.of(watches),
        (collection, elements, none) -> {
          if (collection != null) {
            watches.forEach(watch -> watch.before().accept(collection));
          }
        });
  }

  int afterAddition(List<Watch.Additions> watches, boolean bulk) {
    return observer(
        List.of(watches, bulk),
        (collection, added, none) -> {
          Collection<?> elements =
              bulk && added instanceof Collection<?> many ? many : Collections.singleton(added);
          for (Watch.Additions watch : watches) {
            watch.after().accept(Objects.requireNonNull(collection), elements);
          }
        });
  }

  private int observer(List<?> key, Observer observer) {
    return number(
        key,
        (first, second, third) -> {
          observer.on(first, second, third);
          return null;
        });
  }

  private synchronized int number(List<?> key, Listener listener) {
    if (closed) {
      throw new IllegalStateException("the weaving is closed");
    }
    return numbers.computeIfAbsent(key, absent -> TrophicHook.add(new Guarded(listener)));
  }

  /** Silences all hooks at once, so that no detector sees half of what happens. */
  synchronized void close() {
    closed = true;
    numbers.values().forEach(TrophicHook::remove);
  }

  void note(String problem) {
    trouble.compareAndSet(null, problem);
  }

  Optional<String> trouble() {
    return Optional.ofNullable(trouble.get());
  }

  @SuppressWarnings("unchecked") // The JVM lets any method throw anything.
  private static <T extends Throwable> T unchecked(Throwable thrown) throws T {
    throw (T) thrown;
  }

  private final class Guarded extends TrophicHook {
    private final Listener listener;

    Guarded(Listener listener) {
      this.listener = listener;
    }

    @Override
    public @Nullable Object on(
        @Nullable Object first, @Nullable Object second, @Nullable Object third) {
      if (closed || !ReentrancyGuard.enter()) {
        return null;
      }
      try {
        return listener.on(first, second, third);
      } catch (InjectedException injected) {
        Throwable meant = injected.getCause();
        meant.setStackTrace(TypeNames.belowAgent(meant.getStackTrace()));
        throw Hooks.<RuntimeException>unchecked(meant);
      } catch (Throwable ours) {
        note(ours.toString());
        return null;
      } finally {
        ReentrancyGuard.leave();
      }
    }
  }
}
