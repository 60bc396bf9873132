package dev.trophic.agent.targets;

import dev.trophic.agent.plugin.Call;
import dev.trophic.agent.plugin.TargetPlugin;
import dev.trophic.agent.plugin.Timeout;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a client of Apache RocketMQ sends and fetches. Each of the woven methods takes the broker's
 * address, a request and a timeout.
 */
public final class RocketMqPlugin implements TargetPlugin {
  private static final String REMOTING = "org.apache.rocketmq.remoting.";
  private static final int REQUEST = 1;
  private static final int TIMEOUT = 2;
  private static final int CALLBACK = 3;

  private static final Map<String, String> FETCH =
      Map.of("topic", "getTopic", "consumerGroup", "getConsumerGroup");

  /** For each kind of request that carries messages, the getter of each flag's value. */
  private static final Map<String, Map<String, String>> GETTERS =
      Map.of(
          "SendMessageRequestHeader",
          Map.of("topic", "getTopic", "producerGroup", "getProducerGroup"),
          "SendMessageRequestHeaderV2",
          Map.of("topic", "getB", "producerGroup", "getA"),
          "PullMessageRequestHeader",
          FETCH,
          "PopMessageRequestHeader",
          FETCH);

  private final Library rocket = new Library();

  private @Nullable Object header(Call call) throws ReflectiveOperationException {
    return rocket.call(Objects.requireNonNull(call.argument(REQUEST)), "readCustomHeader");
  }

  @Override
  public boolean covers(Call call) throws ReflectiveOperationException {
    Object header = header(call);
    return header != null && GETTERS.containsKey(header.getClass().getSimpleName());
  }

  @Override
  public @Nullable String value(String flag, Call call) throws ReflectiveOperationException {
    Object header = Objects.requireNonNull(header(call));
    String getter = GETTERS.getOrDefault(header.getClass().getSimpleName(), Map.of()).get(flag);
    return getter == null ? null : (String) rocket.call(header, getter);
  }

  @Override
  public Optional<Timeout> timeout(Call call) {
    // A retry may have no time left, which is not the same as having no timeout.
    long millis = Math.max(1, (long) Objects.requireNonNull(call.argument(TIMEOUT)));
    return isOf(call, "invokeOneway")
        ? Optional.empty()
        : Optional.of(new RequestTimeout(call, Duration.ofMillis(millis)));
  }

  private static boolean isOf(Call call, String method) {
    return call.method().getName().equals(method);
  }

  @Override
  public boolean isAsynchronous(Call call) {
    return !isOf(call, "invokeSync");
  }

  @Override
  public @Nullable Object defer(Call call, CompletableFuture<@Nullable Object> later)
      throws Exception {
    if (isOf(call, "invokeAsync")) {
      later.exceptionally(failure -> tell(call, failure));
    }
    return isOf(call, "invoke") ? TargetPlugin.super.defer(call, later) : null;
  }

  /** Before version 5.2, a callback hears of a failure only through a response. */
  private @Nullable Object tell(Call call, Throwable failure) {
    Object callback = Objects.requireNonNull(call.argument(CALLBACK));
    try {
      Object response =
          Library.make(
              call, REMOTING + "netty.ResponseFuture", null, 0, call.argument(TIMEOUT), null, null);
      rocket.call(response, "setCause", failure);
      rocket.call(callback, "operationComplete", response);
      boolean hears =
          Stream.of(callback.getClass().getMethods())
              .anyMatch(each -> each.getName().equals("operationFail"));
      return hears ? rocket.call(callback, "operationFail", failure) : null;
    } catch (ReflectiveOperationException unfit) {
      throw new IllegalStateException(unfit);
    }
  }

  private record RequestTimeout(Call call, Duration limit) implements Timeout {
    @Override
    public Throwable failure() throws ReflectiveOperationException {
      return (Throwable)
          Library.make(
              call,
              REMOTING + "exception.RemotingTimeoutException",
              call.argument(0),
              limit.toMillis());
    }

    @Override
    public AutoCloseable shorten(Duration left) {
      call.setArgument(TIMEOUT, left.toMillis());
      return () -> {};
    }
  }
}
