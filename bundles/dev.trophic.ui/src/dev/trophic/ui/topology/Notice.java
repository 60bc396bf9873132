package dev.trophic.ui.topology;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.report.picture.Point;
import dev.trophic.ui.views.GcSurface;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.FillLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A message that lies over the edge of a picture, so that the picture does not shift for it. */
final class Notice {
  private static final int MARGIN = 6;

  private final Canvas canvas;
  private final Composite strip;
  private final Label label;
  private boolean atTop = true;

  Notice(Canvas canvas) {
    this.canvas = canvas;
    strip = new Composite(canvas, SWT.NO_FOCUS);
    FillLayoutFactory.fillDefaults().margins(MARGIN, MARGIN).applyTo(strip);
    label = new Label(strip, SWT.WRAP);
    label.addListener(SWT.MouseDown, event -> hide());
    canvas.addListener(SWT.Resize, event -> place());
    hide();
  }

  void say(String text) {
    show(text, GcSurface.palette(canvas).accent());
  }

  void refuse(String text) {
    show(text, GcSurface.palette(canvas).alarm());
  }

  void hide() {
    strip.setVisible(false);
  }

  /** Goes to the other edge from a pixel. */
  void avoid(Point pixel) {
    boolean top = pixel.y() > canvas.getClientArea().height / 2.0;
    if (top != atTop) {
      atTop = top;
      place();
    }
  }

  private void show(String text, int colour) {
    label.setText(LegacyActionTools.escapeMnemonics(Phrases.printable(text)));
    strip.setBackground(GcSurface.colour(colour));
    label.setBackground(GcSurface.colour(colour));
    label.setForeground(GcSurface.colour(GcSurface.palette(canvas).ground()));
    place();
    strip.setVisible(true);
  }

  private void place() {
    Rectangle room = canvas.getClientArea();
    int height =
        label.computeSize(Math.max(1, room.width - 2 * MARGIN), SWT.DEFAULT).y + 2 * MARGIN;
    strip.setBounds(0, atTop ? 0 : room.height - height, room.width, height);
  }
}
