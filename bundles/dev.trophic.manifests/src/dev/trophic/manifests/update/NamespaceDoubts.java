package dev.trophic.manifests.update;

import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.ImportNotes;
import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.manifests.system.Workload;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.semantics.Names;
import java.util.function.BiConsumer;

/**
 * Puts a caller in doubt unless it and another team's workload agree on the namespace. Where only
 * one names it, neither guess is safe: a use may lend the caller replicas that are not behind its
 * address, and an {@code external} may hide the workload's failures.
 */
record NamespaceDoubts(ManifestMatcher matcher, Ownership ownership) {

  /** For a workload of these manifests, and the targets that have the names of the model. */
  void onCaller(Workload caller) {
    for (Workload target :
        caller.needs().stream().flatMap(need -> need.workloads().stream()).toList()) {
      ImportNotes theirs = matcher.notes(target.name());
      if (ownership.isOfOtherManifests(theirs)
          && !theirs.isAddress()
          && !theirs.namespace().equals(target.calledNamespace())) {
        caller.doubts().add(note(target).reason());
      }
    }
  }

  /** For a workload that may have come to another namespace than other teams last called it in. */
  void onCallersOf(
      Workload callee, Document model, ModelEditor editor, BiConsumer<String, String> changes) {
    if (matcher.notes(callee.name()).namespace().equals(callee.namespace())) {
      return;
    }
    ImportNote doubt = note(callee);
    for (ImportNotes caller : matcher.notes()) {
      if (ownership.isOfOtherManifests(caller)
          && caller.uses().containsKey(Names.write(callee.name()))
          && !caller.lines().containsValue(doubt)) {
        NoteLines.append(editor, model, caller, doubt);
        changes.accept("in doubt, as what it calls may be in another namespace", caller.name());
      }
    }
  }

  /** It names no namespace, since that may be part of a secret. */
  private static ImportNote note(Workload callee) {
    return new ImportNote(
        ImportNote.DOUBT,
        "it may call "
            + callee.name()
            + " in another namespace; state both namespaces in the manifests, and update it");
  }
}
