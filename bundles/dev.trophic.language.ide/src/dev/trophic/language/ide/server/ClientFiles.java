package dev.trophic.language.ide.server;

import dev.trophic.language.includes.ModelFiles;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.workspace.Workspace;
import dev.trophic.workspace.input.TextFiles;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The files as a client sees them: its open texts, and else what is saved in its folders. */
final class ClientFiles implements ModelFiles {
  private static final int FOLDERS_DEEP = 12;

  private final Map<Path, String> open = new ConcurrentHashMap<>();
  private volatile List<Path> folders = List.of();
  private volatile List<Path> saved = List.of();

  static Optional<Path> path(String uri) {
    try {
      return uri.startsWith("file:") ? Optional.of(Path.of(URI.create(uri))) : Optional.empty();
    } catch (IllegalArgumentException notLocal) {
      return Optional.empty();
    }
  }

  void setFolders(List<String> uris) {
    folders = uris.stream().flatMap(uri -> path(uri).stream()).toList();
    rescan();
  }

  void put(String uri, String text) {
    path(uri).ifPresent(file -> open.put(file, text));
  }

  void remove(String uri) {
    path(uri).ifPresent(open::remove);
  }

  /** Looks again for saved files that include others. */
  void rescan() {
    List<Path> found = new ArrayList<>();
    folders.forEach(folder -> scan(folder.toFile(), FOLDERS_DEEP, found));
    saved = found;
  }

  private void scan(File folder, int depth, List<Path> found) {
    for (File entry : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
      if (entry.getName().startsWith(".") || Files.isSymbolicLink(entry.toPath())) {
        continue;
      } else if (depth > 0 && entry.isDirectory()) {
        scan(entry, depth - 1, found);
      } else if (Workspace.TEXT.hasExtension(entry.getName()) && mayInclude(entry.toPath())) {
        found.add(entry.toPath());
      }
    }
  }

  @Override
  public SourceText load(Path file) throws IOException {
    String text = open.get(file);
    return text == null ? TextFiles.loadIncluded(file) : source(file, text);
  }

  @Override
  public List<Path> includers() {
    return Stream.concat(saved.stream(), open.keySet().stream().filter(this::mayInclude)).toList();
  }
}
