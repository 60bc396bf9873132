package dev.trophic.ui.topology;

import org.eclipse.swt.SWT;
import dev.trophic.report.picture.Point;
import java.util.function.Predicate;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Text;

/** A field over a box, for its new name. Enter or leaving it renames, and Esc does not. */
final class NameField {
  private static final int WIDTH = 180;

  private final Canvas canvas;
  private final Text text;
  private final String old;
  private final Predicate<String> rename;
  private boolean busy;

  private NameField(Canvas canvas, String old, Predicate<String> rename) {
    this.canvas = canvas;
    this.old = old;
    this.rename = rename;
    text = new Text(canvas, SWT.BORDER);
  }

  /**
   * Opens the field at a pixel.
   *
   * @param rename returns whether it took the name
   */
  static void open(
      Canvas canvas, Point corner, String old, Predicate<String> rename, Runnable cancelled) {
    NameField field = new NameField(canvas, old, rename);
    Text text = field.text;
    Rectangle room = canvas.getClientArea();
    int height = text.computeSize(WIDTH, SWT.DEFAULT).y;
    text.setBounds(
        (int) Math.max(0, Math.min(corner.x(), room.width - WIDTH)),
        (int) Math.max(0, Math.min(corner.y(), room.height - height)),
        WIDTH,
        height);
    text.setText(old);
    text.selectAll();
    text.setFocus();
    text.addListener(SWT.DefaultSelection, event -> field.commit(true));
    // Not at once, since a widget must outlive the event that takes its focus.
    text.addListener(
        SWT.FocusOut, event -> canvas.getDisplay().asyncExec(() -> field.commit(false)));
    text.addListener(
        SWT.KeyDown,
        event -> {
          if (event.character == SWT.ESC) {
            cancelled.run();
            field.close();
          }
        });
  }

  private void commit(boolean mayRetry) {
    if (busy || text.isDisposed()) {
      return;
    }
    busy = true;
    String typed = text.getText().strip();
    boolean done = typed.equals(old) || rename.test(typed);
    busy = false;
    if (done || !mayRetry) {
      close();
    }
  }

  private void close() {
    if (!text.isDisposed() && text.isFocusControl()) {
      canvas.forceFocus();
    }
    text.dispose();
  }
}
