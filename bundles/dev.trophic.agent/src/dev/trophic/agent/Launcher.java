package dev.trophic.agent;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Starts the agent in a class loader of its own, so that it shares no class and no privilege with
 * the application, and can be collected once it is revoked.
 */
public final class Launcher {
  private Launcher() {}

  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    agentmain(options, instrumentation);
  }

  @SuppressWarnings("resource") // Woven code may need the loader until its last call has returned.
  public static void agentmain(@Nullable String options, Instrumentation instrumentation) {
    try {
      // After an earlier attachment, this class is still that of the earlier jar.
      String[] parts = Objects.toString(options, "").split(",jar=", 2);
      URL jar =
          parts.length == 2
              ? Path.of(parts[1]).toUri().toURL()
              : Launcher.class.getProtectionDomain().getCodeSource().getLocation();
      new URLClassLoader("trophic-agent", new URL[] {jar}, ClassLoader.getPlatformClassLoader())
          .loadClass("dev.trophic.agent.runtime.Agent")
          .getMethod("start", String.class, Instrumentation.class)
          .invoke(null, parts[0], instrumentation);
    } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError failure) {
      // An exception that left premain would abort the JVM.
      Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
      System.err.println("trophic-agent: not started: " + cause);
    }
  }
}
