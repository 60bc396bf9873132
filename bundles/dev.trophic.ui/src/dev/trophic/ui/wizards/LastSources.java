package dev.trophic.ui.wizards;

import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.ui.views.ViewSettings;
import dev.trophic.workspace.patch.SourceLines;
import java.nio.file.Path;
import java.util.List;

/**
 * Remembers which files each model was imported from, and how, as a proposal for its next update or
 * patch.
 */
final class LastSources {
  private static final String SOURCES = "sources";
  private static final String OPTIONS = "options";

  private LastSources() {}

  /** Those that the texts name, or else those that were last read. */
  static List<Path> of(SourceSet texts, Path model) {
    List<Path> named = SourceLines.of(texts);
    return named.isEmpty() ? get(SOURCES, model).stream().map(Path::of).toList() : named;
  }

  /** What the {@link OptionFields} had. */
  static List<String> options(Path model) {
    return get(OPTIONS, model);
  }

  static void remember(Path model, List<Path> sources, List<String> options) {
    ViewSettings.section(SOURCES)
        .put(model.toString(), sources.stream().map(Path::toString).toArray(String[]::new));
    ViewSettings.section(OPTIONS).put(model.toString(), options.toArray(String[]::new));
  }

  private static List<String> get(String section, Path model) {
    String[] texts = ViewSettings.section(section).getArray(model.toString());
    return texts == null ? List.of() : List.of(texts);
  }
}
