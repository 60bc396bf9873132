package dev.trophic.agent.sites;

import java.lang.reflect.Method;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/** A call that is about to run. */
public final class InterceptedCall {
  private final WovenSite place;
  private final @Nullable Object receiver;
  private final @Nullable Object[] arguments;
  private boolean changed;

  public InterceptedCall(WovenSite place, @Nullable Object receiver, @Nullable Object[] arguments) {
    this.place = place;
    this.receiver = receiver;
    this.arguments = arguments;
  }

  public WovenSite place() {
    return place;
  }

  /** The object that is called. A static method has none. */
  public Object receiver() {
    return Objects.requireNonNull(receiver);
  }

  /** The argument, or null if there are fewer. */
  public @Nullable Object argument(int index) {
    return index < arguments.length ? arguments[index] : null;
  }

  public @Nullable Object[] arguments() {
    return arguments.clone();
  }

  /** Lets the method run with another argument, which must be of its parameter's type. */
  public void setArgument(int index, @Nullable Object value) {
    arguments[index] = value;
    changed = true;
  }

  public boolean isChanged() {
    return changed;
  }

  /** Calls the method anew, with the arguments as they are now. */
  public @Nullable Object repeat() throws ReflectiveOperationException {
    Method method = place.method();
    method.setAccessible(true);
    return method.invoke(receiver, arguments);
  }
}
