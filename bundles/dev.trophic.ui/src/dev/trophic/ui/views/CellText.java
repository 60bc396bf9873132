package dev.trophic.ui.views;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Control;

/** Wraps the text of a cell in a table or a tree. */
public final class CellText {
  /** Only GTK lets one row grow. Other systems show a clipped cell in a tool tip. */
  static final boolean WRAPS = Util.isGtk();

  private CellText() {}

  /** The text with line breaks that keep it within some pixels. */
  public static String wrapped(String text, Control owner, int width) {
    if (!WRAPS || width <= 0) {
      return text;
    }
    TextLayout layout = new TextLayout(owner.getDisplay());
    layout.setFont(owner.getFont());
    layout.setWidth(width);
    layout.setText(text);
    int[] starts = layout.getLineOffsets();
    layout.dispose();
    return IntStream.range(1, starts.length)
        .mapToObj(line -> text.substring(starts[line - 1], starts[line]).stripTrailing())
        .collect(Collectors.joining("\n"));
  }
}
