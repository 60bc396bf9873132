package dev.trophic.report.picture;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A topology that is laid out.
 *
 * @param boxes each before those inside it
 * @param arrows the needs
 * @param gates through which the arrows of formulas pass
 * @param titles of the bands, by where they begin
 * @param journeys the names of all, whether they have a box or not
 * @param width of it all
 * @param height of it all
 */
public record Picture(
    List<Box> boxes,
    List<Arrow> arrows,
    Map<Gate, Area> gates,
    Map<String, Point> titles,
    List<String> journeys,
    double width,
    double height) {
  public static final Picture EMPTY =
      new Picture(List.of(), List.of(), Map.of(), Map.of(), List.of(), 1, 1);

  /** A need, and its way from box to box. */
  public record Arrow(TopologyOutline.Link link, List<Point> route) {
    private double distance(Point point) {
      return IntStream.range(1, route.size())
          .mapToDouble(index -> point.distance(route.get(index - 1), route.get(index)))
          .min()
          .orElseThrow();
    }
  }

  /** The nearest arrow within reach of a point. */
  public Optional<Arrow> arrowAt(Point point, double reach) {
    return arrows.stream()
        .filter(arrow -> arrow.distance(point) <= reach)
        .min(Comparator.comparingDouble(arrow -> arrow.distance(point)));
  }

  /** The innermost box at a point. */
  public Optional<Box> boxAt(Point point) {
    return boxes.stream().filter(box -> box.area().contains(point)).reduce((outer, inner) -> inner);
  }

  /** The boxes of a declaration and its replicas. */
  public List<Box> boxesOf(String declaration) {
    return boxes.stream()
        .filter(
            box -> box.role() != Box.Role.MORE && box.member().declaration().equals(declaration))
        .toList();
  }
}
