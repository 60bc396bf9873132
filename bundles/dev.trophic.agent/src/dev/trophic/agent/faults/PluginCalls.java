package dev.trophic.agent.faults;

import dev.trophic.agent.plugin.Call;
import dev.trophic.agent.plugin.TargetPlugin;
import dev.trophic.agent.plugin.Timeout;
import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.sites.Continuation;
import dev.trophic.agent.sites.InjectedException;
import dev.trophic.agent.sites.InterceptedCall;
import dev.trophic.agent.sites.TypeNames;
import dev.trophic.agent.sites.UserCodeLoader;
import dev.trophic.agent.sites.Values;
import dev.trophic.agent.sites.Watch;
import dev.trophic.agent.sites.WovenSite;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;

/** The calls of one experiment on a plug-in's target. It loads the plug-in only once it starts. */
final class PluginCalls implements CallSelector {
  private static final Duration SHORTEST = Duration.ofMillis(1);

  private final PluginTarget.Code code;
  private final Map<String, Predicate<String>> matchers;
  private final Flags flags;
  private final Map<ClassLoader, TargetPlugin> plugins = new ConcurrentHashMap<>();
  private final CountDownLatch ended = new CountDownLatch(1);
  private final DeferredCalls deferred = new DeferredCalls();
  private boolean hasOwnAction;

  PluginCalls(PluginTarget.Code code, Map<String, Predicate<String>> matchers, Flags flags) {
    this.code = code;
    this.matchers = matchers;
    this.flags = flags;
  }

  @Override
  public Watch.Calls methods(Function<InterceptedCall, Continuation> listener) {
    List<PluginTarget.Methods> calls = code.calls();
    return new Watch.Calls(
        "a method " + calls.get(0).type() + "." + String.join(" or ", calls.get(0).names()),
        calls.stream().map(PluginTarget.Methods::type).collect(Collectors.toSet()),
        method -> calls.stream().anyMatch(each -> each.has(method)),
        listener);
  }

  @Override
  public void prepare(WovenSite place) {
    plugin(place);
  }

  /** No lock is held while the plug-in's constructor runs. */
  private TargetPlugin plugin(WovenSite place) {
    TargetPlugin known = plugins.get(place.loader());
    if (known != null) {
      return known;
    }
    TargetPlugin fresh = ask(() -> instantiate(place.loader()));
    return Objects.requireNonNullElse(plugins.putIfAbsent(place.loader(), fresh), fresh);
  }

  private TargetPlugin instantiate(ClassLoader application) throws ReflectiveOperationException {
    ClassLoader loader =
        code.jar().isEmpty()
            ? getClass().getClassLoader()
            : new UserCodeLoader(application, List.of(code.jar().get()), Map.of());
    Class<?> type = loader.loadClass(code.className());
    if (!TargetPlugin.class.isAssignableFrom(type)) {
      throw new InstantiationException("it does not implement " + TargetPlugin.class.getName());
    }
    return TargetPlugin.class.cast(type.getConstructor().newInstance());
  }

  @Override
  public boolean matches(InterceptedCall call) {
    if (code.calls().size() > 1
        && code.calls().stream().noneMatch(each -> isAmong(each, call.place()))) {
      return false;
    }
    TargetPlugin plugin = plugin(call.place());
    Call shown = new Shown(call);
    return ask(() -> plugin.covers(shown) && hasValues(plugin, shown));
  }

  /** The watch has the methods of all types on each of them. */
  private static boolean isAmong(PluginTarget.Methods methods, WovenSite place) {
    return methods.has(place.member())
        && TypeNames.ancestor(place.owner(), Set.of(methods.type())).isPresent();
  }

  private boolean hasValues(TargetPlugin plugin, Call call) throws Exception {
    for (Map.Entry<String, Predicate<String>> matcher : matchers.entrySet()) {
      String value = plugin.value(matcher.getKey(), call);
      if (value == null || !matcher.getValue().test(value)) {
        return false;
      }
    }
    return true;
  }

  private Optional<Timeout> timeoutOf(InterceptedCall call) {
    TargetPlugin plugin = plugin(call.place());
    return ask(() -> plugin.timeout(new Shown(call)));
  }

  @Override
  public Optional<CallEffect> timeout(InterceptedCall call) {
    return timeoutOf(call)
        .flatMap(timeout -> CallEffect.timeout(ask(timeout::limit), () -> ask(timeout::failure)));
  }

  @Override
  public Continuation resume(InterceptedCall call, Duration waited) {
    Optional<Timeout> timeout = timeoutOf(call);
    AutoCloseable shortened = ask(() -> shorten(timeout, waited));
    return Continuation.then(
        (result, thrown) ->
            ask(
                () -> {
                  shortened.close();
                  return Continuation.PROCEED;
                }));
  }

  private static AutoCloseable shorten(Optional<Timeout> timeout, Duration waited)
      throws Exception {
    Duration limit = timeout.map(Timeout::limit).orElse(Duration.ZERO);
    return limit.isZero()
        ? () -> {}
        : timeout.get().shorten(Collections.max(List.of(SHORTEST, limit.minus(waited))));
  }

  @Override
  public Optional<Continuation> asynchronously(InterceptedCall call, CallEffect effect) {
    TargetPlugin plugin = plugin(call.place());
    Call shown = new Shown(call);
    if (hasOwnAction || !ask(() -> plugin.isAsynchronous(shown))) {
      return Optional.empty();
    }
    // The timeout may be in a variable of the caller's thread.
    Optional<Timeout> timeout = timeoutOf(call);
    CompletableFuture<@Nullable Object> later = new CompletableFuture<>();
    Continuation answer =
        ask(() -> answer(shown.method().getReturnType(), plugin.defer(shown, later)));
    deferred.hold(
        effect.delay(),
        later,
        waitedOut -> {
          if (!waitedOut) {
            return call.repeat();
          } else if (effect.ending().of(call, null) instanceof Continuation.Answer given) {
            return given.value();
          }
          try (AutoCloseable shortened = shorten(timeout, effect.delay())) {
            return call.repeat();
          }
        });
    return Optional.of(answer);
  }

  private static Continuation answer(Class<?> type, @Nullable Object value) {
    return new Continuation.Answer(
        type == void.class ? null : Values.fit(type, value, "what defer returns"));
  }

  /** The effect of an action that the plug-in does itself. */
  CallEffect ownAction(String name) {
    hasOwnAction = true;
    return new CallEffect(
        Duration.ZERO,
        (call, result) -> {
          TargetPlugin plugin = plugin(call.place());
          Optional<Throwable> meant = ask(() -> plugin.act(name, new Shown(call)));
          if (meant.isPresent()) {
            throw new InjectedException(meant.get());
          }
          return Continuation.PROCEED;
        });
  }

  @Override
  public void stop() {
    ended.countDown();
    deferred.release();
  }

  private <T> T ask(Callable<T> question) {
    try {
      return question.call();
    } catch (Exception | LinkageError failure) {
      if (failure instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
      throw ErrorCode.ILLEGAL_PARAMETER.reject(
          "the plug-in " + code.className() + " failed: " + cause);
    }
  }

  private final class Shown implements Call {
    private final InterceptedCall call;

    Shown(InterceptedCall call) {
      this.call = call;
    }

    @Override
    public Method method() {
      return call.place().method();
    }

    @Override
    public Object receiver() {
      return call.receiver();
    }

    @Override
    public @Nullable Object argument(int index) {
      return call.argument(index);
    }

    @Override
    public void setArgument(int index, @Nullable Object value) {
      call.setArgument(
          index, Values.fit(method().getParameterTypes()[index], value, "argument " + index));
    }

    @Override
    public Optional<String> flag(String name) {
      return Optional.ofNullable(flags.values().get(name));
    }

    @Override
    public void awaitEnd() throws InterruptedException {
      ended.await();
    }
  }
}
