package dev.trophic.workspace.patch;

import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.semantics.Names;
import dev.trophic.workspace.input.TextFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * The comments at the head of a model that name the files it was imported from, by their paths from
 * its folder.
 */
public final class SourceLines {
  private static final String MARK = "// Source: ";

  private SourceLines() {}

  /** The text with those lines. A pipe cannot be read again, so then there are none. */
  public static String add(String text, List<Path> sources, Path modelFolder) {
    Path base = modelFolder.toAbsolutePath().normalize();
    List<Path> paths = sources.stream().map(each -> each.toAbsolutePath().normalize()).toList();
    if (sources.stream().anyMatch(TextFiles::isPipe)
        || !paths.stream()
            .allMatch(
                each ->
                    Objects.equals(each.getRoot(), base.getRoot())
                        && Names.isVisible(each.toString()))) {
      return text;
    }
    return paths.stream()
            .map(each -> base.relativize(each).toString().replace(File.separatorChar, '/'))
            .map(each -> MARK + (each.isEmpty() ? "." : each) + "\n")
            .collect(Collectors.joining())
        + text;
  }

  /** Those that the user's own file names, or else those of all files of its model. */
  public static List<Path> of(SourceSet model) {
    List<Path> own = of(model.own());
    return own.isEmpty()
        ? model.files().stream().flatMap(each -> of(each).stream()).distinct().toList()
        : own;
  }

  /** Those that one file names. */
  public static List<Path> of(SourceText file) {
    return file.withoutMark()
        .lines()
        .filter(line -> line.startsWith(MARK))
        .map(line -> line.substring(MARK.length()).strip())
        .filter(Names::isVisible)
        .flatMap(
            each -> file.location().map(model -> model.resolveSibling(each).normalize()).stream())
        .map(each -> each.toString().isEmpty() ? Path.of(".") : each)
        .toList();
  }
}
