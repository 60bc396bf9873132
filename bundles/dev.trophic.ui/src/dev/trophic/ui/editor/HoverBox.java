package dev.trophic.ui.editor;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/**
 * The box of a hover. On a marker, the editor moves its contents and those of the marker's hover
 * into a third box, whose size it then asks of the emptied two. So this one measures wherever they
 * are.
 */
final class HoverBox extends DefaultInformationControl {
  private static final int WIDTH_CHARACTERS = 90;

  private final Control contents = getShell().getChildren()[0];

  HoverBox(Shell parent) {
    super(parent, false);
  }

  private boolean isMoved() {
    return contents.getShell() != getShell();
  }

  @Override
  public Point computeSizeHint() {
    if (!isMoved()) {
      return super.computeSizeHint();
    }
    int width = computeSizeConstraints(WIDTH_CHARACTERS, 1).x;
    wrapLabels(contents.getParent());
    GridDataFactory.fillDefaults().grab(true, false).hint(width, SWT.DEFAULT).applyTo(contents);
    contents.getShell().layout(true, true);
    return contents.getShell().computeSize(SWT.DEFAULT, SWT.DEFAULT, true);
  }

  /** The marker's hover has its message in a label that would run off the screen. */
  private static void wrapLabels(Composite parent) {
    for (Control child : parent.getChildren()) {
      if (child instanceof Composite inner) {
        wrapLabels(inner);
      } else if (child instanceof Label label && !label.getText().isEmpty()) {
        label.setText(
            label.getText().replaceAll("(.{" + (WIDTH_CHARACTERS - 15) + ",}?) ", "$1\n"));
      }
    }
  }
}
