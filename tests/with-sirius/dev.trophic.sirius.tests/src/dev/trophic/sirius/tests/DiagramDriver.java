package dev.trophic.sirius.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.model.Part;
import dev.trophic.model.Replica;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.edit.provider.IItemPropertyDescriptor;
import org.eclipse.emf.edit.provider.IItemPropertySource;
import org.eclipse.emf.transaction.RecordingCommand;
import org.eclipse.emf.transaction.TransactionalEditingDomain;
import org.eclipse.gef.ConnectionEditPart;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.gef.requests.ReconnectRequest;
import org.eclipse.gmf.runtime.notation.Bounds;
import org.eclipse.sirius.business.api.session.Session;
import org.eclipse.sirius.diagram.DDiagram;
import org.eclipse.sirius.diagram.DDiagramElement;
import org.eclipse.sirius.diagram.DDiagramElementContainer;
import org.eclipse.sirius.diagram.DEdge;
import org.eclipse.sirius.diagram.DragAndDropTarget;
import org.eclipse.sirius.diagram.FlatContainerStyle;
import org.eclipse.sirius.diagram.description.EdgeMapping;
import org.eclipse.sirius.diagram.description.tool.ContainerCreationDescription;
import org.eclipse.sirius.diagram.description.tool.EdgeCreationDescription;
import org.eclipse.sirius.diagram.tools.api.command.ChangeLayerActivationCommand;
import org.eclipse.sirius.diagram.tools.api.command.IDiagramCommandFactory;
import org.eclipse.sirius.diagram.tools.api.command.IDiagramCommandFactoryProvider;
import org.eclipse.sirius.diagram.ui.business.api.view.SiriusGMFHelper;
import org.eclipse.sirius.diagram.ui.tools.api.editor.DDiagramEditor;
import org.eclipse.sirius.viewpoint.DSemanticDecorator;
import org.eclipse.sirius.viewpoint.description.tool.ToolDescription;
import org.eclipse.ui.IEditorPart;

/** An open diagram, worked with the commands that Sirius builds for the mouse. */
final class DiagramDriver {
  /** Names the diagram's background, and its summary. */
  static final String GROUND = "";

  private final DDiagramEditor editor;

  DiagramDriver(IEditorPart editor) {
    this.editor = (DDiagramEditor) editor;
  }

  Session session() {
    return editor.getSession();
  }

  DDiagram model() {
    return (DDiagram) editor.getRepresentation();
  }

  DDiagramElementContainer box(String name) {
    return model().getContainers().stream()
        .filter(box -> name(box).equals(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no box " + name + " in " + positions().keySet()));
  }

  String summary() {
    return box(GROUND).getName();
  }

  FlatContainerStyle style(String name) {
    return (FlatContainerStyle) box(name).getOwnedStyle();
  }

  String host(String name) {
    return name(box(name).eContainer());
  }

  List<String> decorations(String name) {
    return Stream.concat(
            box(name).getDecorations().stream(), box(name).getTransientDecorations().stream())
        .map(decoration -> decoration.getDescription().getName())
        .toList();
  }

  /** Those whose figures are on show, once the diagram has been painted. */
  List<String> visibleArrows() {
    SiriusFixture.settle();
    return model().getEdges().stream()
        .filter(edge -> editPart(edge).getFigure().isVisible())
        .map(DiagramDriver::describe)
        .sorted()
        .toList();
  }

  void select(String name) {
    editor.getAdapter(GraphicalViewer.class).select(editPart(box(name)));
  }

  boolean isDirty() {
    return ((IEditorPart) editor).isDirty();
  }

  /** The corner and size of each box. */
  Map<String, Rectangle> areas() {
    return model().getContainers().stream()
        .collect(Collectors.toMap(DiagramDriver::name, DiagramDriver::area));
  }

  /** Such as "web Uses db". */
  List<String> arrows() {
    return model().getEdges().stream().map(DiagramDriver::describe).sorted().toList();
  }

  DEdge arrow(String description) {
    return model().getEdges().stream()
        .filter(edge -> describe(edge).equals(description))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no arrow " + description + " in " + arrows()));
  }

  /** The corner of each box, within its container. */
  Map<String, List<Integer>> positions() {
    Map<String, List<Integer>> positions = new TreeMap<>();
    for (DDiagramElementContainer box : model().getContainers()) {
      Bounds corner = bounds(box);
      positions.put(name(box), List.of(corner.getX(), corner.getY()));
    }
    return positions;
  }

  /** The boxes that overlap a neighbour, or stick out of their host. */
  List<String> collisions() {
    List<DDiagramElementContainer> boxes = model().getContainers();
    return boxes.stream()
        .filter(box -> boxes.stream().anyMatch(other -> collide(box, other)))
        .map(DiagramDriver::name)
        .toList();
  }

  static Bounds bounds(DDiagramElement box) {
    return (Bounds) SiriusGMFHelper.getGmfNode(box).getLayoutConstraint();
  }

  private static boolean collide(DDiagramElement box, DDiagramElement other) {
    if (box.eContainer() == other) {
      return !area(other).setLocation(0, 0).contains(area(box));
    }
    return box != other
        && box.eContainer() == other.eContainer()
        && area(box).intersects(area(other));
  }

  private static Rectangle area(DDiagramElement box) {
    Bounds bounds = bounds(box);
    return new Rectangle(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight());
  }

  void create(String tool, String container) {
    ContainerCreationDescription creation = tool(tool, ContainerCreationDescription.class);
    run(
        container.equals(GROUND)
            ? commands().buildCreateContainerCommandFromTool(model(), creation)
            : commands().buildCreateContainerCommandFromTool(box(container), creation));
  }

  void connect(String tool, String from, String to) {
    EdgeCreationDescription creation = tool("Connect" + tool, EdgeCreationDescription.class);
    run(commands().buildCreateEdgeCommandFromTool(box(from), box(to), creation));
  }

  /** Sends the request that dragging an arrow's end does, since Sirius adds steps to the tool's. */
  void reconnect(String arrow, String end, String to) {
    ReconnectRequest request = new ReconnectRequest(end);
    GraphicalEditPart target = editPart(box(to));
    request.setConnectionEditPart((ConnectionEditPart) editPart(arrow(arrow)));
    request.setTargetEditPart(target);
    request.setLocation(target.getFigure().getBounds().getCenter());
    target.getViewer().getEditDomain().getCommandStack().execute(target.getCommand(request));
    SiriusFixture.settle();
  }

  void drop(String name, String host) {
    DragAndDropTarget target = host.equals(GROUND) ? model() : box(host);
    run(
        commands()
            .buildDropInContainerCommandFromTool(
                target,
                box(name),
                target.getDragAndDropDescription().getDropDescriptions().get(0)));
  }

  void delete(DDiagramElement element) {
    run(commands().buildDeleteDiagramElement(element));
  }

  void rename(String name, String newName) {
    DDiagramElementContainer box = box(name);
    run(
        commands()
            .buildDirectEditLabelFromTool(
                box, box.getActualMapping().getLabelDirectEdit(), newName));
  }

  void apply(String tool, String name) {
    run(commands().buildGenericToolCommandFromTool(box(name), tool(tool, ToolDescription.class)));
  }

  void doubleClick(String name) {
    DDiagramElementContainer box = box(name);
    run(
        commands()
            .buildDoubleClickOnElementCommandFromTool(
                box, box.getActualMapping().getDoubleClickDescription()));
  }

  void toggleLayer(String name) {
    model().getDescription().getAdditionalLayers().stream()
        .filter(layer -> layer.getName().equals(name))
        .forEach(
            layer ->
                run(
                    new ChangeLayerActivationCommand(
                        domain(), model(), layer, new NullProgressMonitor())));
  }

  /** Changes a model directly, as the mouse does the positions, and other viewpoints the parts. */
  void change(Runnable change) {
    run(
        new RecordingCommand(domain()) {
          @Override
          protected void doExecute() {
            change.run();
          }
        });
  }

  /** A row of the Properties view, as Sirius finds it. */
  IItemPropertyDescriptor property(String name, String row) {
    EObject box = box(name).getTarget();
    IItemPropertySource source =
        (IItemPropertySource) editor.getAdapterFactory().adapt(box, IItemPropertySource.class);
    return source.getPropertyDescriptor(box, row);
  }

  Object get(String name, String row) {
    return property(name, row).getPropertyValue(box(name).getTarget());
  }

  void set(String name, String row, Object value) {
    property(name, row).setPropertyValue(box(name).getTarget(), value);
    SiriusFixture.settle();
  }

  boolean canUndo() {
    return OperationHistoryFactory.getOperationHistory().canUndo(history());
  }

  void undo() throws ExecutionException {
    OperationHistoryFactory.getOperationHistory().undo(history(), null, null);
    SiriusFixture.settle();
  }

  void redo() throws ExecutionException {
    OperationHistoryFactory.getOperationHistory().redo(history(), null, null);
    SiriusFixture.settle();
  }

  private GraphicalEditPart editPart(DDiagramElement element) {
    GraphicalViewer viewer = editor.getAdapter(GraphicalViewer.class);
    return (GraphicalEditPart)
        viewer.getEditPartRegistry().get(SiriusGMFHelper.getGmfView(element));
  }

  /** What the Edit menu's Undo and Redo work on. */
  private IUndoContext history() {
    return editor.getAdapter(IUndoContext.class);
  }

  private void run(Command command) {
    assertTrue(command.canExecute(), "the tool does not apply");
    domain().getCommandStack().execute(command);
    SiriusFixture.settle();
  }

  private <T> T tool(String name, Class<T> type) {
    return Stream.concat(
            Stream.of(model().getDescription().getDefaultLayer()),
            model().getDescription().getAdditionalLayers().stream())
        .flatMap(layer -> layer.getAllTools().stream())
        .filter(tool -> tool.getName().equals(name))
        .map(type::cast)
        .findFirst()
        .orElseThrow();
  }

  private TransactionalEditingDomain domain() {
    return session().getTransactionalEditingDomain();
  }

  private IDiagramCommandFactory commands() {
    return editor.getAdapter(IDiagramCommandFactoryProvider.class).getCommandFactory(domain());
  }

  private static String describe(DEdge edge) {
    return String.join(
        " ",
        name(edge.getSourceNode()),
        ((EdgeMapping) edge.getActualMapping()).getName(),
        name(edge.getTargetNode()));
  }

  private static String name(EObject view) {
    EObject target = ((DSemanticDecorator) view).getTarget();
    if (target instanceof Replica replica) {
      return replica.getName();
    }
    return target instanceof Part part ? part.getName() : GROUND;
  }
}
