package dev.trophic.interchange;

import dev.trophic.interchange.cloudml.CloudMlReader;
import dev.trophic.interchange.manifest.Summary;
import dev.trophic.interchange.tree.Place;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads model files. */
public final class ModelFiles {
  private ModelFiles() {}

  /** Whatever goes wrong is a finding of the document, never an exception. */
  public static Document read(Path file) {
    return read(file, new Summary());
  }

  /** Tells a summary what it read from a model, and what it guessed. */
  static Document read(Path file, Summary summary) {
    try {
      if (Manifests.accepts(file)) {
        return Manifests.read(file);
      }
      if (ModelFormat.of(file.toString()).isEmpty() && Files.isRegularFile(file)) {
        String known =
            Stream.concat(
                    Arrays.stream(ModelFormat.values()).flatMap(each -> each.extensions().stream()),
                    Manifests.EXTENSIONS.stream())
                .distinct()
                .collect(Collectors.joining(" or "));
        throw unreadable(file, "unknown format; a model's file name ends in " + known);
      }
      SourceText source = load(file);
      ModelFormat format = ModelFormat.of(source).orElseThrow();
      if (format == ModelFormat.CLOUDML) {
        return CloudMlReader.read(source, summary).document();
      }
      Document document = format.read(source);
      document.deployment().getComponents().forEach(each -> summary.read("component"));
      return document;
    } catch (ReadException refused) {
      return Document.refused(Place.of(file).source(), List.of(refused.finding()));
    }
  }

  /**
   * The text of a file.
   *
   * @throws ReadException if there is none to be had
   */
  public static SourceText load(Path file) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      if (!attributes.isRegularFile()) {
        String what = attributes.isDirectory() ? "this is a folder" : "this is no ordinary file";
        throw unreadable(file, what + "; name a model file");
      } else if (attributes.size() > SourceText.MAX_MEBIBYTES << 20) {
        throw Place.of(file)
            .refuse(
                Rule.TOO_LARGE,
                "the file is larger than the limit of " + SourceText.MAX_MEBIBYTES + " MiB");
      }
      return new SourceText(file.toString(), Files.readString(file));
    } catch (CharacterCodingException notText) {
      throw unreadable(file, "the file is not UTF-8 text; save it with the encoding UTF-8");
    } catch (IOException failure) {
      throw unreadable(file, "cannot read the file: " + FileFailures.reason(failure));
    }
  }

  private static ReadException unreadable(Path file, String message) {
    return Place.of(file).refuse(Rule.UNREADABLE_FILE, message);
  }
}
