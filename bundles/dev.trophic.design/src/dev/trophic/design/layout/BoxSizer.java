package dev.trophic.design.layout;

import dev.trophic.design.figures.BoxLabels;
import dev.trophic.design.figures.LevelOfDetail;
import dev.trophic.model.Deployment;
import dev.trophic.report.picture.TextWidth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.elk.core.math.ElkRectangle;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.emf.ecore.EObject;

/** Keeps boxes large enough for their labels and tenants. Left to Sirius, empty ones are huge. */
public final class BoxSizer {
  private static final int FONT = 12;
  private static final int LINE = 15;
  private static final int MARGIN = 16;

  /** For the icon, the badges and a figure, which comes and goes. */
  private static final int BESIDE_NAME = 72;

  /** With less room around its tenants, a host gets scroll bars. */
  private static final int BORDERS = 14;

  /** Boxes are wide, so this many rows of new ones for each column come near a square. */
  private static final double ROWS_PER_COLUMN = 4;

  private BoxSizer() {}

  /** Places new boxes, grows hosts around their tenants, and pushes down what is in the way. */
  public static void fit(EObject representation) {
    NotationView.of(representation)
        .ifPresent(diagram -> fit(diagram.boxes(), DiagramLayout.ORIGIN, 0));
  }

  /** Takes all size from a box and its hosts, so that {@link #fit} gives them what they need. */
  public static void shrink(EObject representation, EObject subject) {
    NotationView.of(representation).ifPresent(diagram -> shrink(diagram.boxes(), subject));
  }

  private static boolean shrink(List<NotationView> boxes, EObject subject) {
    Optional<NotationView> found =
        boxes.stream()
            .filter(box -> box.subject() == subject || shrink(box.boxes(), subject))
            .findFirst();
    found.ifPresent(box -> box.resize(1, 1));
    return found.isPresent();
  }

  /** The GMF diagram behind a Sirius diagram. A table has none. */
  public static Optional<EObject> notation(EObject representation) {
    return NotationView.of(representation).map(NotationView::notation);
  }

  /** The size of a box that holds nothing but its label. */
  static KVector ofLabel(NotationView box) {
    List<String> lines =
        BoxLabels.largest(box.subject(), LevelOfDetail.of(box.notation())).lines().toList();
    double width =
        lines.stream().mapToDouble(line -> TextWidth.of(line, FONT, false)).max().orElse(0);
    return new KVector(Math.ceil(width) + BESIDE_NAME, MARGIN + LINE * lines.size());
  }

  static boolean isSummary(NotationView box) {
    return box.subject() instanceof Deployment;
  }

  /**
   * Fits the boxes of one host, and returns where they end.
   *
   * @param first where the rows of new boxes begin
   * @param top what lies above this would cover the host's name
   */
  private static KVector fit(List<NotationView> siblings, KVector first, double top) {
    List<NotationView> ordered =
        siblings.stream()
            .filter(box -> !isSummary(box) && box.subject().eResource() != null)
            .sorted(
                Comparator.comparing(NotationView::isUnplaced).thenComparing(box -> box.corner().y))
            .toList();
    long perRow =
        Math.round(
            Math.sqrt(ordered.stream().filter(NotationView::isUnplaced).count() / ROWS_PER_COLUMN));
    List<ElkRectangle> taken = new ArrayList<>();
    KVector end = new KVector();
    KVector next = first.clone();
    int placed = 0;
    for (NotationView box : ordered) {
      boolean isNew = box.isUnplaced();
      KVector corner = isNew ? next : box.corner();
      KVector size = grow(box);
      ElkRectangle area =
          new ElkRectangle(Math.max(0, corner.x), Math.max(top, corner.y), size.x, size.y);
      makeWay(area, taken);
      box.move(area.x, area.y);
      taken.add(area);
      end.set(Math.max(end.x, area.getMaxX()), Math.max(end.y, area.getMaxY()));
      if (isNew) {
        placed++;
        next.set(
            perRow > 1 && placed % perRow != 0 ? area.getMaxX() + DiagramLayout.GAP : first.x,
            area.y);
      }
    }
    return end;
  }

  private static KVector grow(NotationView box) {
    KVector label = ofLabel(box);
    KVector first = new KVector(NotationView.INSET, label.y - NotationView.INSET);
    KVector tenants = fit(box.boxes(), first, first.y);
    box.resize(
        Math.max(box.size().x, Math.max(label.x, tenants.x + BORDERS)),
        Math.max(box.size().y, Math.max(label.y, tenants.y + BORDERS)));
    return box.size();
  }

  private static void makeWay(ElkRectangle area, List<ElkRectangle> taken) {
    taken.sort(Comparator.comparingDouble(other -> other.y));
    for (ElkRectangle other : taken) {
      if (area.intersects(other)) {
        area.y = other.getMaxY() + DiagramLayout.GAP;
      }
    }
  }
}
