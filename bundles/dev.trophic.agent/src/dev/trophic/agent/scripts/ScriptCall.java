package dev.trophic.agent.scripts;

import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.protocol.RejectedException;
import dev.trophic.agent.sites.Continuation;
import dev.trophic.agent.sites.InjectedException;
import dev.trophic.agent.sites.InterceptedCall;
import dev.trophic.agent.sites.Values;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Shows one call to a script, under ChaosBlade's keys. It takes over all of the script's changes,
 * or none.
 *
 * @param after whether the method has run, with that result
 */
public record ScriptCall(InterceptedCall call, boolean after, @Nullable Object result) {
  private static final String RETURN = "return";
  private static final String THROW = "throw";

  /**
   * @throws RejectedException which tells the script's mistake
   */
  public Continuation run(Script script) {
    Map<String, @Nullable Object> params = new HashMap<>();
    @Nullable Object[] arguments = call.arguments();
    for (int index = 0; index < arguments.length; index++) {
      params.put(String.valueOf(index), arguments[index]);
    }
    params.put("target", call.place().member().isStatic() ? null : call.receiver());
    if (after) {
      params.put(RETURN, result);
    }
    try {
      Object returned = script.run(params);
      if (returned != null) {
        params.put(RETURN, returned);
      }
      return takeOver(params, arguments);
    } catch (InvocationTargetException failure) {
      Throwable thrown = failure.getCause();
      if (thrown instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      throw script.declares(thrown)
          ? new InjectedException(thrown)
          : mistake(script.source().at(thrown), thrown.toString());
    } catch (ReflectiveOperationException | LinkageError failure) {
      throw mistake(
          script.source().name(),
          Objects.requireNonNullElse(failure.getCause(), failure).toString());
    } catch (IllegalArgumentException misfit) {
      throw mistake(script.source().name(), misfit.getMessage());
    }
  }

  private Continuation takeOver(Map<String, @Nullable Object> params, @Nullable Object[] given) {
    if (Values.fit(Throwable.class, params.get(THROW), "'throw'") instanceof Throwable meant) {
      throw new InjectedException(meant);
    }
    Method method = call.place().method();
    if (params.containsKey(RETURN)) {
      Class<?> type = method.getReturnType();
      return new Continuation.Answer(
          type == void.class ? null : Values.fit(type, params.get(RETURN), "the result"));
    }
    Map<Integer, @Nullable Object> changes = new HashMap<>();
    for (int index = 0; index < given.length; index++) {
      Object value = params.getOrDefault(String.valueOf(index), given[index]);
      if (value != given[index]) {
        changes.put(
            index, Values.fit(method.getParameterTypes()[index], value, "argument " + index));
      }
    }
    changes.forEach(call::setArgument);
    return Continuation.PROCEED;
  }

  private static RejectedException mistake(String where, String what) {
    return ErrorCode.INTERNAL_ERROR.reject(where + ": " + what);
  }
}
