package dev.trophic.ui.topology;

import dev.trophic.report.picture.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.actions.ActionFactory;

/** A field over a box, for its new name. Enter or leaving it renames, and Esc does not. */
final class NameField {
  private static final int WIDTH = 180;

  private final Canvas canvas;
  private final Text text;
  private final String old;
  private final Predicate<String> rename;
  private Runnable giveKeysBack = () -> {};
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
      Canvas canvas,
      IActionBars bars,
      Point corner,
      String old,
      Predicate<String> rename,
      Runnable cancelled) {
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
    field.takeKeys(bars);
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

  /** While the field is open, these keys are for its text, and not for the view. */
  private void takeKeys(IActionBars bars) {
    Map<String, @Nullable IAction> before = new HashMap<>();
    for (ActionFactory command :
        List.of(
            ActionFactory.UNDO, ActionFactory.REDO, ActionFactory.COPY, ActionFactory.SELECT_ALL)) {
      before.put(command.getId(), bars.getGlobalActionHandler(command.getId()));
      bars.setGlobalActionHandler(command.getId(), null);
    }
    bars.updateActionBars();
    giveKeysBack =
        () -> {
          before.forEach(bars::setGlobalActionHandler);
          bars.updateActionBars();
        };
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
    if (!text.isDisposed()) {
      if (text.isFocusControl()) {
        canvas.forceFocus();
      }
      text.dispose();
      giveKeysBack.run();
    }
  }
}
