package dev.trophic.design.figures;

import dev.trophic.design.text.Boxes;
import dev.trophic.design.text.TextResource;
import dev.trophic.language.ide.edits.ArrowKind;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Parts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.EMap;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * How much one diagram shows. What the user has folded and unfolded is an annotation of the
 * diagram, so it is saved and undone with the positions.
 *
 * @param diagram one of Sirius's, which is an EMF object like any other
 */
@NonNullByDefault({})
public record LevelOfDetail(EObject diagram) {
  /** A diagram with more arrows shows only those of the selection. */
  private static final int MAX_ARROWS = 40;

  /** The same where no box lies in another, so that the layout can keep arrows apart. */
  private static final int MAX_FLAT_ARROWS = 80;

  /** In a large model, a host with more tenants begins folded. */
  private static final int MAX_TENANTS = 12;

  private static final String FOLDS = "dev.trophic.folds";

  /** That of the diagram which a view is, or is in. */
  public static LevelOfDetail of(EObject view) {
    return new LevelOfDetail(EcoreUtil.getRootContainer(view));
  }

  /** Whether it has one box for each declaration, and none inside another. */
  public boolean isFlat() {
    return "Dependencies".equals(get((EObject) get(diagram, "description"), "name"));
  }

  boolean showsHeat() {
    return Stream.of("activatedLayers", "activatedTransientLayers")
        .flatMap(layers -> list(diagram, layers).stream())
        .anyMatch(layer -> "Heat".equals(get(layer, "name")));
  }

  /** Whether its arrows are too many to be drawn all at once. */
  public boolean isCrowded() {
    return TextResource.of(model())
        .map(resource -> resource.cached(this, this::hasTooManyArrows))
        .orElse(false);
  }

  /** Whether it draws only the arrows of boxes that are unfolded. */
  public boolean isLarge() {
    return Boxes.around(model()).filter(Boxes::isLarge).isPresent();
  }

  /** The boxes that folding a box takes away. */
  public List<EObject> tenants(EObject box) {
    return isFlat() ? List.of() : Boxes.around(box).map(all -> all.inside(box)).orElse(List.of());
  }

  /** Whether a host hides its tenants or, in a large model, any other box its arrows. */
  public boolean isFolded(EObject box) {
    if (box instanceof Deployment || !canFold(box)) {
      return false;
    }

    return folds()
        .map(folds -> folds.get(Boxes.instance(box).name()))
        .map(Boolean::valueOf)
        .orElseGet(() -> isLarge() && !isOverview(tenants(box)));
  }

  /** A large model begins with its infrastructure, as far as that is few boxes. */
  private static boolean isOverview(List<EObject> tenants) {
    return !tenants.isEmpty()
        && tenants.size() <= MAX_TENANTS
        && tenants.stream().allMatch(box -> Kind.of(Boxes.part(box)).isInfrastructure());
  }

  public boolean canFold(EObject box) {
    return isLarge() || !tenants(box).isEmpty();
  }

  /** Whether there is an arrow between two boxes, of which the first needs the second. */
  public boolean joins(EObject from, EObject to) {
    return !isLarge()
        || Stream.of(from, to).anyMatch(box -> tenants(box).isEmpty() && !isFolded(box));
  }

  public void setFolded(EObject box, boolean folded) {
    if (folds().isEmpty()) {
      EObject annotation =
          EcoreUtil.create(
              (EClass) diagram.eClass().getEStructuralFeature("eAnnotations").getEType());
      annotation.eSet(annotation.eClass().getEStructuralFeature("source"), FOLDS);
      list(diagram, "eAnnotations").add(annotation);
    }
    folds().orElseThrow().put(Boxes.instance(box).name(), String.valueOf(folded));
  }

  private boolean hasTooManyArrows() {
    Boxes boxes = Boxes.around(model()).orElseThrow();
    long arrows = 0;
    for (Part part : Parts.of((Deployment) model())) {
      Stream<Instance> targets =
          Stream.of(ArrowKind.values())
              .filter(kind -> kind != ArrowKind.HOST || isFlat())
              .flatMap(kind -> kind.targets(part).stream());
      arrows +=
          isFlat()
              ? targets.map(Instance::part).distinct().count()
              : targets.flatMap(target -> boxes.of(target).stream()).distinct().count()
                  * boxes.of(Instance.of(part)).size();
    }
    return arrows > (isFlat() ? MAX_FLAT_ARROWS : MAX_ARROWS);
  }

  private EObject model() {
    return (EObject) get(diagram, "target");
  }

  @SuppressWarnings("unchecked")
  private Optional<EMap<String, String>> folds() {
    return list(diagram, "eAnnotations").stream()
        .filter(annotation -> FOLDS.equals(get(annotation, "source")))
        .findFirst()
        .map(annotation -> (EMap<String, String>) get(annotation, "details"));
  }

  @SuppressWarnings("unchecked")
  private static List<EObject> list(EObject object, String feature) {
    return (List<EObject>) get(object, feature);
  }

  private static Object get(EObject object, String feature) {
    return object.eGet(object.eClass().getEStructuralFeature(feature));
  }
}
