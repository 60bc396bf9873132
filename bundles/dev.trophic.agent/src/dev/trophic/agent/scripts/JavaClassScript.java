package dev.trophic.agent.scripts;

import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.protocol.RejectedException;
import dev.trophic.agent.sites.UserCodeLoader;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A script in Java: a class with a method {@code run(Map)}, of which each call gets an instance.
 */
record JavaClassScript(ScriptSource source, Constructor<?> constructor, Method method)
    implements Script {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-implicit:none", "-nowarn", "-g");

  @SuppressWarnings("resource") // The loader is collected instead.
  static Script compile(ScriptSource source, ClassLoader application) {
    Map<String, byte[]> classes = bytecode(source, application);
    ClassLoader loader = new UserCodeLoader(application, source.jars(), classes);
    try {
      for (String name : classes.keySet()) {
        Class<?> type = loader.loadClass(name);
        for (Method method : type.getDeclaredMethods()) {
          if (method.getName().equals("run")
              && List.of(method.getParameterTypes()).equals(List.of(Map.class))) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            method.setAccessible(true);
            return new JavaClassScript(source, constructor, method);
          }
        }
      }
    } catch (NoSuchMethodException lack) {
      throw source.invalid(0, "its class needs a constructor without parameters");
    } catch (ClassNotFoundException | LinkageError | SecurityException failure) {
      throw source.invalid(0, failure.toString());
    }
    throw source.invalid(0, "no class has a method Object run(Map<String, Object> params)");
  }

  private static Map<String, byte[]> bytecode(ScriptSource source, ClassLoader application) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    try (CompilerFiles files =
        new CompilerFiles(
            compiler.getStandardFileManager(null, null, null), application, source.jars())) {
      if (compiler
          .getTask(new StringWriter(), files, problems, OPTIONS, null, List.of(new Text(source)))
          .call()) {
        return files.written();
      }
    } catch (IOException failure) {
      throw new RejectedException(
          ErrorCode.INTERNAL_ERROR, "cannot compile " + source.name(), failure);
    }
    throw problems.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .map(each -> source.invalid(each.getLineNumber(), each.getMessage(Locale.ROOT)))
        .findFirst()
        .orElseGet(() -> source.invalid(0, "the compiler has failed"));
  }

  @Override
  public @Nullable Object run(Map<String, @Nullable Object> params)
      throws ReflectiveOperationException {
    return method.invoke(constructor.newInstance(), params);
  }

  @Override
  public boolean declares(Throwable thrown) {
    return List.of(method.getExceptionTypes()).contains(thrown.getClass());
  }

  @NonNullByDefault({})
  private static final class Text extends SimpleJavaFileObject {
    private final String text;

    Text(ScriptSource source) {
      super(URI.create("script:/" + ScriptSource.FILE + ".java"), Kind.SOURCE);
      text = source.text();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** Its public class may have any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind fileKind) {
      return !simpleName.endsWith("-info");
    }
  }
}
