package dev.trophic.language.ide.assist;

import dev.trophic.language.includes.IncludeLine;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.workspace.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files that can follow {@code include}: those in and a little below the folder. */
final class IncludeCandidates {
  private static final int FOLDERS_DEEP = 3;
  private static final int MOST = 200;

  private IncludeCandidates() {}

  /** Each path as it is written, with a word on what it is. */
  static Map<String, String> of(SourceSet sources) {
    Map<String, String> found = new TreeMap<>();
    sources.own().location().map(Path::toAbsolutePath).ifPresent(own -> collect(own, found));
    IncludeLine.in(sources.own().text()).forEach(line -> found.remove('"' + line.path() + '"'));
    return found;
  }

  private static void collect(Path own, Map<String, String> found) {
    Path folder = own.resolveSibling("");
    try (Stream<Path> files = Files.walk(folder, FOLDERS_DEEP)) {
      files
          .filter(file -> Workspace.TEXT.hasExtension(file.toString()) && !file.equals(own))
          .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
          .filter(path -> !path.startsWith("."))
          .limit(MOST)
          .forEach(path -> found.put('"' + path + '"', "file"));
    } catch (IOException | UncheckedIOException unreadable) {
      // The path can still be typed.
    }
  }
}
