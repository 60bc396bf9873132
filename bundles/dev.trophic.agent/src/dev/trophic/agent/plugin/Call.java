package dev.trophic.agent.plugin;

import java.lang.reflect.Method;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;

/** A call of one of the methods that a plug-in has declared, before that runs. */
public interface Call {
  /** The method, as the woven class declares it. */
  Method method();

  /** The object that is called. A static method has none, and this then throws. */
  Object receiver();

  /** An argument, counted from 0, or null if there are fewer. */
  @Nullable
  Object argument(int index);

  /** Lets the method run with another argument, which must be of the parameter's type. */
  void setArgument(int index, @Nullable Object value);

  /** What the experiment was given for a flag. A switch that is on has {@code true}. */
  Optional<String> flag(String name);

  /** Blocks until the experiment has ended. Any thread may call it. */
  void awaitEnd() throws InterruptedException;
}
