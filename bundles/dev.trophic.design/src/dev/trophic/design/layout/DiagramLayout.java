package dev.trophic.design.layout;

import dev.trophic.design.figures.LevelOfDetail;
import dev.trophic.model.Replica;
import java.util.List;
import java.util.Optional;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.emf.ecore.EObject;

/**
 * Lays a whole diagram out. The arrows between the replicas of two components run as one branching
 * line, where Sirius's own layouts draw each of them apart.
 */
public final class DiagramLayout {
  static final double GAP = 10;

  /** Where the boxes begin, below the summary. */
  static final KVector ORIGIN = new KVector(GAP, 70);

  private DiagramLayout() {}

  /** Does nothing to a table. */
  public static void apply(EObject representation) {
    NotationView.of(representation).ifPresent(DiagramLayout::apply);
  }

  /** Whether the diagram of a view packs its boxes, and draws its many arrows straight. */
  private static boolean ignoresArrows(EObject view) {
    LevelOfDetail detail = LevelOfDetail.of(view);
    return detail.isLarge() || detail.isCrowded() && !detail.isFlat();
  }

  /** A new arrow is in no diagram yet, but the box at its head is. */
  public static boolean isStraight(EObject arrow) {
    return NotationView.headBox(arrow).filter(DiagramLayout::ignoresArrows).isPresent();
  }

  /** What is at the head of one of Sirius's arrows. */
  public static Optional<EObject> head(EObject arrow) {
    return NotationView.head(arrow);
  }

  private static void apply(NotationView diagram) {
    diagram.boxes().stream().filter(BoxSizer::isSummary).forEach(summary -> summary.move(GAP, GAP));
    List<NotationView> boxes =
        diagram.boxes().stream().filter(box -> !BoxSizer.isSummary(box)).toList();
    List<NotationView> arrows = diagram.arrows();
    if (ignoresArrows(diagram.notation())) {
      PackedLayout.apply(boxes);
      arrows.forEach(NotationView::straighten);
    } else if (arrows.stream().anyMatch(DiagramLayout::joinsReplicas)
        && arrows.stream().allMatch(DiagramLayout::joinsLeaves)) {
      new LaneLayout(boxes, arrows).apply();
    } else {
      new LayeredLayout(boxes, arrows).apply();
    }
  }

  private static boolean joinsReplicas(NotationView arrow) {
    return arrow.source().subject() instanceof Replica
        && arrow.target().subject() instanceof Replica;
  }

  private static boolean joinsLeaves(NotationView arrow) {
    return arrow.source().boxes().isEmpty() && arrow.target().boxes().isEmpty();
  }
}
