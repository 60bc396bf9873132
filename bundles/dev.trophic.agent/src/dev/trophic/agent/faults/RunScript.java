package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.scripts.Script;
import dev.trophic.agent.scripts.ScriptCall;
import dev.trophic.agent.scripts.ScriptSource;
import dev.trophic.agent.scripts.Scripts;
import dev.trophic.agent.sites.WovenSite;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows each call to a script, which may change its arguments or its outcome. */
final class RunScript extends Action.OnCalls {
  private static final Flag CONTENT =
      new Flag("script-content", "BASE64", "The script itself, instead of its file.");
  private static final Flag TYPE =
      new Flag("script-type", "LANGUAGE", "java, or groovy, which a file's name can say too.");
  private static final Flag NAME =
      new Flag("script-name", "NAME", "What messages call the script.");

  RunScript() {
    super(
        "script",
        "Runs a script in Java or Groovy.",
        List.of(FileFlags.SCRIPT, CONTENT, TYPE, NAME, FileFlags.JARS, FileFlags.JAR_FOLDER));
  }

  @Override
  CallEffects effects(Flags flags, CallSelector selector) {
    Optional<Path> file = flags.optional(FileFlags.SCRIPT).map(Path::of);
    Optional<byte[]> content = flags.optional(CONTENT).map(RunScript::decode);
    if (file.isPresent() == content.isPresent()) {
      throw (file.isEmpty() ? ErrorCode.MISSING_PARAMETER : ErrorCode.ILLEGAL_PARAMETER)
          .reject("give either " + FileFlags.SCRIPT + " or " + CONTENT);
    }
    String fileName = file.map(each -> String.valueOf(each.getFileName())).orElse("script");
    String type = flags.optional(TYPE).orElse(fileName.endsWith(".groovy") ? "groovy" : "java");
    boolean groovy = Flags.choice(TYPE, type, List.of("java", "groovy")).equals("groovy");
    String name = flags.optional(NAME).orElse(fileName);
    List<Path> jars =
        flags.optional(FileFlags.JARS).stream()
            .flatMap(all -> Stream.of(all.split(";")))
            .map(Path::of)
            .toList();
    Optional<Path> folder = flags.optional(FileFlags.JAR_FOLDER).map(Path::of);
    return new Effects(
        new Scripts(
            groovy,
            () ->
                new ScriptSource(
                    name,
                    ScriptSource.text(name, content.orElseGet(() -> ScriptSource.read(file.get()))),
                    ScriptSource.jars(jars, folder))),
        flags.isSet(MethodTarget.AFTER));
  }

  private static byte[] decode(String content) {
    try {
      return Base64.getDecoder().decode(content.replaceAll("[\r\n]", ""));
    } catch (IllegalArgumentException invalid) {
      throw ErrorCode.ILLEGAL_PARAMETER.reject(CONTENT + " takes the script in Base64");
    }
  }

  private record Effects(Scripts scripts, boolean after) implements CallEffects {
    @Override
    public CallEffect at(WovenSite place) {
      Script script = scripts.seeing(place.loader());
      return new CallEffect(
          Duration.ZERO, (call, result) -> new ScriptCall(call, after, result).run(script));
    }

    @Override
    public void anticipate() {
      scripts.seeing(ClassLoader.getSystemClassLoader());
    }

    @Override
    public void release() {
      scripts.unload();
    }
  }
}
