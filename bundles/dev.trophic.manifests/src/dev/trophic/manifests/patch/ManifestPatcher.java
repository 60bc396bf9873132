package dev.trophic.manifests.patch;

import dev.trophic.language.edit.ModelEditor;
import dev.trophic.manifests.system.ManifestSystem;
import dev.trophic.manifests.system.Workload;
import dev.trophic.manifests.update.ModelUpdate;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.results.Revision;
import dev.trophic.model.semantics.ImportedState;
import dev.trophic.model.semantics.Parts;
import dev.trophic.workspace.ImportOptions;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.input.ReadException;
import dev.trophic.workspace.patch.FileChange;
import dev.trophic.workspace.patch.Patch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Carries a plan into the files of a model, and keeps only the changes that a new import bears out.
 */
public final class ManifestPatcher {
  private final SourceSet model;
  private final List<Path> paths;
  private final ImportOptions options;
  private final BiFunction<List<Path>, ImportOptions, ManifestSystem> reader;
  private final List<String> manual = new ArrayList<>();

  public ManifestPatcher(
      SourceSet model,
      List<Path> paths,
      ImportOptions options,
      BiFunction<List<Path>, ImportOptions, ManifestSystem> reader) {
    this.model = model;
    this.paths = paths;
    this.options = options;
    this.reader = reader;
  }

  /**
   * The patch for some revisions, and for what the model already has beyond its manifests.
   *
   * @throws ReadException if the files cannot be read
   */
  public Patch patch(List<Revision> revisions) {
    ManifestSystem system = reader.apply(paths, options);
    Document written = ModelUpdate.read(model);
    Set<String> subjects =
        Stream.concat(
                revisions.stream().map(Revision::getComponent),
                ImportedState.changed(written.deployment()).stream().map(Component::getName))
            .collect(Collectors.toSet());
    Deployment planned =
        ModelUpdate.read(new ModelEditor(written).revise(revisions).sources()).deployment();
    Map<String, Part> imported = imported(update(system));
    List<WorkloadChange> changes =
        planned.getComponents().stream()
            .filter(each -> subjects.contains(each.getName()))
            .flatMap(each -> change(imported, each).stream())
            .collect(Collectors.toCollection(ArrayList::new));
    revisions.forEach(
        each ->
            WorkloadChange.unwritten(each)
                .forEach(what -> leave(each.getComponent(), what, "no patch can say that")));
    Map<String, Workload> workloads =
        system.workloads().stream()
            .collect(Collectors.toMap(Workload::name, each -> each, (first, twin) -> first));
    while (true) {
      Drafts drafts = new Drafts(options);
      changes.removeIf(
          change -> !add(drafts, change, Optional.ofNullable(workloads.get(change.name()))));
      Patch patch = patch(drafts);
      Map<String, Part> now = imported(patch.updated());
      List<WorkloadChange> failed =
          changes.stream().filter(each -> change(now, each.planned()).isPresent()).toList();
      if (failed.isEmpty()) {
        return patch;
      }
      failed.forEach(
          each ->
              leave(
                  each.name(),
                  each.words(),
                  "an import of the changed files did not show it, as when a later file or a template overrules it"));
      changes.removeAll(failed);
    }
  }

  private Patch patch(Drafts drafts) {
    try {
      List<FileChange> files = drafts.files();
      return new Patch(files, List.copyOf(manual), update(drafts.read(files, paths, reader)));
    } catch (IOException | IllegalArgumentException failure) {
      throw FilePosition.of(paths.get(0))
          .refuse(Rule.UNREADABLE_FILE, "cannot try out the patch: " + failure.getMessage());
    }
  }

  private boolean add(Drafts drafts, WorkloadChange change, Optional<Workload> workload) {
    try {
      drafts.add(
          change,
          workload.orElseThrow(
              () -> new IllegalArgumentException("the files have no workload of that name")));
      return true;
    } catch (IllegalArgumentException reason) {
      leave(change.name(), change.words(), String.valueOf(reason.getMessage()));
      return false;
    }
  }

  private void leave(String component, String what, String reason) {
    manual.add("Give " + Phrases.quote(component) + " " + what + " by hand: " + reason + ".");
  }

  private Document update(ManifestSystem system) {
    return ModelUpdate.of(model, system, paths, options, new ImportSummary()).result();
  }

  private static Map<String, Part> imported(Document updated) {
    return Parts.byName(ImportedState.restore(updated.deployment(), false));
  }

  private static Optional<WorkloadChange> change(Map<String, Part> imported, Component planned) {
    return imported.get(planned.getName()) instanceof Component own
        ? Optional.of(new WorkloadChange(own, planned)).filter(each -> !each.isEmpty())
        : Optional.empty();
  }
}
