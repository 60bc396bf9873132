package dev.trophic.ui.topology;

import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.Picture;
import dev.trophic.report.picture.Point;
import dev.trophic.report.picture.TopologyOutline;
import java.util.Optional;

/**
 * The box or the arrow that is selected.
 *
 * @param declaration the name of that of the box, or empty
 */
record TopologySelection(String declaration, Optional<TopologyOutline.Link> need) {
  static final TopologySelection NONE = of("");

  static TopologySelection of(String declaration) {
    return new TopologySelection(declaration, Optional.empty());
  }

  /** What lies at a point. An arrow goes before the inside of a host that it crosses. */
  static TopologySelection at(Picture picture, Point point, double reach) {
    Optional<Box> box = picture.boxAt(point);
    Optional<Picture.Arrow> arrow =
        picture
            .arrowAt(point, reach)
            .filter(any -> box.filter(found -> found.head().contains(point)).isEmpty());
    return arrow.isPresent()
        ? new TopologySelection("", arrow.map(Picture.Arrow::link))
        : of(box.map(found -> found.member().declaration()).orElse(""));
  }

  /** Whether it is this arrow, or a box at one of its ends. */
  boolean has(TopologyOutline.Link link) {
    return link.touches(declaration) || need.filter(link::equals).isPresent();
  }

  /** Nothing, unless a picture shows this, so that no key acts on what the user cannot see. */
  TopologySelection within(Picture picture) {
    return picture.boxesOf(declaration).stream().anyMatch(box -> box.member().isDeclared())
            || picture.arrows().stream().anyMatch(arrow -> has(arrow.link()))
        ? this
        : NONE;
  }
}
