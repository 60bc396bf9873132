package dev.trophic.agent.targets;

import dev.trophic.agent.plugin.Call;
import dev.trophic.agent.plugin.TargetPlugin;
import dev.trophic.agent.plugin.Timeout;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Calls through Apache Dubbo. A consumer's are hit below the cluster, so that each retry is hit
 * too, and a provider's on the thread that would run the service.
 */
public final class DubboPlugin implements TargetPlugin {
  private static final String RPC = "org.apache.dubbo.rpc.";
  private static final String UTILITIES = RPC + "support.RpcUtils";
  private static final String TIMEOUT = "timeout";
  private static final long USUAL_TIMEOUT = 1000;
  private static final int TIMEOUT_CODE = 2;

  private final Library dubbo = new Library();

  @Override
  public @Nullable String value(String flag, Call call) throws ReflectiveOperationException {
    Object url = url(call);
    return (String)
        switch (flag) {
          case "service" -> dubbo.call(url, "getServiceInterface");
          case "version" -> dubbo.call(url, "getParameter", "version", "0.0.0");
          case "group" -> dubbo.call(url, "getParameter", "group");
          case "appname" -> dubbo.call(url, "getParameter", "application");
          default -> methodName(call);
        };
  }

  private static Object invocation(Call call) {
    return Objects.requireNonNull(call.argument(0));
  }

  /** A provider's own invoker may have the address of the registry instead. */
  private Object url(Call call) throws ReflectiveOperationException {
    return dubbo.get(dubbo.get(invocation(call), "getInvoker"), "getUrl");
  }

  /** Of a generic call too. */
  private Object methodName(Call call) throws ReflectiveOperationException {
    return dubbo.get(Library.type(call, UTILITIES), "getMethodName", invocation(call));
  }

  private boolean isOneWay(Call call) throws ReflectiveOperationException {
    return (boolean)
        dubbo.get(Library.type(call, UTILITIES), "isOneway", url(call), invocation(call));
  }

  private boolean isSynchronous(Call call) throws ReflectiveOperationException {
    return dubbo.get(invocation(call), "getInvokeMode").toString().equals("SYNC");
  }

  private static boolean isProvider(Call call) {
    return call.flag("provider").filter(Boolean::parseBoolean).isPresent();
  }

  @Override
  public Optional<Timeout> timeout(Call call) throws ReflectiveOperationException {
    if (isProvider(call) || isOneWay(call) || isStream(call)) {
      return Optional.empty();
    }
    Object millis =
        dubbo.get(
            Library.type(call, UTILITIES),
            "calculateTimeout",
            url(call),
            invocation(call),
            methodName(call),
            USUAL_TIMEOUT);
    return (int) millis > 0
        ? Optional.of(new ConsumerTimeout(call, (int) millis))
        : Optional.empty();
  }

  private boolean isStream(Call call) throws ReflectiveOperationException {
    return Stream.of((Class<?>[]) dubbo.get(invocation(call), "getParameterTypes"))
        .anyMatch(type -> type.getSimpleName().equals("StreamObserver"));
  }

  @Override
  public boolean isAsynchronous(Call call) throws ReflectiveOperationException {
    return !isProvider(call) && (isOneWay(call) || !isSynchronous(call));
  }

  @Override
  public Object defer(Call call, CompletableFuture<@Nullable Object> later)
      throws ReflectiveOperationException {
    String result = RPC + "AsyncRpcResult";
    if (isOneWay(call)) {
      return dubbo.get(Library.type(call, result), "newDefaultAsyncResult", invocation(call));
    }
    return Library.make(call, result, later.thenCompose(real -> response(real)), invocation(call));
  }

  private CompletableFuture<?> response(@Nullable Object result) {
    try {
      return (CompletableFuture<?>) dubbo.get(Objects.requireNonNull(result), "getResponseFuture");
    } catch (ReflectiveOperationException failure) {
      return CompletableFuture.failedFuture(failure);
    }
  }

  /** Takes each idle thread of the pool that serves the call, and the call's own. */
  @Override
  public Optional<Throwable> act(String action, Call call)
      throws ReflectiveOperationException, InterruptedException {
    Object url = url(call);
    Class<?> repository =
        Library.type(call, "org.apache.dubbo.common.threadpool.manager.ExecutorRepository");
    Object pools =
        dubbo.get(repository, "getInstance", dubbo.get(url, "getOrDefaultApplicationModel"));
    if (!(dubbo.call(pools, "getExecutor", url) instanceof ThreadPoolExecutor pool)
        || pool.getMaximumPoolSize() == Integer.MAX_VALUE) {
      throw new IllegalStateException("the service has no thread pool with a limit");
    }
    int idle = pool.getMaximumPoolSize() - pool.getActiveCount();
    while (idle > 0 && occupy(pool, call)) {
      idle--;
    }
    call.awaitEnd();
    return Optional.empty();
  }

  private static boolean occupy(ThreadPoolExecutor pool, Call call) {
    try {
      pool.submit(
          () -> {
            call.awaitEnd();
            return null;
          });
      return true;
    } catch (RejectedExecutionException full) {
      return false;
    }
  }

  private final class ConsumerTimeout implements Timeout {
    private final Call call;
    private final int millis;

    ConsumerTimeout(Call call, int millis) {
      this.call = call;
      this.millis = millis;
    }

    @Override
    public Duration limit() {
      return Duration.ofMillis(millis);
    }

    @Override
    public Throwable failure() throws ReflectiveOperationException {
      String message = methodName(call) + " got no answer within its timeout of " + millis + " ms";
      Object late =
          "tri".equals(dubbo.call(url(call), "getProtocol"))
              ? dubbo.get(
                  dubbo.get(
                      Library.type(call, RPC + "TriRpcStatus")
                          .getField("DEADLINE_EXCEEDED")
                          .get(null),
                      "withDescription",
                      message),
                  "asException")
              : Library.make(
                  call, "org.apache.dubbo.remoting.TimeoutException", true, null, message);
      return (Throwable)
          (isSynchronous(call)
              ? Library.make(call, RPC + "RpcException", TIMEOUT_CODE, message, late)
              : late);
    }

    /** The thread's timeout goes before all others. A retry must find the whole time again. */
    @Override
    public AutoCloseable shorten(Duration left) throws ReflectiveOperationException {
      Object context = dubbo.get(Library.type(call, RPC + "RpcContext"), "getClientAttachment");
      Object before = dubbo.call(context, "getObjectAttachment", TIMEOUT);
      dubbo.call(context, "setObjectAttachment", TIMEOUT, left.toMillis());
      return () -> {
        dubbo.call(context, "setObjectAttachment", TIMEOUT, before);
        dubbo.call(invocation(call), "setObjectAttachment", TIMEOUT, String.valueOf(millis));
      };
    }
  }
}
