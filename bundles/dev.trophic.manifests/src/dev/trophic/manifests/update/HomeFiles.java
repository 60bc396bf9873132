package dev.trophic.manifests.update;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.notes.ImportNotes;
import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.manifests.system.ManifestSystem;
import dev.trophic.manifests.system.Workload;
import dev.trophic.model.Component;
import dev.trophic.model.InternalComponent;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Kind;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ReadException;
import dev.trophic.workspace.input.TextFiles;
import dev.trophic.workspace.patch.SourceLines;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the files of a model that some manifests were imported into. An update removes from those
 * what the manifests lack, so a wrong guess would delete another team's work.
 */
final class HomeFiles {
  private final SourceSet sources;
  private final ManifestMatcher matcher;
  private final List<Workload> workloads;
  private final List<Path> paths;

  private HomeFiles(
      SourceSet sources, ManifestMatcher matcher, ManifestSystem system, List<Path> paths) {
    this.sources = sources;
    this.matcher = matcher;
    workloads = system.workloads().stream().filter(each -> !each.isAddress()).toList();
    this.paths =
        paths.stream().anyMatch(TextFiles::isPipe)
            ? List.of()
            : paths.stream().map(each -> each.toAbsolutePath().normalize()).toList();
  }

  /**
   * At least one file. The first takes what is new.
   *
   * @throws ReadException if none is theirs or free, or if another file has one of their workloads
   */
  static List<SourceText> of(
      SourceSet sources, ManifestMatcher matcher, ManifestSystem system, List<Path> paths) {
    if (sources.isOneFile()) {
      return sources.files();
    }
    HomeFiles search = new HomeFiles(sources, matcher, system, paths);
    List<SourceText> homes = search.find();
    search.workloads.forEach(each -> search.requireNoNamesake(each, homes));
    return homes;
  }

  private List<SourceText> find() {
    List<SourceText> homes =
        sources.files().stream()
            .filter(this::isHome)
            .sorted(Comparator.comparingLong(file -> -shared(file)))
            .toList();
    if (!homes.isEmpty()) {
      return homes;
    }
    // A first import goes where its workloads were written by hand, or else to the named file.
    return List.of(
        sources.files().stream()
            .filter(file -> !isTaken(file) && (file == sources.own() || shared(file) > 0))
            .max(Comparator.comparingLong(this::shared))
            .orElseThrow(
                () ->
                    FilePosition.of(sources.own())
                        .invalid(
                            "other manifests were imported into this file, and none of the model's files names these; write '// Source: ' and their path at the head of the file that is to have them")));
  }

  private boolean isHome(SourceText file) {
    if (named(file).anyMatch(source -> paths.stream().anyMatch(source::startsWith))) {
      return true;
    }
    long imported = imported(file).count();
    Set<String> names =
        workloads.stream()
            .filter(this::isDeclaredBy)
            .map(Workload::name)
            .collect(Collectors.toSet());
    long kept = imported(file).map(ImportNotes::name).filter(names::contains).count();
    boolean mostly = 2 * kept > imported;
    return file == sources.own()
        ? mostly || kept > 0 && !namesOthers(file)
        : mostly && !namesOthers(file);
  }

  /** A mere name for what runs elsewhere does not declare the service of that name. */
  private boolean isDeclaredBy(Workload workload) {
    return workload.runs()
        || !(matcher.part(workload.name()).orElse(null) instanceof InternalComponent);
  }

  private boolean isTaken(SourceText file) {
    return imported(file).findAny().isPresent() || namesOthers(file);
  }

  /** For a file that does not name these manifests. */
  private boolean namesOthers(SourceText file) {
    return !paths.isEmpty()
        && named(file)
            .anyMatch(
                source ->
                    Files.exists(source)
                        && paths.stream().noneMatch(each -> each.startsWith(source)));
  }

  static Stream<Path> named(SourceText file) {
    return SourceLines.of(file).stream().map(each -> each.toAbsolutePath().normalize());
  }

  private Stream<ImportNotes> imported(SourceText file) {
    return matcher.notes().stream()
        .filter(notes -> !notes.isAboutNodes() && !notes.isFromTraces() && !notes.isAddress())
        .filter(notes -> sources.fileAt(notes.start()) == file);
  }

  /** How many of the workloads a file declares. */
  private long shared(SourceText file) {
    return workloads.stream()
        .flatMap(each -> declaration(each).stream())
        .filter(name -> sources.fileAt(name.offset()) == file)
        .count();
  }

  private Optional<Span> declaration(Workload workload) {
    return matcher
        .part(workload.name())
        .filter(
            part ->
                workload.runs() && part instanceof Component && !Kind.of(part).isInfrastructure())
        .filter(part -> !matcher.notes(workload.name()).isAddress())
        .map(MentionFinder::name);
  }

  private void requireNoNamesake(Workload workload, List<SourceText> homes) {
    Span name = declaration(workload).orElse(null);
    if (name != null
        && !homes.contains(sources.fileAt(name.offset()))
        && isTaken(sources.fileAt(name.offset()))) {
      throw new ReadException(
          sources.finding(
              Rule.DUPLICATE_NAME,
              name,
              "this file has other manifests, and these too have a workload %s; if they are the same manifests, update this file itself; if the workload has changed hands, move its declaration and comments to %s; or else rename it in one of the manifests"
                  .formatted(quote(workload.name()), SourceText.shortName(homes.get(0).file()))));
    }
  }
}
