package dev.trophic.design.services;

import dev.trophic.design.figures.ArrowLabels;
import dev.trophic.design.figures.BoxLabels;
import dev.trophic.design.figures.LevelOfDetail;
import dev.trophic.design.layout.BoxSizer;
import dev.trophic.design.layout.DiagramLayout;
import dev.trophic.design.text.Boxes;
import dev.trophic.design.text.DeferredArrows;
import dev.trophic.design.text.TextResource;
import dev.trophic.language.ide.edits.ArrowKind;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Parts;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Which boxes and arrows there are. A box is a part or a replica. */
public class ShapeServices {

  /** The boxes of the dependency diagram. */
  public List<Part> parts(Deployment deployment) {
    return Parts.of(deployment);
  }

  /** The boxes of the deployment diagram inside a box, or inside the deployment. */
  public List<EObject> tenants(EObject host, EObject diagram) {
    LevelOfDetail detail = LevelOfDetail.of(diagram);
    return detail.isFolded(host) ? List.of() : detail.tenants(host);
  }

  /** The rows below a component's own in the table. */
  public List<EObject> replicaRows(Component component) {
    return Boxes.around(component).stream()
        .flatMap(boxes -> boxes.of(Instance.of(component)).stream())
        .filter(box -> box != component)
        .toList();
  }

  /** Where a diagram's arrows of one {@link ArrowKind} lead from a box. */
  public List<EObject> needed(EObject box, String need, EObject diagram) {
    Boxes boxes = Boxes.around(box).orElse(null);
    if (boxes == null) {
      return List.of();
    }
    LevelOfDetail detail = LevelOfDetail.of(diagram);
    DeferredArrows held = TextResource.of(box).orElseThrow().deferredArrows();
    return boxes.needed(box, ArrowKind.valueOf(need)).stream()
        .filter(target -> detail.joins(box, target) && !held.isHeld(box, need, target))
        .toList();
  }

  /** How the box at an arrow's head comes into the formula of that at its tail. */
  public String choice(EObject box, EObject arrow) {
    return DiagramLayout.head(arrow)
        .filter(head -> TextResource.of(head).isPresent())
        .map(head -> ArrowLabels.of(Boxes.part(box), Boxes.instance(head)))
        .orElse("");
  }

  /** Whether a view is an arrow of a diagram that is laid out without regard to its arrows. */
  public boolean isStraight(EObject view) {
    return DiagramLayout.isStraight(view);
  }

  public boolean canFold(EObject box, EObject view) {
    return !(box instanceof Deployment) && LevelOfDetail.of(view).canFold(box);
  }

  public EObject toggleFold(EObject box, EObject view) {
    LevelOfDetail detail = LevelOfDetail.of(view);
    detail.setFolded(box, !detail.isFolded(box));
    BoxSizer.shrink(detail.diagram(), box);
    return box;
  }

  /** Makes sure that a new arrow of a box is drawn. */
  public EObject showArrows(EObject box, EObject view) {
    LevelOfDetail detail = LevelOfDetail.of(view);
    if (detail.isLarge() && detail.tenants(box).isEmpty()) {
      detail.setFolded(box, false);
    }
    return box;
  }

  /** The keyword of a box's declaration. */
  public String kind(EObject box) {
    return Kind.of(Boxes.part(box)).keyword();
  }

  public String icon(EObject box) {
    return "/dev.trophic.ui/icons/kinds/"
        + (Kind.of(Boxes.part(box)).isDerived() ? "journey" : kind(box))
        + ".png";
  }

  /** The name that renaming changes. */
  public String declaredName(EObject box) {
    return Boxes.part(box).getName();
  }

  public String title(EObject box) {
    return BoxLabels.title(box);
  }

  public String caption(EObject box, EObject diagram) {
    return BoxLabels.of(box, LevelOfDetail.of(diagram));
  }

  /** Lays out the diagram that a view is in. */
  public EObject arrange(EObject view) {
    DiagramLayout.apply(EcoreUtil.getRootContainer(view));
    return view;
  }
}
