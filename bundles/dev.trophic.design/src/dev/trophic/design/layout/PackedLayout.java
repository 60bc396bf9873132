package dev.trophic.design.layout;

import static dev.trophic.design.layout.DiagramLayout.GAP;
import static dev.trophic.design.layout.DiagramLayout.ORIGIN;

import dev.trophic.model.DerivedPart;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.eclipse.elk.core.math.KVector;

/**
 * The layout that ignores arrows, and fits as much as it can on a screen. Journeys come first, then
 * hosts, side by side as far as that saves height, and then all other boxes.
 */
final class PackedLayout {
  /** What a maximised editor has on a small screen. */
  private static final double WIDTH = 1360;

  private static final double BETWEEN_BOXES = 6;
  private static final int MOST_SIDE_BY_SIDE = 6;

  /** A box of some size, with where its tenants are inside it. */
  private record Packed(NotationView box, KVector size, Rows tenants) {}

  /** Boxes in rows, and the size that they cover. */
  private record Rows(Map<Packed, KVector> corners, KVector size) {}

  private final Map<NotationView, KVector> labels = new HashMap<>();
  private final Map<NotationView, List<NotationView>> tenants = new HashMap<>();

  static void apply(List<NotationView> outermost) {
    new PackedLayout()
        .lowest(outermost, WIDTH)
        .corners()
        .forEach(
            (packed, corner) -> {
              packed.box().move(ORIGIN.x + corner.x, ORIGIN.y + corner.y);
              fill(packed);
            });
  }

  private static void fill(Packed host) {
    host.box().resize(host.size().x, host.size().y);
    double top = BoxSizer.ofLabel(host.box()).y;
    host.tenants()
        .corners()
        .forEach(
            (packed, corner) -> {
              packed.box().moveInside(corner.clone().add(GAP, top));
              fill(packed);
            });
  }

  /** Tries each number of hosts in a row, and takes the lowest result that is not too wide. */
  private Rows lowest(List<NotationView> boxes, double width) {
    long hosts = boxes.stream().filter(this::isHost).count();
    return LongStream.rangeClosed(1, Math.max(1, Math.min(hosts, MOST_SIDE_BY_SIDE)))
        .mapToObj(count -> rows(boxes, width, (width + BETWEEN_BOXES) / count - BETWEEN_BOXES))
        .min(
            Comparator.<Rows>comparingDouble(rows -> Math.max(width, rows.size().x))
                .thenComparingDouble(rows -> rows.size().y))
        .orElseThrow();
  }

  private Rows rows(List<NotationView> boxes, double width, double hostWidth) {
    Rows rows = new Rows(new IdentityHashMap<>(), new KVector());
    KVector next = new KVector();
    int group = 0;
    for (NotationView box : boxes.stream().sorted(Comparator.comparingInt(this::group)).toList()) {
      Packed packed = pack(box, hostWidth);
      if (next.x > 0 && (group != group(box) || next.x + packed.size().x > width)) {
        next.set(0, rows.size().y + BETWEEN_BOXES);
      }
      group = group(box);
      rows.corners().put(packed, next.clone());
      KVector end = next.clone().add(packed.size());
      rows.size().set(Math.max(rows.size().x, end.x), Math.max(rows.size().y, end.y));
      next.x = end.x + BETWEEN_BOXES;
    }
    return rows;
  }

  private Packed pack(NotationView box, double width) {
    KVector label = labels.computeIfAbsent(box, BoxSizer::ofLabel);
    if (!isHost(box)) {
      return new Packed(box, label, new Rows(Map.of(), new KVector()));
    }
    Rows inside = lowest(tenants(box), width - 2 * GAP);
    KVector size =
        new KVector(Math.max(label.x, inside.size().x + 2 * GAP), label.y + inside.size().y + GAP);
    return new Packed(box, size, inside);
  }

  private int group(NotationView box) {
    return box.subject() instanceof DerivedPart ? 0 : isHost(box) ? 1 : 2;
  }

  private boolean isHost(NotationView box) {
    return !tenants(box).isEmpty();
  }

  private List<NotationView> tenants(NotationView box) {
    return tenants.computeIfAbsent(box, NotationView::boxes);
  }
}
