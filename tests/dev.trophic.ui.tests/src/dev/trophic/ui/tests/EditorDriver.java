package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.model.diagnostics.Span;
import dev.trophic.ui.editor.LineFigures;
import dev.trophic.ui.live.OpenModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IEditorPart;

/** An open editor, worked as its user would. */
final class EditorDriver {
  final OpenModel model;
  final ProjectionViewer viewer;

  EditorDriver(IEditorPart part) {
    model = OpenModel.of(part).orElseThrow();
    viewer = (ProjectionViewer) part.getAdapter(ITextViewer.class);
    Ui.settle();
  }

  String text() {
    return viewer.getDocument().get();
  }

  int offset(String excerpt) {
    assertTrue(text().contains(excerpt), () -> "'" + excerpt + "' is not in:\n" + text());
    return text().indexOf(excerpt);
  }

  /** Puts the caret where the excerpt has a bar. */
  EditorDriver at(String excerpt) {
    model.activate();
    model.reveal(new Span(offset(excerpt.replace("|", "")) + excerpt.indexOf('|'), 0));
    return this;
  }

  /** Changes the text, and returns before anything has been analysed. */
  void type(String old, String next) {
    try {
      viewer.getDocument().replace(offset(old), old.length(), next);
    } catch (BadLocationException impossible) {
      throw new AssertionError(impossible);
    }
  }

  void change(String old, String next) {
    type(old, next);
    Ui.settle();
  }

  void run(String command) {
    model.activate();
    Ui.run(command);
  }

  /** The line of the selection, with bars around that. */
  String selected() {
    Span span = model.selection();
    String marked =
        new StringBuilder(text()).insert(span.end(), '|').insert(span.offset(), '|').toString();
    return marked.lines().filter(line -> line.contains("|")).findFirst().orElseThrow();
  }

  /** Opens content assist or quick fix, and returns the list once that is filled. */
  Table proposals(int operation) {
    viewer.doOperation(operation);
    Supplier<Optional<Table>> list =
        () ->
            Stream.of(viewer.getTextWidget().getShell().getShells())
                .filter(Shell::isVisible)
                .flatMap(shell -> Ui.all(shell, Table.class).stream())
                .filter(
                    table ->
                        table.getItemCount() > 0
                            && !table.getItem(0).getText().startsWith("Computing"))
                .findFirst();
    Ui.waitFor("the proposals", () -> list.get().isPresent());
    return list.get().orElseThrow();
  }

  void choose(Table proposals, String beginning) {
    List<String> labels = Ui.column(proposals, 0);
    int row =
        IntStream.range(0, labels.size())
            .filter(index -> labels.get(index).startsWith(beginning))
            .findFirst()
            .orElseThrow(() -> new AssertionError("no '" + beginning + "' among " + labels));
    Ui.click(proposals, row, SWT.DefaultSelection);
    Ui.settle();
  }

  void fix(String beginning) {
    choose(proposals(ISourceViewer.QUICK_ASSIST), beginning);
  }

  List<Position> annotations(String type) {
    IAnnotationModel all = viewer.getAnnotationModel();
    List<Position> found = new ArrayList<>();
    all.getAnnotationIterator()
        .forEachRemaining(
            annotation -> {
              if (annotation.getType().equals(type)) {
                found.add(all.getPosition(annotation));
              }
            });
    found.sort(Comparator.comparingInt(Position::getOffset));
    return found;
  }

  /** The figures that are painted after the line of an excerpt. */
  String figures(String excerpt) {
    return LineFigures.at(
        viewer,
        (int) text().substring(0, offset(excerpt)).chars().filter(each -> each == '\n').count());
  }

  /** Presses a key as the user does, so that the display's filters hear of it. */
  void press(char character) {
    Event key = new Event();
    key.character = character;
    key.keyCode = character;
    viewer.getTextWidget().notifyListeners(SWT.KeyDown, key);
  }
}
