package dev.trophic.workspace.watch;

import dev.trophic.files.FileFailures;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.workspace.Importer;
import dev.trophic.workspace.SystemState;
import dev.trophic.workspace.Workspace;
import dev.trophic.workspace.input.ReadException;
import dev.trophic.workspace.input.TextFiles;
import dev.trophic.workspace.tree.TreeReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A file or a folder that something else keeps up to date. */
public final class FileSource implements StateSource {
  /** Half of a YAML file can be valid, so a file counts only once it has rested this long. */
  private static final Duration REST = Duration.ofMillis(250);

  private record Stamp(Path file, long size, FileTime time) {}

  private final Workspace workspace;
  private final Path path;
  private final Optional<Path> model;
  private List<Stamp> lastRead = List.of();

  /**
   * Follows a path.
   *
   * @param model the user's own, which the manifests are merged into
   */
  public FileSource(Workspace workspace, Path path, Optional<Path> model) {
    this.workspace = workspace;
    this.path = path;
    this.model = model;
  }

  @Override
  public Optional<SystemState> poll() throws SourceException, InterruptedException {
    List<Stamp> before = lastRead;
    lastRead = List.of();
    try {
      List<Stamp> now = stamps();
      // Half of a JSON file is never valid.
      if (!now.equals(before) && !TreeReader.isJson(path.toString())) {
        Thread.sleep(REST.toMillis());
      }
      Optional<SystemState> current =
          now.equals(before) ? Optional.empty() : readUnlessWritten(now);
      lastRead = current.isPresent() ? now : before;
      return current;
    } catch (ReadException unreadable) {
      throw new SourceException(unreadable.finding());
    }
  }

  /** Nothing if the files change meanwhile, since the next look will find them whole. */
  private Optional<SystemState> readUnlessWritten(List<Stamp> expected) throws SourceException {
    SystemState current = read();
    return stamps().equals(expected) ? Optional.of(current) : Optional.empty();
  }

  private SystemState read() throws SourceException {
    Optional<Importer> importer = workspace.importer(path);
    if (importer.isPresent()) {
      return importer.get().state(path, model.map(TextFiles::load).map(workspace::gather));
    }
    SourceText text = workspace.load(path);
    if (model.isPresent()) {
      throw new SourceException(path + " is a whole model; only manifests merge into another");
    }
    return workspace.reader(text).state(text);
  }

  private List<Stamp> stamps() throws SourceException {
    List<Path> files = new ArrayList<>();
    if (Files.isDirectory(path)) {
      workspace.importers().forEach(each -> files.addAll(each.files(path)));
    }
    for (Path file : Stream.concat(Stream.of(path), model.stream()).toList()) {
      files.addAll(workspace.filesOf(file));
    }
    List<Stamp> stamps = new ArrayList<>();
    for (Path file : files) {
      try {
        stamps.add(new Stamp(file, Files.size(file), Files.getLastModifiedTime(file)));
      } catch (IOException failure) {
        throw new SourceException("cannot read " + file + ": " + FileFailures.reason(failure));
      }
    }
    return stamps;
  }
}
