package dev.trophic.language.includes;

import dev.trophic.model.diagnostics.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where the files of models come from: the disk, a commit, or an editor with unsaved changes. */
@FunctionalInterface
public interface ModelFiles {
  /** For a text that is no file. */
  ModelFiles NONE =
      file -> {
        throw new IOException("this text is read without its folder");
      };

  /**
   * The text of a file, with its location.
   *
   * @throws IOException with the reason in plain words
   */
  SourceText load(Path file) throws IOException;

  /** A text under the name that {@link #load} would give its file. */
  default SourceText source(Path file, String text) {
    return new SourceText(file.toString(), text, Optional.of(file));
  }

  /** The known files that may include others. An editor shows a file as part of their models. */
  default List<Path> includers() {
    return List.of();
  }

  /** A quick test of whether a file belongs among the {@link #includers}. */
  default boolean mayInclude(Path file) {
    try {
      return IncludeLine.mayBeIn(load(file).text());
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** The same for all names of a file. */
  static Path identity(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException missing) {
      return file.toAbsolutePath().normalize();
    }
  }
}
