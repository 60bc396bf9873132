package dev.trophic.interchange;

import dev.trophic.interchange.cloudml.CloudMlReader;
import dev.trophic.interchange.manifest.Summary;
import dev.trophic.interchange.trio.TrioReader;
import dev.trophic.interchange.xmi.XmiReader;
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
  TRIO("Trio", ".trio"),
  CLOUDML("CloudML", ".cloudml", ".json", ".xmi"),
  XMI("Trophic XMI", ".xmi");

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

  /** The format of a file's text. */
  public static Optional<ModelFormat> of(SourceText source) {
    return of(source.file())
        .map(format -> format == CLOUDML && XmiReader.accepts(source) ? XMI : format);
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
      case CLOUDML -> CloudMlReader.read(source, new Summary()).document();
      case XMI -> XmiReader.read(source);
    };
  }
}
