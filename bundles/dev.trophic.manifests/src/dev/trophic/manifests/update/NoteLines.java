package dev.trophic.manifests.update;

import com.google.common.collect.Iterables;
import dev.trophic.language.edit.Lines;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.ImportNotes;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Span;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines of text that notes take up. */
final class NoteLines {
  private NoteLines() {}

  /** With no line break at the end. */
  static String of(List<ImportNote> notes) {
    return notes.stream().map(note -> "// " + note).collect(Collectors.joining("\n"));
  }

  /** A note with the break after it, or with the space before a comment that the user has added. */
  static Span withBreak(Document document, Span line) {
    String text = document.text();
    int length = text.startsWith("\r\n", line.end()) ? 2 : 1;
    return Span.between(line.offset(), Math.min(text.length(), line.end() + length));
  }

  /** Adds a note below the others of a declaration. */
  static void append(ModelEditor editor, Document document, ImportNotes notes, ImportNote note) {
    int end = new Lines(document.text()).end(Iterables.getLast(notes.lines().keySet()).offset());
    editor.replace(new Span(end, 0), "\n" + of(List.of(note)));
  }

  /** Removes the notes of a declaration, and an empty line above them. */
  static void remove(ModelEditor editor, Document document, ImportNotes notes) {
    notes.lines().keySet().forEach(line -> editor.replace(withBreak(document, line), ""));
    Stream.of("\r\n", "\n")
        .filter(end -> document.text().startsWith(end + end, notes.start() - 2 * end.length()))
        .findFirst()
        .ifPresent(end -> editor.replace(new Span(notes.start() - end.length(), end.length()), ""));
  }
}
