package dev.trophic.design.workbench;

import dev.trophic.files.AtomicFile;
import dev.trophic.language.TrophicLanguage;
import dev.trophic.model.diagnostics.SourceSet;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.eclipse.emf.common.util.URI;
import org.osgi.framework.FrameworkUtil;

/** The text that a file's diagrams show, kept in the workspace's metadata for the next start. */
final class DrawnTextStore {
  private final Path copy;
  private String kept = "";

  DrawnTextStore(URI file) {
    UUID name = UUID.nameUUIDFromBytes(file.toString().getBytes(StandardCharsets.UTF_8));
    copy =
        Platform.getStateLocation(FrameworkUtil.getBundle(getClass()))
            .toPath()
            .resolve(name + ".txt");
  }

  Optional<String> read() {
    try {
      return Optional.of(Files.readString(copy));
    } catch (IOException neverDrawn) {
      return Optional.empty();
    }
  }

  void keep(SourceSet sources) {
    try {
      if (!sources.text().equals(kept)) {
        String text = sources.isOneFile() ? sources.text() : TrophicLanguage.asOneText(sources);
        AtomicFile.write(copy, writer -> writer.write(text));
        kept = sources.text();
      }
    } catch (IOException failure) {
      ILog.get().warn("cannot write " + copy, failure);
    }
  }
}
