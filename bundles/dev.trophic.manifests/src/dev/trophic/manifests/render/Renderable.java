package dev.trophic.manifests.render;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.files.process.CommandRunner;
import dev.trophic.manifests.system.Origin;
import dev.trophic.manifests.system.TextBudget;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.workspace.HelmOptions;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ReadException;
import dev.trophic.workspace.input.TextFiles;
import dev.trophic.workspace.tree.TreeReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder that a program has to turn into manifests. */
public record Renderable(Origin.Tool tool, Path folder) {
  static final List<String> KUSTOMIZATIONS =
      List.of("kustomization.yaml", "kustomization.yml", "Kustomization");

  private static final String CHART = "Chart.yaml";
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Pattern TEMPLATE = Pattern.compile("(?m)^---\\R(?=# Source: )");

  /** The chart or overlay that a path is, or is the main file of. */
  public static Optional<Renderable> at(Path path) {
    if (Files.isDirectory(path)) {
      return Stream.concat(KUSTOMIZATIONS.stream(), Stream.of(CHART))
          .map(path::resolve)
          .filter(Files::isRegularFile)
          .findFirst()
          .flatMap(Renderable::at);
    }
    String name = String.valueOf(path.getFileName());
    Origin.Tool tool = CHART.equals(name) ? Origin.Tool.HELM : Origin.Tool.KUSTOMIZE;
    return (CHART.equals(name) || KUSTOMIZATIONS.contains(name)) && Files.isRegularFile(path)
        ? Optional.of(
            new Renderable(tool, path.getParent() == null ? Path.of(".") : path.resolveSibling("")))
        : Optional.empty();
  }

  /**
   * Runs the program, with no cluster, no plugins and nothing to fetch.
   *
   * @return the texts that it prints, in their order
   * @throws ReadException if it cannot be run, or fails
   */
  public Map<SourceText, Origin> render(HelmOptions options) {
    Map<SourceText, Origin> texts = new LinkedHashMap<>();
    if (tool == Origin.Tool.KUSTOMIZE) {
      RemoteReferences.refuseIn(folder);
      texts.put(
          new SourceText(
              folder + " (rendered)",
              run(List.of("build", absolute(folder)), List.of(kustomization(folder)))),
          new Origin(tool, folder, ""));
      return texts;
    }
    for (String part : TEMPLATE.split(run(helmArguments(options), options.values()))) {
      String template = part.lines().findFirst().orElse("").replaceFirst("^# Source: [^/]*/", "");
      if (!part.isBlank()) {
        texts.put(
            new SourceText(folder + File.separator + template + " (rendered)", part),
            new Origin(tool, folder, template));
      }
    }
    return texts;
  }

  /** Helm would fetch what a schema refers to, and values from any name that reads as a URL. */
  private List<String> helmArguments(HelmOptions options) {
    String release = options.release();
    if (release.isEmpty()) {
      release =
          TreeReader.parse(TextFiles.load(folder.resolve(CHART)), warning -> {}).stream()
              .map(
                  chart ->
                      chart
                          .get("name")
                          .text()
                          .toLowerCase(Locale.ROOT)
                          .replaceAll("[^a-z0-9]+", "-"))
              .findFirst()
              .orElse("");
    }
    List<String> words =
        new ArrayList<>(List.of("template", "--skip-tests", "--skip-schema-validation"));
    for (Path file : options.values()) {
      // Helm takes this option as a line of CSV.
      words.add("--values=\"" + absolute(file).replace("\"", "\"\"") + "\"");
    }
    options.settings().forEach(setting -> words.add("--set=" + setting));
    words.addAll(List.of("--", release, absolute(folder)));
    return words;
  }

  private String run(List<String> arguments, List<Path> written) {
    String nothing = File.separatorChar == '\\' ? "NUL" : "/dev/null";
    Map<String, String> variables = new HashMap<>(System.getenv());
    // Version managers find the real program by these.
    variables
        .keySet()
        .removeIf(
            name ->
                !name.matches("(?i)PATH|HOME|USERPROFILE|SystemRoot|TE?MP(DIR)?|(ASDF|MISE)_.*"));
    variables.putAll(
        Map.of(
            "KUBECONFIG",
            nothing,
            "HELM_PLUGINS",
            nothing,
            "HELM_NO_PLUGINS",
            "1",
            "GIT_ALLOW_PROTOCOL",
            "none"));
    List<String> words = Stream.concat(Stream.of(tool.program()), arguments.stream()).toList();
    String failed = "cannot render this " + tool.input() + ": " + quote(tool.program()) + " ";
    try {
      return CommandRunner.runWithOnly(variables, words, PATIENCE, TextBudget.MEBIBYTES);
    } catch (IOException failure) {
      // Only a program that did not start has another such failure as its cause.
      String reason =
          failure.getCause() instanceof IOException
              ? "cannot be started; install it, and put it on the PATH"
              : failure.getMessage();
      throw FilePosition.of(folder).refuse(Rule.UNREADABLE_FILE, failed + reason + slips(written));
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
      throw FilePosition.of(folder).refuse(Rule.UNREADABLE_FILE, failed + "was cancelled");
    }
  }

  /**
   * The programs name no cause for a tab or a no-break space, so their files are read again.
   *
   * @throws ReadException if one is no YAML
   */
  private static String slips(List<Path> files) {
    for (Path file : files) {
      SourceText text = TextFiles.load(file);
      TreeReader.parse(text, warning -> {});
      int space = text.text().indexOf('\u00A0');
      if (space >= 0) {
        return "; "
            + file
            + ":"
            + FilePosition.at(text, space).line()
            + ": replace the no-break space";
      }
    }
    return "";
  }

  private static String absolute(Path path) {
    return path.toAbsolutePath().toString();
  }

  /** The main file of an overlay. */
  public static Path kustomization(Path folder) {
    return KUSTOMIZATIONS.stream()
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .findFirst()
        .orElseThrow();
  }
}
