package dev.trophic.agent.scripts;

import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.sites.UserCodeLoader;
import java.lang.reflect.InvocationTargetException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A script in Groovy, which has the variable {@code params}. Groovy is the application's or is in
 * the script's jars, so it is called by reflection.
 *
 * @param loader has Groovy
 */
record GroovyScript(ScriptSource source, ClassLoader loader, Class<?> type) implements Script {
  private static final String COMPILER = "groovy.lang.GroovyClassLoader";
  private static final String CLASSIC_CALLS =
      "org/codehaus/groovy/runtime/callsite/CallSiteArray.class";
  private static final String HELPER = "org.codehaus.groovy.runtime.InvokerHelper";

  /** An assignment that happens to come last must not become the call's result. */
  private static final String END = "\nreturn null";

  private static final Pattern PROBLEM =
      Pattern.compile(
          ScriptSource.FILE + "\\.groovy: (-?\\d+): (.*?)\\s*(@ line|$)", Pattern.MULTILINE);

  /**
   * Groovy starts threads that never end, so one that has come with a script serves later ones too.
   */
  private static final Map<List<?>, ClassLoader> BROUGHT = new ConcurrentHashMap<>();

  static Script compile(ScriptSource source, ClassLoader application) {
    List<?> key =
        List.of(
            application,
            source.jars(),
            source.jars().stream().map(jar -> jar.toFile().lastModified()).toList());
    ClassLoader loader =
        BROUGHT.getOrDefault(key, new UserCodeLoader(application, source.jars(), Map.of()));
    try {
      if (loader.loadClass(COMPILER).getClassLoader() == loader) {
        BROUGHT.put(key, loader);
      }

      return new GroovyScript(source, loader, parse(loader, source.text() + END));
    } catch (ClassNotFoundException lack) {
      throw ErrorCode.UNSUPPORTED.reject(
          "the application has no Groovy; name its jar, of org.apache.groovy:groovy, with --external-jar");
    } catch (InvocationTargetException failure) {
      String message = failure.getCause().toString();
      Matcher problem = PROBLEM.matcher(message);
      throw problem.find()
          ? source.invalid(Long.parseLong(problem.group(1)), problem.group(2))
          : source.invalid(0, message);
    } catch (ReflectiveOperationException | LinkageError failure) {
      throw ErrorCode.UNSUPPORTED.reject("this Groovy cannot be used: " + failure);
    }
  }

  /** Without invokedynamic where Groovy can, since its caches in Java 17 keep a script loaded. */
  private static Class<?> parse(ClassLoader loader, String text)
      throws ReflectiveOperationException {
    Class<?> settings = loader.loadClass("org.codehaus.groovy.control.CompilerConfiguration");
    Object classic = settings.getConstructor().newInstance();
    settings
        .getMethod("setOptimizationOptions", Map.class)
        .invoke(classic, new HashMap<>(Map.of("indy", loader.getResource(CLASSIC_CALLS) == null)));
    Class<?> compiler = loader.loadClass(COMPILER);
    return (Class<?>)
        compiler
            .getMethod("parseClass", String.class, String.class)
            .invoke(
                compiler.getConstructor(ClassLoader.class, settings).newInstance(loader, classic),
                text,
                ScriptSource.FILE + ".groovy");
  }

  @Override
  public @Nullable Object run(Map<String, @Nullable Object> params)
      throws ReflectiveOperationException {
    Class<?> binding = loader.loadClass("groovy.lang.Binding");
    Object variables =
        binding.getConstructor(Map.class).newInstance(new HashMap<>(Map.of("params", params)));
    return type.getMethod("run").invoke(type.getConstructor(binding).newInstance(variables));
  }

  @Override
  public boolean declares(Throwable thrown) {
    return false;
  }

  /** Groovy keeps what it has learnt of each class, and Java's beans do too. */
  @Override
  public void unload() {
    try {
      Class<?> info = loader.loadClass("org.codehaus.groovy.reflection.ClassInfo");
      for (Object each :
          List.copyOf((Collection<?>) info.getMethod("getAllClassInfo").invoke(null))) {
        if (info.getMethod("getTheClass").invoke(each) instanceof Class<?> met
            && met.getClassLoader() == type.getClassLoader()) {
          loader.loadClass(HELPER).getMethod("removeClass", Class.class).invoke(null, met);
        }
      }
    } catch (ReflectiveOperationException | LinkageError failure) {
      System.getLogger("trophic-agent")
          .log(System.Logger.Level.WARNING, "cannot unload " + source.name(), failure);
    }
  }
}
