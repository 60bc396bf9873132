package dev.trophic.tests.agent.specimens;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Methods for scripts to change. */
public final class Till {
  private static final Map<String, ClassLoader> LOADERS = new HashMap<>();

  private Till() {}

  /** A class of the application, for a script to use. */
  public record Price(long cents) {}

  static String charge(String item, String count) {
    return new Till().total(item, Long.parseLong(count)).toString();
  }

  private Price total(String item, long count) {
    return new Price(item.length() * count);
  }

  static String label(String item) {
    return "one " + item;
  }

  /** What a supplier gives that is in a jar off the class path. */
  static Object supplied(String jar, String name) throws IOException, ReflectiveOperationException {
    LOADERS.putIfAbsent(jar, new URLClassLoader(new URL[] {Path.of(jar).toUri().toURL()}));
    return ((Supplier<?>) LOADERS.get(jar).loadClass(name).getConstructor().newInstance()).get();
  }
}
