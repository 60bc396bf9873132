package dev.trophic.agent.targets;

import dev.trophic.agent.plugin.Call;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.Nullable;

/** Calls a library by reflection, since Trophic is not built against it. */
final class Library {
  private final Map<List<?>, Method> methods = new ConcurrentHashMap<>();

  static Class<?> type(Call call, String name) throws ClassNotFoundException {
    return Class.forName(name, true, call.receiver().getClass().getClassLoader());
  }

  /** Calls a public method of an object, or a static one of a class, that returns something. */
  Object get(Object receiver, String name, @Nullable Object... arguments)
      throws ReflectiveOperationException {
    return Objects.requireNonNull(call(receiver, name, arguments), name);
  }

  /** The first call's arguments choose among the overloads with that many parameters. */
  @Nullable
  Object call(Object receiver, String name, @Nullable Object... arguments)
      throws ReflectiveOperationException {
    Class<?> type = receiver instanceof Class<?> given ? given : receiver.getClass();
    List<?> key = List.of(type, name, arguments.length);
    Method method = methods.get(key);
    if (method == null) {
      method =
          fitting(
              Stream.of(type.getMethods()).filter(each -> each.getName().equals(name)),
              arguments,
              type.getName() + "." + name);
      method.setAccessible(true);
      methods.put(key, method);
    }
    return method.invoke(receiver, arguments);
  }

  static Object make(Call call, String type, @Nullable Object... arguments)
      throws ReflectiveOperationException {
    Constructor<?> constructor =
        fitting(Stream.of(type(call, type).getConstructors()), arguments, type);
    return Objects.requireNonNull(constructor.newInstance(arguments));
  }

  private static <E extends @NonNull Executable> E fitting(
      Stream<E> candidates, @Nullable Object[] arguments, String what)
      throws NoSuchMethodException {
    return candidates
        .filter(each -> takes(each.getParameterTypes(), arguments))
        .findFirst()
        .orElseThrow(() -> new NoSuchMethodException(what));
  }

  private static boolean takes(Class<?>[] types, @Nullable Object[] arguments) {
    return types.length == arguments.length
        && IntStream.range(0, types.length)
            .allMatch(
                index ->
                    arguments[index] == null
                        || MethodType.methodType(types[index])
                            .wrap()
                            .returnType()
                            .isInstance(arguments[index]));
  }
}
