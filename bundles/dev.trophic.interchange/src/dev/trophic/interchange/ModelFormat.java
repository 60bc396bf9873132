package dev.trophic.interchange;

import dev.trophic.interchange.trio.TrioReader;
import dev.trophic.language.TrophicLanguage;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceText;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The formats that models are read from, each known by its file extension. */
public enum ModelFormat {
  TROPHIC(".trophic"),
  TRIO(".trio");

  private final String extension;

  ModelFormat(String extension) {
    this.extension = extension;
  }

  public static Optional<ModelFormat> of(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(format -> name.endsWith(format.extension)).findFirst();
  }

  public String extension() {
    return extension;
  }

  public Document read(SourceText source) {
    return switch (this) {
      case TROPHIC -> TrophicLanguage.read(source);
      case TRIO -> TrioReader.read(source);
    };
  }
}
