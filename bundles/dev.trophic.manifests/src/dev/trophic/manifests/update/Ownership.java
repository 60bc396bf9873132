package dev.trophic.manifests.update;

import dev.trophic.language.edit.Lines;
import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.notes.ImportNotes;
import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.model.Component;
import dev.trophic.model.InternalComponent;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.semantics.Parts;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.patch.SourceLines;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells what in a model comes from these manifests, and what from a user or other manifests. */
final class Ownership {
  private final SourceSet sources;
  private final ManifestMatcher matcher;
  private final List<SourceText> homes;
  private final Map<String, Part> foreign;

  /**
   * Sorts a model's parts.
   *
   * @param homes the names of the {@link HomeFiles}
   * @param lasting the names of workloads that stay as they are if the manifests only call them
   */
  Ownership(
      Document model, ManifestMatcher matcher, List<String> homes, Predicate<String> lasting) {
    sources = model.sources();
    this.matcher = matcher;
    this.homes = homes.stream().flatMap(name -> sources.named(name).stream()).toList();
    foreign = new HashMap<>(Parts.byName(model.deployment()));
    for (ImportNotes notes : matcher.notes()) {
      if (!notes.isFromTraces()
          && !notes.isAboutNodes()
          && matcher.part(notes.name()).orElse(null) instanceof Component noted) {
        if (isAtHome(noted)
            && !(noted instanceof InternalComponent && lasting.test(notes.name()))) {
          foreign.remove(noted.getName());
        } else {
          foreign.put(notes.name(), noted);
        }
      }
    }
  }

  /** The file for what is new. */
  SourceText home() {
    return homes.get(0);
  }

  /** The file for what is new in one manifest, where those of several files are read together. */
  SourceText homeOf(FilePosition place) {
    Optional<Path> manifest =
        place.source().location().map(file -> file.toAbsolutePath().normalize());
    return homes.stream()
        .filter(
            file ->
                manifest
                    .filter(path -> HomeFiles.named(file).anyMatch(path::startsWith))
                    .isPresent())
        .findFirst()
        .orElse(home());
  }

  boolean isAtHome(Part part) {
    return homes.contains(sources.fileAt(MentionFinder.extent(part).offset()));
  }

  SourceText fileOf(ImportNotes notes) {
    return sources.fileAt(notes.start());
  }

  boolean isOfOtherManifests(ImportNotes notes) {
    return !notes.isEmpty() && !notes.isFromTraces() && !homes.contains(fileOf(notes));
  }

  /** All but the workloads that these manifests declared, by each name that they may know it by. */
  Map<String, Part> foreign() {
    return foreign;
  }

  /** Whether the model has other manifests too. */
  boolean isShared() {
    return Stream.concat(
            matcher.notes().stream().filter(notes -> !notes.isAboutNodes()).map(this::fileOf),
            sources.files().stream().filter(file -> !SourceLines.of(file).isEmpty()))
        .anyMatch(file -> !homes.contains(file));
  }

  /** An updated model of several files whose home names the manifests, for the next update. */
  SourceSet withSource(SourceSet updated, List<Path> paths) {
    Optional<Path> folder = home().location().map(file -> file.resolveSibling(""));
    if (sources.isOneFile()
        || homes.size() > 1
        || folder.isEmpty()
        || !SourceLines.of(home()).isEmpty()) {
      return updated;
    }
    String lines =
        SourceLines.add("", paths, folder.get())
            .replace("\n", new Lines(home().text()).separator());
    return updated.withTexts(
        file ->
            file.file().equals(home().file())
                ? (file.text().startsWith(SourceText.MARK) ? SourceText.MARK : "")
                    + lines
                    + file.withoutMark()
                : file.text());
  }
}
