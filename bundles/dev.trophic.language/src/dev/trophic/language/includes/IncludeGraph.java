package dev.trophic.language.includes;

import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Which of the known files include which, to find the models that a file is part of. */
public final class IncludeGraph {
  private final ModelFiles files;
  private final Map<Path, List<SourceText>> includers = new HashMap<>();

  public IncludeGraph(ModelFiles files) {
    this(files, files.includers());
  }

  /** Reads the known files, and those that they include. Their own models tell what fails. */
  public IncludeGraph(ModelFiles files, List<Path> known) {
    this.files = files;
    Set<Path> seen = new HashSet<>();
    Deque<Path> open = new ArrayDeque<>(known);
    while (!open.isEmpty()) {
      Path next = open.remove();
      if (seen.add(ModelFiles.identity(next))) {
        open.addAll(link(next));
      }
    }
  }

  private List<Path> link(Path file) {
    List<Path> targets = new ArrayList<>();
    try {
      SourceText source = files.load(file);
      for (IncludeLine line : IncludeLine.in(source.text())) {
        targets.addAll(target(line, source));
      }
      targets.forEach(
          target ->
              includers
                  .computeIfAbsent(ModelFiles.identity(target), key -> new ArrayList<>())
                  .add(source));
    } catch (IOException unreadable) {
      // It includes nothing that is known.
    }
    return targets;
  }

  private static List<Path> target(IncludeLine line, SourceText source) {
    try {
      return List.of(line.target(source));
    } catch (IOException invalid) {
      return List.of();
    }
  }

  /**
   * The model that a file stands for. A file that another includes is part of that one's model,
   * unless it has a {@code deployment} line. Of several models, it is the first by name.
   */
  public SourceSet modelOf(SourceText file) {
    return tops(file, each -> IncludeLine.namesDeployment(each.text())).get(0).get();
  }

  /** Whether no known file includes another. */
  public boolean isEmpty() {
    return includers.isEmpty();
  }

  /** Whether a file stands for a model of its own. */
  public boolean isTop(SourceText file) {
    SourceSet model = modelOf(file);
    return model.top() == model.own();
  }

  /** The largest models that have a file, which between them have every use of its names. */
  public List<SourceSet> modelsWith(SourceText file) {
    return tops(file, each -> false).stream().map(Supplier::get).toList();
  }

  /** At least one: in a circle that nothing else includes, each file is its own top. */
  private List<Supplier<SourceSet>> tops(SourceText file, Predicate<SourceText> standsAlone) {
    List<SourceText> tops = new ArrayList<>();
    Set<Path> seen = new HashSet<>();
    Deque<SourceText> open = new ArrayDeque<>(List.of(file));
    while (!includers.isEmpty() && !open.isEmpty()) {
      SourceText next = open.remove();
      Path identity = next.location().map(ModelFiles::identity).orElse(Path.of(""));
      List<SourceText> above = includers.getOrDefault(identity, List.of());
      if (!seen.add(identity)) {
        continue;
      } else if (above.isEmpty() || standsAlone.test(next)) {
        tops.add(next);
      } else {
        open.addAll(above);
      }
    }
    tops.sort(Comparator.comparing(SourceText::file));
    return (tops.isEmpty() ? List.of(file) : tops)
        .stream()
            .<Supplier<SourceSet>>map(
                top ->
                    () ->
                        top == file
                            ? IncludeWalk.from(file, files)
                            : IncludeWalk.from(top, file, files))
            .toList();
  }
}
