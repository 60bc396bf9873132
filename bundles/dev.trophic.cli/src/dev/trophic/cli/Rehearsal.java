package dev.trophic.cli;

import dev.trophic.files.AtomicFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs the usual commands once, so that the launcher learns which classes to archive. */
public final class Rehearsal {
  private static final String PLAIN =
      """
      zone z[3] mttf 3 y mttr 4 h
      vm node[6] in z mttf 200 d mttr 20 min
      platform db[3] on node[1], node[4], node[2] quorum majority mttf 1 y mttr 1 h
      service web[3] on node uses db, optional cache mttf 30 d mttr 5 min
      service cache on node[1] // One is enough.
      journey buy requires web and (db or cache)
      scenario zones { inject zone expect survives any 1 expect availability >= 99.9 % }
      scenario parts { observe web expect robustness >= 0.1 }
      """;
  private static final String SCHEDULED =
      """
      zone z[3]
      vm node[6] in z offers 4 cpu, 16 GiB startup 2 min
      platform db[2] on node[1], node[4] failover 30 s lag 5 s
      service web[2] among node spread by zone takes 1 cpu uses db, cache startup 20 s
      service cache among node moves after 5 min capacity 10 load 5
      assume * mttf 1 y mttr 1 h
      scenario zones {
          inject zone
          expect recovers any 1 within 1 min
          expect cold-start within 9 min
          expect availability >= 99 %
      }
      """;
  private static final String MANIFEST =
      """
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec: {replicas: 2, template: {spec: {containers: [{name: web, image: nginx}]}}}
      """;
  private static final List<String> COMMANDS =
      List.of(
          "format",
          "check",
          "check --format sarif",
          "analyze",
          "analyze --runs 100 --format json",
          "analyze --format html",
          "what-if --fail z[1]",
          "cuts",
          "availability",
          "availability --format json",
          "advise",
          "advise --format json");

  private Rehearsal() {}

  /** Takes a folder for its models. Fails if a command is refused. */
  public static void main(String[] arguments) throws IOException {
    Main.configureLibraries();
    Path folder = Path.of(arguments[0]);
    for (Path model :
        List.of(
            write(folder.resolve("plain.trophic"), PLAIN),
            write(folder.resolve("scheduled.trophic"), SCHEDULED))) {
      COMMANDS.forEach(command -> run(command, model));
    }
    Path manifest = write(folder.resolve("web.yaml"), MANIFEST);
    List.of("import", "check", "check --help").forEach(command -> run(command, manifest));
  }

  private static Path write(Path file, String text) throws IOException {
    AtomicFile.write(file, writer -> writer.write(text));
    return file;
  }

  private static void run(String command, Path file) {
    StringWriter said = new StringWriter();
    String[] arguments =
        Stream.concat(Stream.of(command.split(" ")), Stream.of(file.toString()))
            .toArray(String[]::new);
    if (Main.run(new Terminal(Writer.nullWriter(), new PrintWriter(said), false, false), arguments)
        == ExitStatus.REFUSED) {
      throw new IllegalStateException(command + ": " + said);
    }
  }
}
