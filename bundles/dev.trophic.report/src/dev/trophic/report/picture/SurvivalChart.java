package dev.trophic.report.picture;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.report.Figures;
import java.util.List;
import java.util.stream.IntStream;

/** The share of the observed weight that is up, against the number of failures. */
public final class SurvivalChart {
  private static final int SIZE = 10;
  private static final int MOST_POINTS = 400;
  private static final int MOST_DOTS = 24;

  private final Surface surface;
  private final Palette palette;
  private final Area plot;
  private final int steps;

  private SurvivalChart(Surface surface, Palette palette, Area area, int steps) {
    this.surface = surface;
    this.palette = palette;
    this.steps = steps;
    plot = new Area(area.x() + 40, area.y() + 24, area.width() - 56, area.height() - 56);
  }

  /** Draws a curve up to where it no longer changes. */
  public static void draw(List<Double> curve, Surface surface, Area area, Palette palette) {
    SurvivalChart chart = new SurvivalChart(surface, palette, area, Figures.lastChange(curve));
    chart.label(
        "Survival: observed weight up",
        new Point(area.x() + 4, area.y() + 9),
        Surface.Anchor.START);
    chart.axes();
    chart.curve(curve);
  }

  private void axes() {
    for (int percent = 0; percent <= 100; percent += plot.height() < 90 ? 50 : 25) {
      double y = at(0, percent / 100.0).y();
      surface.line(
          List.of(new Point(plot.x(), y), new Point(plot.right(), y)),
          Surface.Pen.solid(palette.shade(percent == 0 ? 0.5 : 0.12), 1));
      label(percent + "%", new Point(plot.x() - 6, y), Surface.Anchor.END);
    }
    int stride = stride(steps / Math.max(1, plot.width() / 44));
    for (int step = 0; step <= steps; step += stride) {
      label(
          Phrases.number(step),
          new Point(at(step, 0).x(), plot.bottom() + 11),
          Surface.Anchor.MIDDLE);
    }
    label("failures", new Point(plot.centre().x(), plot.bottom() + 24), Surface.Anchor.MIDDLE);
  }

  private void curve(List<Double> curve) {
    int count = Math.min(steps, MOST_POINTS);
    List<Point> points =
        IntStream.rangeClosed(0, count)
            .map(i -> (int) ((long) i * steps / count))
            .mapToObj(step -> at(step, curve.get(step)))
            .toList();
    surface.line(points, Surface.Pen.solid(palette.accent(), 2));
    if (count <= MOST_DOTS) {
      points.forEach(
          point ->
              surface.fill(new Area(point.x(), point.y(), 0, 0).grown(3), 3, palette.accent()));
    }
  }

  /** The least of 1, 2, 5, 10, 20 and so on that is enough. */
  private static int stride(double least) {
    int power = (int) Math.pow(10, Math.floor(Math.log10(Math.max(1, least))));
    return IntStream.of(1, 2, 5, 10)
        .map(factor -> factor * power)
        .filter(stride -> stride >= least)
        .findFirst()
        .orElseThrow();
  }

  private Point at(int step, double share) {
    return new Point(plot.x() + plot.width() * step / steps, plot.bottom() - plot.height() * share);
  }

  private void label(String text, Point at, Surface.Anchor anchor) {
    surface.text(text, at, new Surface.Lettering(SIZE, false, palette.faint(), anchor));
  }
}
