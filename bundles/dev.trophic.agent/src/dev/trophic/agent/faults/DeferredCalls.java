package dev.trophic.agent.faults;

import dev.trophic.agent.sites.InjectedException;
import dev.trophic.agent.sites.ReentrancyGuard;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.eclipse.jdt.annotation.Nullable;

/** The asynchronous calls that one experiment holds, each without a thread until its time is up. */
final class DeferredCalls {
  /** What becomes of a call. */
  @FunctionalInterface
  interface Rest {
    /**
     * @param waitedOut false if the experiment has ended first
     */
    @Nullable
    Object run(boolean waitedOut) throws Exception;
  }

  private final Set<CompletableFuture<Boolean>> held = ConcurrentHashMap.newKeySet();

  /** They end by themselves, so that the last calls need not race a shutdown. */
  private final Executor threads =
      new ThreadPoolExecutor(
          0,
          Integer.MAX_VALUE,
          1,
          TimeUnit.SECONDS,
          new SynchronousQueue<>(),
          DeferredCalls::thread);

  private volatile boolean released;

  private static Thread thread(Runnable work) {
    Thread thread = new Thread(null, work, "trophic-agent-deferred", 0, false);
    thread.setDaemon(true);
    return thread;
  }

  void hold(Duration delay, CompletableFuture<@Nullable Object> outcome, Rest rest) {
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    CompletableFuture<Boolean> turn = new CompletableFuture<>();
    held.add(turn);
    turn.thenAcceptAsync(
        waitedOut -> {
          held.remove(turn);
          Thread.currentThread().setContextClassLoader(context);
          ReentrancyGuard.around(() -> finish(rest, waitedOut, outcome)).run();
        },
        threads);
    turn.completeOnTimeout(true, delay.toMillis(), TimeUnit.MILLISECONDS);
    if (released) {
      turn.complete(false);
    }
  }

  /** The result tells the application, whose next try a fault must be able to hit. */
  private static Runnable finish(
      Rest rest, boolean waitedOut, CompletableFuture<@Nullable Object> outcome) {
    try {
      Object result = rest.run(waitedOut);
      return () -> outcome.complete(result);
    } catch (InjectedException | InvocationTargetException meant) {
      return () -> outcome.completeExceptionally(meant.getCause());
    } catch (Exception | LinkageError failure) {
      return () -> outcome.completeExceptionally(failure);
    }
  }

  void release() {
    released = true;
    held.forEach(turn -> turn.complete(false));
  }
}
