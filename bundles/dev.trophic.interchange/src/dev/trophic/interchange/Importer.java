package dev.trophic.interchange;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Turns the files that describe a deployment into {@code .trophic} text. */
public final class Importer {
  private Importer() {}

  /**
   * Reads one deployment. Whatever goes wrong is a finding, never an exception.
   *
   * @param paths at least one file or folder
   */
  public static Imported read(List<Path> paths, ImportOptions options) {
    Document document = ModelFiles.read(paths.get(0));
    SourceText source = document.source();
    if (paths.size() > 1 || !options.equals(ImportOptions.DEFAULTS)) {
      String message = "this file is a whole model; import it by itself, and without options";
      document = Document.refused(source, Rule.UNREADABLE_FILE, Span.START, message);
    }
    if (!document.isAnalysable()) {
      return new Imported(Optional.empty(), document.findings(), List.of());
    }
    // Printing a .trophic model again would lose its comments.
    Optional<String> text =
        ModelFormat.of(source.file()).equals(Optional.of(ModelFormat.TROPHIC))
            ? TrophicLanguage.format(source.text())
            : Optional.of(DeploymentPrinter.print(document.deployment()));
    String read = Phrases.count(document.deployment().getComponents().size(), "component");
    return new Imported(text, document.findings(), List.of("Read " + read + "."));
  }
}
