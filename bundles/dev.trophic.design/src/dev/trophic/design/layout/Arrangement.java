package dev.trophic.design.layout;

import dev.trophic.model.Replica;
import java.util.List;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.emf.ecore.EObject;

/**
 * Lays a whole diagram out. The arrows between the replicas of two components run as one branching
 * line, where Sirius's own layouts draw each of them apart.
 */
public final class Arrangement {
  static final double GAP = 10;

  /** Where the boxes begin, below the summary. */
  static final KVector ORIGIN = new KVector(GAP, 70);

  private Arrangement() {}

  /** Does nothing to a table. */
  public static void apply(EObject representation) {
    View.of(representation).ifPresent(Arrangement::apply);
  }

  private static void apply(View diagram) {
    diagram.boxes().stream().filter(Sizes::isSummary).forEach(summary -> summary.move(GAP, GAP));
    List<View> boxes = diagram.boxes().stream().filter(box -> !Sizes.isSummary(box)).toList();
    List<View> arrows = diagram.arrows();
    if (arrows.stream().anyMatch(Arrangement::joinsReplicas)
        && arrows.stream().allMatch(Arrangement::joinsLeaves)) {
      new Lanes(boxes, arrows).apply();
    } else {
      new Layered(boxes, arrows).apply();
    }
  }

  private static boolean joinsReplicas(View arrow) {
    return arrow.source().subject() instanceof Replica
        && arrow.target().subject() instanceof Replica;
  }

  private static boolean joinsLeaves(View arrow) {
    return arrow.source().boxes().isEmpty() && arrow.target().boxes().isEmpty();
  }
}
