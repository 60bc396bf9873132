package dev.trophic.workspace;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.SourceSet;
import java.util.List;
import java.util.Optional;

/**
 * The outcome of an import.
 *
 * @param model its {@code .trophic} files, or nothing if the findings say why not
 * @param findings errors and warnings, located in the files that were read
 * @param summary lines that tell what was read, what was guessed and what was left out
 */
public record Imported(Optional<SourceSet> model, List<Finding> findings, List<String> summary) {
  /** The model as the text of one file. */
  public Optional<String> text() {
    return model.map(TrophicLanguage::asOneText);
  }

  static Imported refused(List<Finding> findings) {
    return new Imported(Optional.empty(), findings, List.of());
  }
}
