package dev.trophic.drill.steps;

import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Phrases;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A running command. It writes to a file, so that it never blocks on a pipe or dies with one. */
public final class Child {
  /** In a session of its own, Ctrl-C reaches only the driver, which then cleans up in order. */
  private static final Path SETSID = Path.of("/usr/bin/setsid");

  private static final int LAST_WORDS = 400;

  private final Process process;
  private final Family family;
  private final Path log;

  Child(List<String> arguments, Path folder, Map<String, String> environment, String mark, Path log)
      throws IOException {
    List<String> words =
        new ArrayList<>(Files.isExecutable(SETSID) ? List.of(SETSID.toString(), "--") : List.of());
    words.addAll(Marks.prefix(mark));
    words.addAll(arguments);
    ProcessBuilder builder =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().putAll(environment);
    this.log = log;
    process = builder.start();
    family = Family.of(process.toHandle(), mark);
    process.getOutputStream().close();
  }

  public Family family() {
    return family;
  }

  /** For a process that should go on running. */
  public Answer isRunning() {
    return process.isAlive() ? Answer.YES : Answer.no(ending());
  }

  /** Waits for its end. After the timeout or a stop, it is killed with its children. */
  Answer finish(TimeSpan timeout, Stop stop) {
    try {
      if (!stop.await(process.onExit(), timeout.duration())) {
        return Answer.unknown("did not end within " + timeout);
      }
    } finally {
      if (process.isAlive()) {
        family.end();
      }
    }
    // By a convention that shells and the wrappers share, these two mean that the program never
    // ran.
    return switch (process.exitValue()) {
      case 0 -> Answer.YES;
      case 126, 127 -> Answer.unknown("could not run" + lastWords());
      default -> Answer.no(ending());
    };
  }

  void discardOutput() {
    log.toFile().delete();
  }

  private String ending() {
    return "ended with status " + process.exitValue() + lastWords();
  }

  private String lastWords() {
    try (InputStream output = Files.newInputStream(log)) {
      output.skipNBytes(Math.max(0, Files.size(log) - LAST_WORDS));
      return new String(output.readNBytes(LAST_WORDS), StandardCharsets.UTF_8)
          .strip()
          .lines()
          .reduce((earlier, later) -> later)
          .map(line -> ": " + Phrases.printable(line.replaceFirst("^(setsid|prlimit): ", "")))
          .orElse("");
    } catch (IOException gone) {
      return "";
    }
  }
}
