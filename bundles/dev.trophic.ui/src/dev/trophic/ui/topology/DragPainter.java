package dev.trophic.ui.topology;

import dev.trophic.report.picture.Area;
import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.Palette;
import dev.trophic.report.picture.Point;
import dev.trophic.report.picture.Surface;
import dev.trophic.report.picture.TextWidth;
import dev.trophic.report.picture.TopologyOutline;
import dev.trophic.report.picture.TopologyPainter;
import java.util.List;
import java.util.Optional;

/** Draws over a picture what the pointer can do, and what it is doing. */
final class DragPainter {
  private static final double HANDLE = 7;
  private static final double RADIUS = 4;
  private static final int NAME_SIZE = 12;

  private final Surface surface;
  private final Palette palette;

  DragPainter(Surface surface, Palette palette) {
    this.surface = surface;
    this.palette = palette;
  }

  /** The disc at the edge of a box from which a need is drawn, if the box has one. */
  static Optional<Area> handle(Box box) {
    return box.member().isDeclared() && !box.member().kind().isInfrastructure()
        ? Optional.of(new Area(box.area().right(), box.head().centre().y(), 0, 0).grown(HANDLE))
        : Optional.empty();
  }

  void drawHandle(Area disc) {
    Point centre = disc.centre();
    surface.fill(disc, HANDLE, palette.accent());
    surface.polygon(
        List.of(
            new Point(centre.x() - 2, centre.y() - 4),
            new Point(centre.x() + 4, centre.y()),
            new Point(centre.x() - 2, centre.y() + 4)),
        palette.ground());
  }

  void drawTarget(Box target, boolean refused) {
    surface.outline(
        target.area().grown(1),
        RADIUS,
        Surface.Pen.solid(refused ? palette.alarm() : palette.accent(), 3));
  }

  void drawCandidate(Box host) {
    surface.outline(host.area(), RADIUS, new Surface.Pen(palette.accent(), 1.5, true));
  }

  void draw(Drag drag, Point pointer, boolean refused) {
    int colour = refused ? palette.alarm() : palette.accent();
    if (!drag.moves()) {
      Area from = drag.source().head();
      Point start =
          new Point(
              Math.max(from.x(), Math.min(from.right(), pointer.x())),
              Math.max(from.y(), Math.min(from.bottom(), pointer.y())));
      new TopologyPainter(surface, palette)
          .arrow(
              List.of(start, pointer), TopologyOutline.Need.valueOf(drag.kind().name()), colour, 2);
      return;
    }

    String name = TextWidth.shortened(drag.source().name());
    Area ghost =
        new Area(pointer.x() + 10, pointer.y() + 10, TextWidth.of(name, NAME_SIZE, true) + 16, 24);
    surface.fill(ghost, RADIUS, colour);
    surface.text(
        name,
        ghost.centre(),
        new Surface.Lettering(NAME_SIZE, true, palette.ground(), Surface.Anchor.MIDDLE));
  }
}
