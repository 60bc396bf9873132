package dev.trophic.agent.sites;

import dev.trophic.agent.plugin.TargetPlugin;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Loads a plug-in or a script, which sees the classes of the application and the agent's interface
 * for plug-ins. It is never closed, since a call may still be running when its experiment ends, and
 * lets go of its files when it is collected.
 */
public final class UserCodeLoader extends URLClassLoader {
  private static final String INTERFACE = TargetPlugin.class.getPackageName() + ".";

  private final Map<String, byte[]> compiled;

  /**
   * @param compiled classes by name, which go before those of the application
   */
  public UserCodeLoader(ClassLoader application, List<Path> jars, Map<String, byte[]> compiled) {
    super(
        "trophic-agent-user",
        jars.stream().map(UserCodeLoader::url).toArray(URL[]::new),
        application);
    this.compiled = compiled;
  }

  private static URL url(Path jar) {
    try {
      return jar.toUri().toURL();
    } catch (MalformedURLException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  @Override
  protected synchronized Class<?> loadClass(@Nullable String name, boolean resolve)
      throws ClassNotFoundException {
    // The application's class path has the agent's jar too, with other classes of the same names.
    if (name != null && name.startsWith(INTERFACE)) {
      return TargetPlugin.class.getClassLoader().loadClass(name);
    }
    byte[] code = compiled.get(name);
    return code != null && findLoadedClass(name) == null
        ? defineClass(name, code, 0, code.length)
        : super.loadClass(name, resolve);
  }
}
