package dev.trophic.interchange;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file whole or not at all. */
public final class WholeFile {
  /** Produces the text of a file. */
  @FunctionalInterface
  public interface Content {
    void writeTo(Writer writer) throws IOException;
  }

  private WholeFile() {}

  /** Keeps the permissions of a file that it replaces, and the symbolic links that lead to it. */
  public static void write(Path file, Content content) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      // A device or a pipe must not be replaced.
      writeTo(file, content, StandardOpenOption.WRITE);
      return;
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(file.toString());
    }
    Path draft = target.resolveSibling(".trophic-" + UUID.randomUUID() + ".tmp");
    draft.toFile().deleteOnExit();
    try {
      Files.createFile(draft);
      if (exists && draft.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
      writeTo(draft, content, StandardOpenOption.WRITE);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void writeTo(Path file, Content content, OpenOption option) throws IOException {
    try (Writer writer = Files.newBufferedWriter(file, option)) {
      content.writeTo(writer);
    }
  }
}
