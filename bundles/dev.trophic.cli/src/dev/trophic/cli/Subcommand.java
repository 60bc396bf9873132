package dev.trophic.cli;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.interchange.FileFailures;
import dev.trophic.interchange.ModelFiles;
import dev.trophic.interchange.WholeFile;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.report.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the commands share: reading a model, and writing a result. */
abstract class Subcommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      order = 90,
      description = "Write the result to this file, whole or not at all.")
  private @Nullable Path output;

  private boolean unheard;

  /** The files that the command reads, which no result may replace. */
  abstract List<Path> inputs();

  final CommandSpec spec() {
    return Objects.requireNonNull(spec);
  }

  final StatusLine status() {
    return main().status();
  }

  final boolean hasOutputFile() {
    return output != null;
  }

  /** The folder of the output file, or else the working one. */
  final Path outputFolder() {
    Path file = output;
    return (file == null ? Path.of("") : file.resolveSibling("")).toAbsolutePath().normalize();
  }

  /** Of the output file, in lower case and without its dot. Empty if there is none. */
  final String outputExtension() {
    Path file = output;
    String name = file == null ? "" : String.valueOf(file.getFileName());
    return name.replaceFirst("^.*\\.|.*", "").toLowerCase(Locale.ROOT);
  }

  /** Reads a model that can be analysed, or reports why not and refuses. */
  final Document load(Path file) {
    List<String> models = Folders.modelsIn(file).stream().map(Path::toString).toList();
    if (!models.isEmpty()) {
      throw new Refusal(
          quote(file.toString())
              + " is a folder with "
              + Phrases.list(models, 3)
              + "; name one model");
    }
    return analysable(ModelFiles.read(file));
  }

  final Document analysable(Document document) {
    if (!document.isAnalysable()) {
      warn(document);
      throw new Refusal();
    }
    return document;
  }

  final void warn(Document document) {
    status().warn(document.findings());
  }

  final void emitText(Consumer<Page> content) {
    Page page = new Page(output == null && main().terminal().colour());
    content.accept(page);
    emit(writer -> writer.write(page.toString()));
  }

  /** Writes the result to standard output, or where {@code --output} says. */
  final void emit(WholeFile.Content content) {
    Path file = output;
    if (file != null) {
      writeBeside(file, content);
      return;
    }
    status().clear();
    unheard = !main().terminal().print(content);
  }

  /** Whether the reader of standard output has gone. */
  final boolean isUnheard() {
    return unheard;
  }

  /** Writes a file that is none of the inputs. */
  final void writeBeside(Path file, WholeFile.Content content) {
    if (inputs().stream().anyMatch(input -> isSameFile(input, file))) {
      throw new Refusal(quote(file.toString()) + " is the model itself; write to another file");
    }
    write(file, content);
  }

  final void write(Path file, WholeFile.Content content) {
    try {
      WholeFile.write(file, content);
    } catch (IOException failure) {
      throw new Refusal("cannot write " + file + ": " + FileFailures.reason(failure));
    } finally {
      status().clear();
    }
  }

  final boolean isOutput(Path file) {
    Path result = output;
    return result != null
        && isSameFile(result.toAbsolutePath().normalize(), file.toAbsolutePath().normalize());
  }

  private static boolean isSameFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException oneIsMissing) {
      return false;
    }
  }

  private Main main() {
    return Main.of(spec);
  }
}
