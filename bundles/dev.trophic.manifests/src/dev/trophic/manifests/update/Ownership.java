package dev.trophic.manifests.update;

import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.notes.ImportNotes;
import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.manifests.system.ManifestSystem;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.semantics.Kind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Tells what in a model comes from these manifests, and what from a user or other manifests. */
final class Ownership {
  private final Document model;
  private final ManifestMatcher matcher;
  private final SourceText home;
  private final Map<String, Component> foreign = new HashMap<>();

  Ownership(Document model, ManifestMatcher matcher, ManifestSystem system) {
    this.model = model;
    this.matcher = matcher;
    home = findHome(system);
    model.deployment().getComponents().stream()
        .filter(each -> !Kind.of(each).isInfrastructure())
        .forEach(each -> foreign.put(each.getName(), each));
    for (ImportNotes notes : matcher.notes()) {
      if (!notes.isFromTraces()
          && matcher.part(notes.name()).orElse(null) instanceof Component noted) {
        if (isAtHome(noted)) {
          foreign.remove(noted.getName());
        } else if (foreign.containsKey(noted.getName())) {
          foreign.put(notes.name(), noted);
        }
      }
    }
  }

  /**
   * Of the files with notes, the one that has most of the workloads. What they only call does not
   * count.
   */
  private SourceText findHome(ManifestSystem system) {
    SourceSet sources = model.sources();
    boolean onlyNames = !system.runsAnything();
    Map<SourceText, Long> counts =
        system.workloads().stream()
            .filter(workload -> workload.runs() || onlyNames)
            .map(workload -> matcher.notes(workload.name()))
            .filter(notes -> !notes.isEmpty())
            .collect(
                Collectors.groupingBy(
                    notes -> sources.fileAt(notes.start()), Collectors.counting()));
    return counts.containsKey(sources.own())
        ? sources.own()
        : sources.files().stream()
            .filter(counts::containsKey)
            .max(Comparator.comparing(counts::get))
            .orElse(sources.own());
  }

  /** The file that these manifests were imported into. What other files have imported stays. */
  SourceText home() {
    return home;
  }

  boolean isAtHome(Part part) {
    return model.sources().fileAt(MentionFinder.extent(part).offset()) == home;
  }

  /** The software that these manifests did not declare, by each name that they may know it by. */
  Map<String, Component> foreign() {
    return foreign;
  }

  /** Whether other manifests have been imported into the model too. */
  boolean isShared() {
    return matcher.notes().stream()
        .anyMatch(notes -> !notes.isAboutNodes() && model.sources().fileAt(notes.start()) != home);
  }
}
