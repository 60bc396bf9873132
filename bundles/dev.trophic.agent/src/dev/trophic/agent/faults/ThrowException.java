package dev.trophic.agent.faults;

import dev.trophic.agent.sites.WovenSite;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** Makes a call fail, whether or not its method declares the exception. */
final class ThrowException extends Action.OnCalls {
  private static final Flag EXCEPTION = new Flag("exception", "CLASS", "The exception to throw.");
  private static final Flag MESSAGE = new Flag("exception-message", "TEXT", "Its message.");

  ThrowException() {
    super(
        "throwCustomException", "Throws an exception instead.", List.of(EXCEPTION, MESSAGE), "tce");
  }

  @Override
  public CallEffects effects(Flags flags, CallSelector selector) {
    String name = flags.text(EXCEPTION);
    String message = flags.optional(MESSAGE).orElse("injected by trophic-agent");
    return place -> {
      Constructor<?> constructor = constructor(load(name, place));
      return CallEffect.failure(Duration.ZERO, () -> make(constructor, message));
    };
  }

  /** A method of the JDK or of a container cannot see the application's classes by itself. */
  private static Class<?> load(String name, WovenSite place) {
    for (ClassLoader loader :
        Arrays.asList(
            place.owner().getClassLoader(),
            Thread.currentThread().getContextClassLoader(),
            ClassLoader.getSystemClassLoader())) {
      try {
        return Class.forName(name, false, loader);
      } catch (ClassNotFoundException elsewhere) {
        continue;
      }
    }
    throw Flags.illegal(EXCEPTION, "a class that " + place.owner().getName() + " can load", name);
  }

  private static Constructor<?> constructor(Class<?> type) {
    if (!Throwable.class.isAssignableFrom(type) || Modifier.isAbstract(type.getModifiers())) {
      throw Flags.illegal(EXCEPTION, "a concrete subclass of Throwable", type.getName());
    }
    List<List<Class<?>>> usable = List.of(List.of(String.class), List.of(Object.class), List.of());
    for (List<Class<?>> parameters : usable) {
      for (Constructor<?> each : type.getDeclaredConstructors()) {
        if (List.of(each.getParameterTypes()).equals(parameters) && each.trySetAccessible()) {
          return each;
        }
      }
    }
    throw Flags.illegal(EXCEPTION, "a class made from a message or nothing", type.getName());
  }

  private static Throwable make(Constructor<?> constructor, String message) {
    try {
      Object[] arguments = Arrays.copyOf(new Object[] {message}, constructor.getParameterCount());
      return Throwable.class.cast(constructor.newInstance(arguments));
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException("cannot call " + constructor, failure);
    }
  }
}
