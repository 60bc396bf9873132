package dev.trophic.tests.agent.specimens;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A second agent, which comes after ours and so sees the bytecode that the JVM really gets. */
public final class BytecodeRecorder implements ClassFileTransformer {
  private static final List<String> VERSIONS = new CopyOnWriteArrayList<>();
  private static final Map<String, byte[]> FIRST = new ConcurrentHashMap<>();
  private static final Set<String> CHANGED = new ConcurrentSkipListSet<>();

  private static final ThreadLocal<Boolean> NOTING = ThreadLocal.withInitial(() -> false);

  private static Instrumentation jvm;

  public static void premain(String options, Instrumentation instrumentation) {
    jvm = instrumentation;
    instrumentation.addTransformer(new BytecodeRecorder(), true);
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> loaded, ProtectionDomain domain, byte[] code) {
    if (name == null) {
      return null;
    } else if (name.endsWith("/specimens/Shop")) {
      VERSIONS.add(isWoven(code) ? "woven" : "original");
    }
    if (NOTING.get()) {
      FIRST.put(name, code);
      // Only for a class that an agent has returned does the JVM keep the bytes that it starts
      // from.
      return code.clone();
    } else if (FIRST.containsKey(name)
        ? Arrays.equals(code, FIRST.get(name))
        : loaded == null || !isWoven(code)) {
      CHANGED.remove(name);
    } else {
      CHANGED.add(name);
    }
    return null;
  }

  private static boolean isWoven(byte[] code) {
    return new String(code, StandardCharsets.ISO_8859_1).contains("TrophicHook");
  }

  /** Notes the bytes of the loaded classes whose names match. */
  static boolean note(String pattern) throws UnmodifiableClassException {
    Class<?>[] types = loaded(pattern).toArray(Class<?>[]::new);
    NOTING.set(true);
    jvm.retransformClasses(types);
    NOTING.set(false);
    return types.length > 0;
  }

  /** The classes that the JVM has last been given in other bytes than those noted, or woven. */
  static Set<String> changed() {
    return CHANGED;
  }

  /** How many classes whose names match outlast a collection. */
  static long survivors(String pattern) {
    System.gc();
    return loaded(pattern).count();
  }

  private static Stream<Class<?>> loaded(String pattern) {
    return Stream.<Class<?>>of(jvm.getAllLoadedClasses())
        .filter(type -> type.getName().matches(pattern) && jvm.isModifiableClass(type));
  }

  static List<String> versionsOfShop() {
    return VERSIONS;
  }
}
