package dev.trophic.design.services;

import dev.trophic.design.figures.BoxLabels;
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
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Which boxes and arrows there are. A box is a part or a replica. */
public class ShapeServices {

  /** The boxes of the dependency diagram. */
  public List<Part> parts(Deployment deployment) {
    return Parts.of(deployment);
  }

  /** The boxes of the deployment diagram inside a box, or inside the deployment. */
  public List<EObject> tenants(EObject host) {
    return Boxes.around(host).map(boxes -> boxes.inside(host)).orElse(List.of());
  }

  /** The rows below a component's own in the table. */
  public List<EObject> replicaRows(Component component) {
    return Boxes.around(component).stream()
        .flatMap(boxes -> boxes.of(Instance.of(component)).stream())
        .filter(box -> box != component)
        .toList();
  }

  /**
   * Where the arrows of one {@link ArrowKind} lead. Each target is there both as a declaration and
   * as its boxes, and each diagram shows only one of the two.
   */
  public List<EObject> needed(EObject box, String need) {
    Boxes boxes = Boxes.around(box).orElse(null);
    if (boxes == null) {
      return List.of();
    }
    Part part = Boxes.part(box);
    DeferredArrows held = TextResource.of(box).orElseThrow().deferredArrows();
    return ArrowKind.valueOf(need).targets(part).stream()
        .flatMap(target -> Stream.concat(Stream.of(target.part()), boxes.of(target).stream()))
        .distinct()
        .filter(target -> !held.isHeld(box, need, target))
        .toList();
  }

  /** The keyword of a box's declaration. */
  public String kind(EObject box) {
    return Kind.of(Boxes.part(box)).keyword();
  }

  public String icon(EObject box) {
    return "/dev.trophic.ui/icons/kinds/" + kind(box) + ".png";
  }

  /** The name that renaming changes. */
  public String declaredName(EObject box) {
    return Boxes.part(box).getName();
  }

  public String title(EObject box) {
    return BoxLabels.title(box);
  }

  public String hostLine(EObject box) {
    return BoxLabels.hostLine(box);
  }

  /** Lays out the diagram that a view is in. */
  public EObject arrange(EObject view) {
    DiagramLayout.apply(EcoreUtil.getRootContainer(view));
    return view;
  }
}
