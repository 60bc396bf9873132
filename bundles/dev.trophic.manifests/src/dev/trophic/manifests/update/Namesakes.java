package dev.trophic.manifests.update;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.ImportNotes;
import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.manifests.system.ManifestSystem;
import dev.trophic.manifests.system.Workload;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.semantics.Kind;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.output.UniqueNames;
import java.util.stream.Stream;

/**
 * Renames an address, a route or a Service without Pods that only happens to have the name of
 * something else in the model, so that it does not pass for that.
 */
final class Namesakes {
  private final Ownership ownership;
  private final ManifestMatcher matcher;
  private final ImportSummary summary;
  private final UniqueNames names;

  /** Finds the name that an earlier update gave, by the file and the {@link #formerly} note. */
  private final Table<String, ImportNote, String> earlier = HashBasedTable.create();

  Namesakes(
      ManifestSystem system, Ownership ownership, ManifestMatcher matcher, ImportSummary summary) {
    this.ownership = ownership;
    this.matcher = matcher;
    this.summary = summary;
    names =
        new UniqueNames(
            Stream.concat(
                    system.workloads().stream().map(Workload::name),
                    ownership.foreign().keySet().stream())
                .toList());
    for (ImportNotes notes : matcher.notes()) {
      String file = ownership.fileOf(notes).file();
      notes.lines().values().forEach(note -> earlier.put(file, note, notes.name()));
    }
  }

  /** The note on something that has another name than in the manifests. */
  static ImportNote formerly(String name) {
    return new ImportNote(ImportNote.REMARK, "its name, " + name + ", was taken in the model");
  }

  /** A name with that of its team's file before it. */
  static String inFile(SourceText file, String name) {
    return SourceText.shortName(file.file()).replaceFirst("\\.[^.]*$", "") + "-" + name;
  }

  /**
   * For a workload that leads to no part of the model. It keeps its new name, and so the user's
   * clauses, when the namesake has gone.
   */
  void distinguish(Workload workload) {
    String name = workload.name();
    ImportNote note = formerly(name);
    SourceText home = ownership.homeOf(workload.place());
    String given = earlier.get(home.file(), note);
    boolean keeps = given != null && !ownership.foreign().containsKey(name);
    if (!workload.runs() && (keeps || isSomethingElse(workload))) {
      workload.rename(names.claim(given == null ? inFile(home, name) : given));
      workload.remarks().add(note.reason());
      summary.guess(
          "that these are not the model's parts of the same name",
          name + " (called " + workload.name() + ")");
    }
  }

  private boolean isSomethingElse(Workload workload) {
    ImportNotes notes = matcher.notes(workload.name());
    if (ownership.isOfOtherManifests(notes)) {
      // A Service without Pods may well stand for another team's workload.
      return workload.isAddress()
          || !workload.needs().isEmpty()
          || !notes.mayBeIn(workload.namespace());
    }
    Part declared = ownership.foreign().get(workload.name());
    return workload.isAddress() && declared != null && Kind.of(declared) != Kind.EXTERNAL;
  }
}
