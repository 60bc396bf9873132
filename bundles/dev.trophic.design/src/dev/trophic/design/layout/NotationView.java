package dev.trophic.design.layout;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A diagram, box or arrow in GMF's notation model, where Sirius keeps positions. That is an EMF
 * model like any other, so its features are found by name.
 *
 * @param notation a Diagram, Node or Edge
 */
@NonNullByDefault({})
record NotationView(EObject notation) {
  /** Sirius counts the position of a tenant from this far inside its host. */
  static final int INSET = 5;

  /** The notation of a Sirius diagram. A table has none. */
  static Optional<NotationView> of(EObject representation) {
    return list(representation, "ownedAnnotationEntries")
        .filter(entry -> "GMF_DIAGRAMS".equals(get(entry, "source")))
        .map(entry -> new NotationView((EObject) get(entry, "data")))
        .findFirst();
  }

  static Optional<EObject> head(EObject arrow) {
    return headBox(arrow).map(node -> (EObject) get(node, "target"));
  }

  /** Of one of Sirius's arrows, and nothing for any other of its views. */
  static Optional<EObject> headBox(EObject arrow) {
    return Optional.ofNullable(arrow.eClass().getEStructuralFeature("targetNode"))
        .map(end -> (EObject) arrow.eGet(end));
  }

  /** The visible boxes directly inside, of which a box has its own in a compartment. */
  List<NotationView> boxes() {
    return list(notation, "children")
        .map(NotationView::new)
        .filter(NotationView::isVisible)
        .flatMap(child -> child.isMapped() ? Stream.of(child) : child.boxes().stream())
        .toList();
  }

  List<NotationView> arrows() {
    return list(notation, "edges")
        .map(NotationView::new)
        .filter(edge -> edge.isMapped() && edge.isVisible())
        .filter(edge -> edge.source().isVisible() && edge.target().isVisible())
        .toList();
  }

  /** The object of the deployment that this shows. */
  EObject subject() {
    return (EObject) get(element(), "target");
  }

  /** What the viewpoint says that this is. */
  EObject mapping() {
    return (EObject) get(element(), "actualMapping");
  }

  NotationView source() {
    return new NotationView((EObject) get(notation, "source"));
  }

  NotationView target() {
    return new NotationView((EObject) get(notation, "target"));
  }

  KVector corner() {
    return new KVector((Integer) get(bounds(), "x"), (Integer) get(bounds(), "y"));
  }

  KVector size() {
    return new KVector((Integer) get(bounds(), "width"), (Integer) get(bounds(), "height"));
  }

  /** So Sirius creates a box that no click has put anywhere. */
  boolean isUnplaced() {
    return corner().length() == 0 && size().x < 0;
  }

  void move(double x, double y) {
    set(bounds(), "x", (int) Math.round(x));
    set(bounds(), "y", (int) Math.round(y));
  }

  /** Moves a tenant to an offset from its host's corner. */
  void moveInside(KVector offset) {
    move(offset.x - INSET, offset.y - INSET);
  }

  void resize(double width, double height) {
    set(bounds(), "width", (int) Math.round(width));
    set(bounds(), "height", (int) Math.round(height));
  }

  /**
   * Leads an arrow through some points.
   *
   * @param tail where it leaves its box, in shares of that box's width and height
   * @param head likewise
   */
  void route(KVector tail, List<KVector> points, KVector head) {
    anchor("sourceAnchor", tail);
    anchor("targetAnchor", head);
    KVector first = points.get(0);
    KVector last = points.get(points.size() - 1);
    String relative =
        points.stream()
            .map(point -> "[" + offset(point, first) + ", " + offset(point, last) + "]")
            .collect(Collectors.joining("$"));
    EObject bends = (EObject) get(notation, "bendpoints");
    EAttribute list = (EAttribute) bends.eClass().getEStructuralFeature("points");
    bends.eSet(list, EcoreUtil.createFromString(list.getEAttributeType(), relative));
  }

  /** Leads an arrow from the middle of one box to that of the other. */
  void straighten() {
    KVector middle = new KVector(0.5, 0.5);
    route(middle, List.of(new KVector(), new KVector()), middle);
  }

  private void anchor(String end, KVector share) {
    EObject anchor =
        EcoreUtil.create((EClass) notation.eClass().getEPackage().getEClassifier("IdentityAnchor"));
    set(anchor, "id", String.format(Locale.ROOT, "(%.4f,%.4f)", share.x, share.y));
    set(notation, end, anchor);
  }

  private static String offset(KVector point, KVector origin) {
    return Math.round(point.x - origin.x) + ", " + Math.round(point.y - origin.y);
  }

  /** Labels and compartments have no element of their own, and a note has none of Sirius's. */
  private boolean isMapped() {
    return notation.eIsSet(notation.eClass().getEStructuralFeature("element"))
        && element() != null
        && element().eClass().getEStructuralFeature("actualMapping") != null;
  }

  /** A hidden host hides its tenants. */
  private boolean isVisible() {
    EObject parent = notation.eContainer();
    return (Boolean) get(notation, "visible")
        && (parent.eClass().getEStructuralFeature("visible") == null
            || new NotationView(parent).isVisible());
  }

  private EObject element() {
    return (EObject) get(notation, "element");
  }

  private EObject bounds() {
    return (EObject) get(notation, "layoutConstraint");
  }

  private static Stream<EObject> list(EObject object, String feature) {
    return ((List<?>) get(object, feature)).stream().map(EObject.class::cast);
  }

  private static Object get(EObject object, String feature) {
    return object.eGet(object.eClass().getEStructuralFeature(feature));
  }

  /** Setting an equal value would count as a change to save. */
  private static void set(EObject object, String feature, Object value) {
    if (!value.equals(get(object, feature))) {
      object.eSet(object.eClass().getEStructuralFeature(feature), value);
    }
  }
}
