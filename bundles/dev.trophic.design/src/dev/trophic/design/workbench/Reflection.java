package dev.trophic.design.workbench;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Sirius and what it builds on are not on Maven Central, so their public API is called by name. */
@NonNullByDefault({})
final class Reflection {
  private Reflection() {}

  static Class<?> type(String bundle, String name) {
    try {
      return Platform.getBundle(bundle).loadClass(name);
    } catch (ClassNotFoundException absent) {
      throw unsupported(absent);
    }
  }

  static Object instance(String bundle, String type) {
    try {
      return type(bundle, type).getField("INSTANCE").get(null);
    } catch (ReflectiveOperationException absent) {
      throw unsupported(absent);
    }
  }

  /** An object of an interface, whose methods are told apart by their names. */
  static Object implement(Class<?> type, BiFunction<String, Object[], Object> methods) {
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type},
        (self, method, arguments) ->
            switch (method.getName()) {
              case "equals" -> self == arguments[0];
              case "hashCode", "toString" -> method.invoke(methods);
              default -> methods.apply(method.getName(), arguments);
            });
  }

  static Stream<?> all(Object target, String method, Object... arguments) {
    return List.copyOf((Collection<?>) call(target, method, arguments)).stream();
  }

  /** Calls a method of an object, or a static method of a class. */
  static Object call(Object target, String method, Object... arguments) {
    try {
      return target instanceof Class<?> type
          ? MethodUtils.invokeStaticMethod(type, method, arguments)
          : MethodUtils.invokeMethod(target, method, arguments);
    } catch (InvocationTargetException failure) {
      throw failure.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(failure.getCause());
    } catch (ReflectiveOperationException absent) {
      throw unsupported(absent);
    }
  }

  private static IllegalStateException unsupported(ReflectiveOperationException cause) {
    return new IllegalStateException("this version of Sirius is not supported", cause);
  }
}
