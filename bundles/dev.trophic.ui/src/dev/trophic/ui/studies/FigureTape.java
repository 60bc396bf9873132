package dev.trophic.ui.studies;

import dev.trophic.report.picture.Area;
import dev.trophic.report.picture.Palette;
import dev.trophic.report.picture.Point;
import dev.trophic.report.picture.ReportFigure;
import dev.trophic.report.picture.Surface;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.ui.IMemento;

/** Writes what a figure draws into a memento, in both palettes, and draws it again from there. */
final class FigureTape implements Surface {
  private final IMemento tape;

  private FigureTape(IMemento tape) {
    this.tape = tape;
  }

  static void save(ReportFigure figure, IMemento memento) {
    Area size = figure.size();
    put(memento, size.x(), size.y(), size.width(), size.height()).putString("text", figure.title());
    for (Palette palette : List.of(Palette.LIGHT, Palette.DARK)) {
      figure.painter().draw(new FigureTape(memento.createChild(name(palette))), size, palette);
    }
  }

  static ReportFigure restore(IMemento memento) {
    return new ReportFigure(
        memento.getString("text"),
        area(numbers(memento)),
        (surface, area, palette) ->
            List.of(memento.getChild(name(palette)).getChildren())
                .forEach(step -> play(step, surface)));
  }

  private static String name(Palette palette) {
    return Palette.DARK.equals(palette) ? "dark" : "light";
  }

  private static void play(IMemento step, Surface surface) {
    double[] at = numbers(step);
    int colour = step.getInteger("colour");
    switch (step.getType()) {
      case "fill" -> surface.fill(area(at), at[4], colour);
      case "outline" -> surface.outline(area(at), at[4], pen(step));
      case "line" -> surface.line(points(at), pen(step));
      case "polygon" -> surface.polygon(points(at), colour);
      default ->
          surface.text(
              step.getString("text"),
              points(at).get(0),
              new Lettering(
                  step.getInteger("size"),
                  step.getBoolean("bold"),
                  colour,
                  Anchor.valueOf(step.getString("anchor"))));
    }
  }

  @Override
  public void fill(Area area, double radius, int colour) {
    step("fill", colour, area.x(), area.y(), area.width(), area.height(), radius);
  }

  @Override
  public void outline(Area area, double radius, Pen pen) {
    put(
        step("outline", pen.colour(), area.x(), area.y(), area.width(), area.height(), radius),
        pen);
  }

  @Override
  public void line(List<Point> points, Pen pen) {
    put(step("line", pen.colour(), numbers(points)), pen);
  }

  @Override
  public void polygon(List<Point> points, int colour) {
    step("polygon", colour, numbers(points));
  }

  @Override
  public void text(String text, Point at, Lettering lettering) {
    IMemento step = step("text", lettering.colour(), at.x(), at.y());
    step.putString("text", text);
    step.putInteger("size", lettering.size());
    step.putBoolean("bold", lettering.bold());
    step.putString("anchor", lettering.anchor().name());
  }

  private IMemento step(String kind, int colour, double... numbers) {
    IMemento step = put(tape.createChild(kind), numbers);
    step.putInteger("colour", colour);
    return step;
  }

  private static IMemento put(IMemento memento, double... numbers) {
    memento.putString(
        "at", DoubleStream.of(numbers).mapToObj(String::valueOf).collect(Collectors.joining(" ")));
    return memento;
  }

  private static void put(IMemento step, Pen pen) {
    step.putString("width", String.valueOf(pen.width()));
    step.putBoolean("dashed", pen.dashed());
  }

  private static Pen pen(IMemento step) {
    return new Pen(
        step.getInteger("colour"),
        Double.parseDouble(step.getString("width")),
        step.getBoolean("dashed"));
  }

  private static double[] numbers(IMemento memento) {
    return Stream.of(memento.getString("at").split(" "))
        .filter(each -> !each.isEmpty())
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  private static double[] numbers(List<Point> points) {
    return points.stream()
        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
        .toArray();
  }

  private static Area area(double[] at) {
    return new Area(at[0], at[1], at[2], at[3]);
  }

  private static List<Point> points(double[] at) {
    return IntStream.range(0, at.length / 2)
        .mapToObj(index -> new Point(at[2 * index], at[2 * index + 1]))
        .toList();
  }
}
