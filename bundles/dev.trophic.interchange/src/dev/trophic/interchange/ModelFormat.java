package dev.trophic.interchange;

import dev.trophic.interchange.trio.TrioReader;
import dev.trophic.language.TrophicLanguage;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceText;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The formats that models are read from. */
public enum ModelFormat {
  TROPHIC("Trophic", ".trophic"),
  TRIO("Trio", ".trio");

  private final String label;
  private final List<String> extensions;

  ModelFormat(String label, String... extensions) {
    this.label = label;
    this.extensions = List.of(extensions);
  }

  /** The first format that a file of this name may have. */
  public static Optional<ModelFormat> of(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(format -> format.extensions.stream().anyMatch(name::endsWith))
        .findFirst();
  }

  public String label() {
    return label;
  }

  /** In lower case, each with its dot. Formats may share one. */
  public List<String> extensions() {
    return extensions;
  }

  public Document read(SourceText source) {
    return switch (this) {
      case TROPHIC -> TrophicLanguage.read(source);
      case TRIO -> TrioReader.read(source);
    };
  }
}
