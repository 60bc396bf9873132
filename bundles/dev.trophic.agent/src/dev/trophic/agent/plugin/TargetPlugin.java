package dev.trophic.agent.plugin;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The code of a target, whose names and methods a descriptor declares. An experiment makes one
 * instance for each class loader that has those methods, with the public constructor, and the
 * instance sees that loader's classes. Any thread may call it. No fault hits what it calls, and
 * what it throws is reported and leaves the call alone.
 */
public interface TargetPlugin {
  /**
   * What a call has for a matcher that the experiment was given.
   *
   * @param flag its name, without dashes
   * @param call is hit only if all its values are those that were given
   * @return null if it has none
   */
  @Nullable
  String value(String flag, Call call) throws Exception;

  /**
   * Whether a call belongs to the target at all.
   *
   * @param call may be one that the library makes for itself, such as a heartbeat
   */
  default boolean covers(Call call) throws Exception {
    return true;
  }

  /**
   * The caller's timeout, which a delay then meets.
   *
   * @param call is about to be delayed
   */
  default Optional<Timeout> timeout(Call call) throws Exception {
    return Optional.empty();
  }

  /**
   * Whether the caller does not wait, so that the call is {@linkplain #defer deferred} instead.
   *
   * @param call is about to be hit
   */
  default boolean isAsynchronous(Call call) throws Exception {
    return false;
  }

  /**
   * What an asynchronous call returns at once. The default fits a method that returns a future.
   *
   * @param call is made later on another thread, unless it is to fail
   * @param later gets what the method returns then, or the failure
   */
  default @Nullable Object defer(Call call, CompletableFuture<@Nullable Object> later)
      throws Exception {
    return later.thenCompose(
        result ->
            result instanceof CompletionStage<?> stage
                ? stage.<@Nullable Object>thenApply(value -> value)
                : later);
  }

  /**
   * Does an action of the plug-in's own, on the caller's thread.
   *
   * @param action its name in the descriptor
   * @param call goes on afterwards, unless an exception is returned
   * @return what the call is to throw
   */
  default Optional<Throwable> act(String action, Call call) throws Exception {
    throw new UnsupportedOperationException("the plug-in lacks the action " + action);
  }
}
