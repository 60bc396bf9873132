package dev.trophic.agent.scripts;

import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.protocol.RejectedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The text of a script.
 *
 * @param name what messages call it
 * @param jars what it needs beside the application's classes
 */
public record ScriptSource(String name, String text, List<Path> jars) {
  /** The name of its file for a compiler, by which its frames are found in a stack. */
  static final String FILE = "TrophicScript";

  private static final int MOST_BYTES = 1 << 20;

  public static byte[] read(Path file) {
    try (InputStream in = Files.newInputStream(existing(file))) {
      return in.readNBytes(MOST_BYTES + 1);
    } catch (IOException failure) {
      throw new RejectedException(ErrorCode.ILLEGAL_PARAMETER, "cannot read " + file, failure);
    }
  }

  /** In UTF-8, or in the encoding of its byte-order mark. */
  public static String text(String name, byte[] content) {
    if (content.length > MOST_BYTES) {
      throw ErrorCode.ILLEGAL_PARAMETER.reject(name + " is larger than 1 MiB");
    }
    boolean wide = content.length > 1 && (content[0] & content[1] & 0xFE) == 0xFE;
    try {
      return (wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
          .newDecoder()
          .decode(ByteBuffer.wrap(content))
          .toString()
          .replaceFirst("^\\uFEFF", "");
    } catch (CharacterCodingException invalid) {
      throw ErrorCode.ILLEGAL_PARAMETER.reject(name + " is not text in UTF-8");
    }
  }

  /** Some jars, and those in a folder. */
  public static List<Path> jars(List<Path> named, Optional<Path> folder) {
    try (Stream<Path> files = folder.isPresent() ? Files.list(folder.get()) : Stream.empty()) {
      return Stream.concat(
              named.stream().map(ScriptSource::existing),
              files.filter(each -> each.toString().endsWith(".jar")).sorted())
          .toList();
    } catch (IOException failure) {
      throw new RejectedException(
          ErrorCode.ILLEGAL_PARAMETER, "cannot list the folder " + folder.get(), failure);
    }
  }

  private static Path existing(Path file) {
    if (!Files.isRegularFile(file)) {
      throw ErrorCode.ILLEGAL_PARAMETER.reject("there is no file " + file);
    }
    return file;
  }

  /** The refusal of a script that does not compile. The line is below 1 if it has none. */
  RejectedException invalid(long line, String problem) {
    return ErrorCode.ILLEGAL_PARAMETER.reject(
        at(Math.min(line, text.lines().count()))
            + ": "
            + problem.strip().replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " "));
  }

  /** Its name, with the line at which an exception has left it. */
  String at(Throwable thrown) {
    return at(
        Stream.of(thrown.getStackTrace())
            .filter(
                frame ->
                    String.valueOf(frame.getFileName()).startsWith(FILE + ".")
                        && frame.getLineNumber() > 0)
            .mapToInt(StackTraceElement::getLineNumber)
            .findFirst()
            .orElse(0));
  }

  private String at(long line) {
    return line < 1 ? name : name + ", line " + line;
  }
}
