package dev.trophic.report.picture;

/** A place in a picture. */
public record Point(double x, double y) {
  public double distance(Point other) {
    return Math.hypot(x - other.x, y - other.y);
  }

  /** To the nearest point of the line between two others. */
  double distance(Point start, Point end) {
    double across = end.x - start.x;
    double down = end.y - start.y;
    double square = across * across + down * down;
    double share =
        square == 0
            ? 0
            : Math.max(0, Math.min(1, ((x - start.x) * across + (y - start.y) * down) / square));
    return distance(new Point(start.x + share * across, start.y + share * down));
  }
}
