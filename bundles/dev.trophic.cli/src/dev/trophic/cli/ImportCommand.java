package dev.trophic.cli;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.setup.Trophic;
import dev.trophic.workspace.ImportOptions;
import dev.trophic.workspace.Imported;
import dev.trophic.workspace.input.ReadException;
import dev.trophic.workspace.input.TextFiles;
import dev.trophic.workspace.patch.SourceLines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trophic import}. */
@Command(name = "import", description = "Write a deployment as .trophic text.")
final class ImportCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description =
          "Compose and Kubernetes files and folders, charts, overlays, Terraform's JSON, traces, or one model of another format. '-' reads manifests from a pipe.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--update",
      paramLabel = "MODEL",
      order = 1,
      description = "Bring the files into this .trophic file, and keep its edits.")
  private @Nullable Path model;

  @Option(
      names = "--zones",
      paramLabel = "N",
      order = 2,
      description = "Assume N zones, where the files have no nodes.")
  private @Nullable Integer zones;

  @Option(names = "--nodes", paramLabel = "N", order = 3, description = "Assume N nodes in total.")
  private @Nullable Integer nodes;

  @Option(
      names = "--ignore-pods",
      order = 3,
      description = "Write where Pods may run, though the files say where they do.")
  private boolean ignorePods;

  @Mixin private final SourceOptions sources = new SourceOptions();

  @Option(
      names = "--no-drill",
      order = 10,
      description = "Leave out the drill that the manifests imply.")
  private boolean noDrill;

  @Option(
      names = "--drill",
      order = 10,
      description =
          "With --update, add that drill to the model, or the controls that its Kubernetes drill lacks.")
  private boolean drill;

  @Override
  List<Path> inputs() {
    return Stream.concat(files.stream(), sources.files()).toList();
  }

  @Override
  String resultKind() {
    return model == null ? "import" : "updated copy";
  }

  @Override
  String insteadOfReplacing() {
    return model == null
            && "trophic".equals(outputExtension())
            && Trophic.WORKSPACE.importer(files.get(0)).isPresent()
        ? "keep its edits with --update in place of --output"
        : super.insteadOfReplacing();
  }

  @Override
  public Integer call() {
    Path target = model;
    ImportOptions options = options();
    if (drill && noDrill) {
      throw new RefusedException("--drill and --no-drill contradict each other");
    } else if (target == null) {
      Optional<Path> folder = noDrill ? Optional.empty() : Optional.of(outputFolder());
      deliver(
          Trophic.WORKSPACE.importFiles(files, options, folder),
          made ->
              emit(
                  hasOutputFile() && Trophic.WORKSPACE.importer(files.get(0)).isPresent()
                      ? SourceLines.add(made.text(), files, outputFolder())
                      : made.text()));
    } else {
      SourceSet before = Trophic.WORKSPACE.gather(text(target));
      boolean copy = hasOutputFile() && !isOutput(target);
      Path folder = copy ? outputFolder() : target.toAbsolutePath().resolveSibling("");
      deliver(
          Trophic.WORKSPACE.update(
              before, files, options, drill ? Optional.of(folder) : Optional.empty()),
          copy ? after -> emit(TrophicLanguage.asOneText(after)) : after -> edit(before, after));
    }
    return ExitStatus.OK;
  }

  private SourceText text(Path file) {
    try {
      return TextFiles.load(file);
    } catch (ReadException unreadable) {
      status().warn(List.of(unreadable.finding()));
      throw new RefusedException();
    }
  }

  private void deliver(Imported imported, Consumer<SourceSet> destination) {
    status().warn(imported.findings());
    destination.accept(imported.model().orElseThrow(RefusedException::new));
    status().tell(imported.summary());
  }

  private ImportOptions options() {
    OptionValues.requireRange("--nodes", nodes, 1, ImportOptions.MAX_NODES);
    int mostZones = nodes == null ? ImportOptions.MAX_NODES : orZero(nodes);
    OptionValues.requireRange("--zones", zones, 1, mostZones);
    return sources.with(orZero(zones), orZero(nodes), ignorePods);
  }

  private static int orZero(@Nullable Integer given) {
    return given == null ? 0 : given;
  }
}
