package dev.trophic.interchange;

import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads model files. Whatever goes wrong is a finding of the document, never an exception. */
public final class ModelFiles {
  private ModelFiles() {}

  public static Document read(Path file) {
    Optional<ModelFormat> format = ModelFormat.of(file.toString());
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      if (!attributes.isRegularFile()) {
        String what = attributes.isDirectory() ? "this is a folder" : "this is no ordinary file";
        return refuse(file, Rule.UNREADABLE_FILE, what + "; name a model file");
      } else if (format.isEmpty()) {
        String known =
            Arrays.stream(ModelFormat.values())
                .flatMap(each -> each.extensions().stream())
                .collect(Collectors.joining(" or "));
        return refuse(
            file, Rule.UNREADABLE_FILE, "unknown format; a model's file name ends in " + known);
      } else if (attributes.size() > SourceText.MAX_MEBIBYTES << 20) {
        return refuse(
            file,
            Rule.TOO_LARGE,
            "the file is larger than the limit of " + SourceText.MAX_MEBIBYTES + " MiB");
      }
      return format.get().read(new SourceText(file.toString(), Files.readString(file)));
    } catch (CharacterCodingException notText) {
      return refuse(
          file,
          Rule.UNREADABLE_FILE,
          "the file is not UTF-8 text; save it with the encoding UTF-8");
    } catch (IOException failure) {
      return refuse(
          file, Rule.UNREADABLE_FILE, "cannot read the file: " + FileFailures.reason(failure));
    }
  }

  private static Document refuse(Path file, Rule rule, String message) {
    return Document.refused(new SourceText(file.toString(), ""), rule, Span.START, message);
  }
}
