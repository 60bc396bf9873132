package dev.trophic.interchange;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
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
    replace(
        file,
        draft -> {
          try (Writer writer = Files.newBufferedWriter(draft, StandardOpenOption.WRITE)) {
            content.writeTo(writer);
          }
        });
  }

  public static void write(Path file, byte[] bytes) throws IOException {
    replace(file, draft -> Files.write(draft, bytes, StandardOpenOption.WRITE));
  }

  private static void replace(Path file, Filler filler) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      // A device or a pipe must not be replaced.
      filler.fill(file);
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
      filler.fill(draft);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Writes into a file that exists. */
  @FunctionalInterface
  private interface Filler {
    void fill(Path file) throws IOException;
  }
}
