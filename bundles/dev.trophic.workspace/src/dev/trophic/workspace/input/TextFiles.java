package dev.trophic.workspace.input;

import dev.trophic.files.FileFailures;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** Reads text files, which are UTF-8 and of a limited size. */
public final class TextFiles {
  private static final String CANNOT_READ = "cannot read the file: ";
  private static final String NOT_UTF_8 =
      "the file is not UTF-8 text; save it with the encoding UTF-8";

  /** A pipe gives its text once, and the readers of manifests ask for it several times. */
  private static final Map<InputStream, SourceText> PIPED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private TextFiles() {}

  /**
   * The text of a file, or for {@code -} of standard input.
   *
   * @throws ReadException if there is none to be had
   */
  public static SourceText load(Path file) {
    if (isPipe(file)) {
      return PIPED.computeIfAbsent(System.in, stream -> text(file, stream));
    }
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      if (attributes.isDirectory()) {
        throw unreadable(file, "this is a folder; name a model file");
      } else if (!attributes.isRegularFile()) {
        throw unreadable(
            file, "this is no ordinary file; name a model file, or '-' for manifests from a pipe");
      }
      try (InputStream stream = Files.newInputStream(file)) {
        return text(file, stream);
      }
    } catch (IOException failure) {
      throw unreadable(file, failure);
    }
  }

  /** Like {@link #load}, for a file that a model includes. */
  public static SourceText loadIncluded(Path file) throws IOException {
    try {
      return load(file);
    } catch (ReadException unreadable) {
      throw new IOException(unreadable.finding().message().replace(CANNOT_READ, ""), unreadable);
    }
  }

  public static boolean isPipe(Path file) {
    return "-".equals(file.toString());
  }

  private static SourceText text(Path file, InputStream stream) {
    int limit = SourceText.MAX_MEBIBYTES << 20;
    try {
      byte[] bytes = stream.readNBytes(limit + 1);
      if (bytes.length > limit) {
        throw FilePosition.of(file)
            .refuse(
                Rule.TOO_LARGE,
                "the file is larger than the limit of " + SourceText.MAX_MEBIBYTES + " MiB");
      }
      return decode(file, bytes);
    } catch (IOException failure) {
      throw unreadable(file, failure);
    }
  }

  /**
   * The text of bytes that were read elsewhere. Throws a {@link ReadException} unless they are
   * UTF-8.
   */
  public static SourceText decode(Path file, byte[] bytes) {
    CharBuffer decoded = CharBuffer.allocate(bytes.length);
    CoderResult result =
        StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, true);
    SourceText source =
        new SourceText(file.toString(), decoded.flip().toString(), Optional.of(file));
    // UTF-16 without a byte-order mark passes for UTF-8 in which every other byte is 0.
    if (bytes.length > 1 && (bytes[0] == 0 || bytes[1] == 0)) {
      throw unreadable(file, NOT_UTF_8);
    } else if (result.isError()) {
      throw FilePosition.at(source, source.text().length()).refuse(Rule.UNREADABLE_FILE, NOT_UTF_8);
    }
    return source;
  }

  private static ReadException unreadable(Path file, IOException failure) {
    return unreadable(file, CANNOT_READ + FileFailures.reason(failure));
  }

  private static ReadException unreadable(Path file, String message) {
    return FilePosition.of(file).refuse(Rule.UNREADABLE_FILE, message);
  }
}
