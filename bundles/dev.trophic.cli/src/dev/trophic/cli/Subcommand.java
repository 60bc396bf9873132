package dev.trophic.cli;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.analysis.Analysis;
import dev.trophic.files.AtomicFile;
import dev.trophic.files.EditedFileException;
import dev.trophic.files.FileFailures;
import dev.trophic.files.OutputFile;
import dev.trophic.language.edit.FileEdits;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.report.HtmlReport;
import dev.trophic.report.SectionText;
import dev.trophic.report.TextPage;
import dev.trophic.report.sections.Section;
import dev.trophic.setup.Trophic;
import dev.trophic.workspace.input.ImportSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
  /** Something to do with the file of a result. */
  @FunctionalInterface
  private interface OutputAction {
    void run(OutputFile file) throws IOException;
  }

  @Spec private @Nullable CommandSpec spec;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      order = 90,
      description = "Write the result to this file, atomically.")
  private @Nullable Path output;

  @Option(
      names = "--force",
      order = 91,
      description = "Let a result replace a file that you wrote or edited.")
  private boolean force;

  private boolean outputClosed;

  /** The files that the command reads, which no result may replace. */
  List<Path> inputs() {
    return List.of();
  }

  final CommandSpec spec() {
    return Objects.requireNonNull(spec);
  }

  final StatusLine status() {
    return main().status();
  }

  final boolean hasOutputFile() {
    return output != null;
  }

  final Path outputOr(Path other) {
    return Objects.requireNonNullElse(output, other);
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
    List<String> models =
        Trophic.WORKSPACE.wholeModels(FolderExpander.modelsIn(file)).stream()
            .map(Path::toString)
            .toList();
    if (!models.isEmpty()) {
      throw new RefusedException(
          quote(file.toString())
              + " is a folder with "
              + Phrases.list(models, 3)
              + "; name one model");
    }
    return analysable(read(file));
  }

  /** Reads a model. If that takes an import, says what it doubted, guessed and left out. */
  final Document read(Path file) {
    ImportSummary summary = new ImportSummary();
    Document document = Trophic.WORKSPACE.read(file, summary);
    List<String> caveats = summary.caveats(file.toString());
    if (document.isAnalysable() && !caveats.isEmpty()) {
      warn(document);
      status().tell(caveats);
    }
    return document;
  }

  final Document analysable(Document document) {
    if (!document.isAnalysable()) {
      warn(document);
      throw new RefusedException();
    }
    return document;
  }

  final Analysis analyse(Document document) {
    return Trophic.WORKSPACE.analyse(document.deployment(), status());
  }

  final void emitSections(List<Section> sections) {
    emitText(page -> SectionText.write(sections, page));
  }

  final void emitHtml(String title, List<Section> sections) {
    emit(writer -> HtmlReport.write(title, sections, writer));
  }

  final void warn(Document document) {
    status().warn(document.findings());
  }

  final void emitText(Consumer<TextPage> content) {
    TextPage page = new TextPage(output == null && main().terminal().colour());
    content.accept(page);
    emit(page.toString());
  }

  /** For a command that has only the formats text and JSON. */
  final void emit(FormatOption format, Consumer<TextPage> text, AtomicFile.Content json) {
    if (format.get() == Format.JSON) {
      emit(json);
    } else {
      emitText(text);
    }
  }

  final void emit(String text) {
    emit(writer -> writer.write(text));
  }

  /** Writes the result to standard output, or where {@code --output} says. */
  final void emit(AtomicFile.Content content) {
    Path file = output;
    if (file != null) {
      writeBeside(file, content);
      return;
    }
    status().clear();
    outputClosed = !main().terminal().print(content);
  }

  /** Whether the reader of standard output has gone. */
  final boolean isOutputClosed() {
    return outputClosed;
  }

  /** Results of one kind may replace each other. */
  String resultKind() {
    return "report";
  }

  /** What to do about a file that a result may not replace. */
  String insteadOfReplacing() {
    return "name another file";
  }

  /** Writes a file that is none of the inputs, and holds nothing of the user's. */
  final void writeBeside(Path file, AtomicFile.Content content) {
    onOutput(file, target -> target.write(content));
  }

  /** Refuses now what {@link #emit} would refuse after work that cannot be repeated. */
  final void checkOutput() {
    Path file = output;
    if (file != null) {
      checkOutput(file);
    }
  }

  final void checkOutput(Path file) {
    onOutput(file, OutputFile::requireReplaceable);
  }

  private void onOutput(Path file, OutputAction action) {
    if (Files.exists(file)
        && inputs().stream()
            .flatMap(input -> Trophic.WORKSPACE.filesOf(input).stream())
            .anyMatch(input -> isSameFile(input, file))) {
      throw new RefusedException(
          quote(file.toString()) + " is the model itself; write to another file");
    }
    try {
      action.run(new OutputFile(file, resultKind(), force));
    } catch (EditedFileException kept) {
      throw new RefusedException(
          "%s is left as it is, since %s; %s, or replace it with --force"
              .formatted(file, kept.getReason(), insteadOfReplacing()));
    } catch (IOException failure) {
      throw cannotWrite(file, failure);
    } finally {
      status().clear();
    }
  }

  /** Changes a file in place, unless it was saved after it was read. */
  final void edit(SourceText read, String edited) {
    Path file = Path.of(read.file());
    try {
      AtomicFile.edit(file, read.text(), edited);
    } catch (EditedFileException saved) {
      throw new RefusedException(
          file + " has changed while the command ran, and is left as it is; run the command again");
    } catch (IOException failure) {
      throw cannotWrite(file, failure);
    }
  }

  /** Changes the files of a model, unless any has changed since it was read. */
  final void edit(SourceSet read, SourceSet edited) {
    List<FileEdits> changes = FileEdits.between(read, edited);
    List<FileEdits> made = new ArrayList<>();
    try {
      for (FileEdits change : changes) {
        edit(change.file(), change.result());
        made.add(change);
      }
    } catch (RefusedException refused) {
      // Half of a change may not be a model.
      made.forEach(each -> edit(each.file().withText(each.result()), each.file().text()));
      throw refused;
    }
  }

  private static RefusedException cannotWrite(Path file, IOException failure) {
    return new RefusedException("cannot write " + file + ": " + FileFailures.reason(failure));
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
