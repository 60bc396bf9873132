package dev.trophic.manifests.update;

import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.ImportNotes;
import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.manifests.system.ManifestSystem;
import dev.trophic.manifests.system.Workload;
import dev.trophic.model.Component;
import dev.trophic.model.InternalComponent;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Parts;
import dev.trophic.workspace.output.UniqueNames;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * Declares a component anew when the manifests get the workload whose address they had, or keep
 * only the address. An {@code external} has no hosts, so a merge of clauses would not do.
 */
record KindChanges(
    Document model,
    ManifestMatcher matcher,
    Ownership ownership,
    BiConsumer<String, String> changes) {

  /**
   * The model's files, ready for the merge.
   *
   * @param lasting the names of what stays as it is, though the manifests lack it
   */
  SourceSet apply(ManifestSystem system, Predicate<String> lasting) {
    ModelEditor editor = new ModelEditor(model);
    for (Workload workload : system.workloads()) {
      ImportNotes notes = matcher.notes(workload.name());
      if (!notes.isEmpty() && matcher.part(workload.name()).orElse(null) instanceof Component own) {
        if (workload.runs() && notes.isAddress() && !notes.mayBeIn(workload.namespace())) {
          freeName(editor, own, notes);
        } else if (workload.runs()) {
          new NamespaceDoubts(matcher, ownership).onCallersOf(workload, model, editor, changes);
          if (notes.isAddress()) {
            bringIn(editor, own, notes, workload);
          }
        } else if (workload.isAddress()
            && !lasting.test(workload.name())
            && isImportedService(own, notes)) {
          int start = MentionFinder.extent(own).offset();
          editor.replace(new Span(start, Kind.of(own).keyword().length()), Kind.EXTERNAL.keyword());
          editor.unset(own, Clause.HOSTING);
          changes.accept("now external, as the files have only its address", own.getName());
        }
      }
    }
    return editor.sources();
  }

  private boolean isImportedService(Component own, ImportNotes notes) {
    return own instanceof InternalComponent
        && !notes.isAddress()
        && !notes.isFromTraces()
        && ownership.isAtHome(own);
  }

  /** An address in another namespace is not that of the workload, which needs the name. */
  private void freeName(ModelEditor editor, Component own, ImportNotes address) {
    String name =
        new UniqueNames(Parts.byName(model.deployment()).keySet())
            .claim(Namesakes.inFile(ownership.fileOf(address), address.name()));
    if (own.getName().equals(address.name())) {
      editor.rename(own, name);
    }
    for (ImportNotes notes : matcher.notes()) {
      notes
          .lines()
          .forEach(
              (line, note) ->
                  note.withAddressRenamed(address.name(), name)
                      .ifPresent(renamed -> editor.replace(line, NoteLines.of(List.of(renamed)))));
    }
    NoteLines.append(editor, model, address, Namesakes.formerly(address.name()));
    changes.accept(
        "renamed, as it is in another namespace than the new workload",
        address.name() + " to " + name);
  }

  /** It keeps the clauses that its user has given it, and moves to the file of these manifests. */
  private void bringIn(ModelEditor editor, Component own, ImportNotes notes, Workload workload) {
    Span extent = MentionFinder.extent(own);
    String text =
        model
            .text()
            .substring(extent.offset(), extent.end())
            .replaceFirst("^" + Kind.EXTERNAL.keyword(), Kind.SERVICE.keyword())
            .replaceAll("\\R", "\n");
    if (ownership.isAtHome(own)) {
      editor.replace(extent, text);
    } else {
      NoteLines.remove(editor, model, notes);
      editor.delete(extent);
      ImportNote head = new ImportNote(ImportNote.ADDRESS + " " + Names.write(workload.name()), "");
      editor
          .declareIn(ownership.homeOf(workload.place()))
          .declare(Kind.SERVICE, "\n" + NoteLines.of(List.of(head)) + "\n" + text);
    }
    changes.accept("no longer only an address", own.getName());
  }
}
