package dev.trophic.agent.scripts;

import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.protocol.RejectedException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;

/** One experiment's script, compiled once for each class loader whose methods it is shown. */
public final class Scripts {
  private final boolean groovy;
  private final Supplier<ScriptSource> reader;
  private final Map<ClassLoader, Supplier<Script>> outcomes = new ConcurrentHashMap<>();
  private final List<Script> compiled = new CopyOnWriteArrayList<>();
  private @Nullable ScriptSource source;

  /**
   * @param reader is not asked before a script is needed, and never again once it has answered
   */
  public Scripts(boolean groovy, Supplier<ScriptSource> reader) {
    this.groovy = groovy;
    this.reader = reader;
  }

  /**
   * @throws RejectedException if it cannot be read, or does not compile against those classes
   */
  public Script seeing(ClassLoader application) {
    return outcomes.computeIfAbsent(application, this::compile).get();
  }

  private synchronized ScriptSource source() {
    ScriptSource known = source;
    ScriptSource read = known == null ? reader.get() : known;
    source = read;
    return read;
  }

  private Supplier<Script> compile(ClassLoader application) {
    try {
      Script script = groovy ? GroovyScript.compile(source(), application) : java(application);
      compiled.add(script);
      return () -> script;
    } catch (RejectedException refusal) {
      return () -> {
        throw refusal;
      };
    }
  }

  private Script java(ClassLoader application) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw ErrorCode.UNSUPPORTED.reject(
          "a script in Java needs the application to run on a JDK; write it in Groovy instead");
    }
    return JavaClassScript.compile(source(), application);
  }

  public void unload() {
    compiled.forEach(Script::unload);
  }
}
