package dev.trophic.ui.editor;

import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/**
 * The box of a hover. On a marker, the editor moves its contents and those of the marker's hover
 * into a third box, which passes no limits on, and takes its size from the emptied two. This mends
 * both.
 */
final class HoverBox extends DefaultInformationControl {
  private static final int COLUMNS = 90;
  private static final int ROWS = 24;

  private final Control contents = getShell().getChildren()[0];

  HoverBox(Shell parent) {
    super(parent, false);
    Point limits = computeSizeConstraints(COLUMNS, ROWS);
    setSizeConstraints(limits.x, limits.y);
  }

  @Override
  public Point computeSizeHint() {
    Shell shared = contents.getShell();
    if (shared != getShell()) {
      wrapLabels(contents.getParent());
      shared.addListener(SWT.Show, event -> shrink(shared));
    }
    return super.computeSizeHint();
  }

  /** The edge that is next to the pointer stays there. */
  private static void shrink(Shell box) {
    Rectangle old = box.getBounds();
    box.layout(true, true);
    Point size = box.computeSize(SWT.DEFAULT, SWT.DEFAULT, true);
    boolean above = old.y + old.height <= box.getDisplay().getCursorLocation().y;
    box.setBounds(old.x, above ? old.y + old.height - size.y : old.y, size.x, size.y);
  }

  /** The marker's hover has its message in a label that would run off the screen. */
  private static void wrapLabels(Composite parent) {
    for (Control child : parent.getChildren()) {
      if (child instanceof Composite inner) {
        wrapLabels(inner);
      } else if (child instanceof Label label && !label.getText().isEmpty()) {
        label.setText(label.getText().replaceAll("(.{" + COLUMNS + ",}?) ", "$1\n"));
      }
    }
  }
}
