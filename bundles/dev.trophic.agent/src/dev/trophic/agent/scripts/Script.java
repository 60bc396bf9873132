package dev.trophic.agent.scripts;

import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;

/** A compiled script. */
public interface Script {
  /**
   * Runs it once. It may change the map.
   *
   * @throws java.lang.reflect.InvocationTargetException with what it has thrown
   */
  @Nullable
  Object run(Map<String, @Nullable Object> params) throws ReflectiveOperationException;

  /** Whether it says that it throws exceptions of this very class. */
  boolean declares(Throwable thrown);

  ScriptSource source();

  /** Clears what would keep its classes from being collected. */
  default void unload() {}
}
