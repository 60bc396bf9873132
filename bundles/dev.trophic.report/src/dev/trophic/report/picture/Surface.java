package dev.trophic.report.picture;

import java.util.List;

/** Something to draw on. Colours are {@code 0xRRGGBB}. */
public interface Surface {
  /** How a line is drawn. */
  record Pen(int colour, double width, boolean dashed) {
    public static Pen solid(int colour, double width) {
      return new Pen(colour, width, false);
    }
  }

  /** The place of a text that lies at the given point. Vertically, it is always the middle. */
  enum Anchor {
    START,
    MIDDLE,
    END
  }

  /** How a text is drawn. The size is that of an em. */
  record Lettering(int size, boolean bold, int colour, Anchor anchor) {}

  void fill(Area area, double radius, int colour);

  void outline(Area area, double radius, Pen pen);

  void line(List<Point> points, Pen pen);

  void polygon(List<Point> points, int colour);

  void text(String text, Point at, Lettering lettering);
}
