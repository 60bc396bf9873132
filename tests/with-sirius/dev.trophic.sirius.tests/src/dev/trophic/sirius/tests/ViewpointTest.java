package dev.trophic.sirius.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.emf.ecore.util.ECrossReferenceAdapter;
import org.eclipse.emf.transaction.TransactionalEditingDomain;
import org.eclipse.emf.transaction.util.TransactionUtil;
import org.eclipse.gef.RequestConstants;
import org.eclipse.sirius.business.api.session.Session;
import org.eclipse.sirius.diagram.LineStyle;
import org.eclipse.sirius.diagram.description.ContainerMapping;
import org.eclipse.sirius.diagram.description.DiagramDescription;
import org.eclipse.sirius.table.metamodel.table.DCell;
import org.eclipse.sirius.table.metamodel.table.DLine;
import org.eclipse.sirius.table.metamodel.table.DTable;
import org.eclipse.sirius.table.tools.api.command.ITableCommandFactory;
import org.eclipse.sirius.table.tools.api.command.TableCommandFactoryService;
import org.eclipse.sirius.ui.business.api.dialect.DialectEditor;
import org.eclipse.sirius.ui.tools.api.project.ModelingProjectManager;
import org.eclipse.sirius.viewpoint.RGBValues;
import org.eclipse.sirius.viewpoint.description.Group;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the diagrams and the table show. */
class ViewpointTest {
  @RegisterExtension final SiriusFixture workbench = new SiriusFixture();

  @Test
  void passesSiriusValidationWhichWouldCatchAMisspeltService() {
    URI uri = URI.createPlatformPluginURI("dev.trophic.design/description/trophic.odesign", true);
    Group group = (Group) new ResourceSetImpl().getResource(uri, true).getContents().get(0);
    // As in the editor of specifications, where some constraints look for one.
    group.eResource().eAdapters().add(new ECrossReferenceAdapter());
    assertEquals(List.of(), group.eResource().getErrors());
    assertEquals("", complaints(group));

    DiagramDescription diagram =
        (DiagramDescription) group.getOwnedViewpoints().get(0).getOwnedRepresentations().get(0);
    ContainerMapping mapping = diagram.getDefaultLayer().getContainerMappings().get(0);
    mapping.getStyle().setLabelExpression("aql:self.summery()");
    assertTrue(complaints(group).contains("summery"));
  }

  @Test
  void nestsEachReplicaInItsHost() throws Exception {
    DiagramDriver diagram = shop("Deployment");
    assertEquals("node[4]", diagram.host("payment[2]"));
    assertEquals("eu-a", diagram.host("node[4]"));
    assertEquals("aws", diagram.host("eu-a"));
    assertEquals(DiagramDriver.GROUND, diagram.host("stripe"));
    assertEquals(
        LineStyle.DASH_LITERAL,
        diagram.arrow("checkout[1] Optional email").getOwnedStyle().getLineStyle());
    assertEquals(28, diagram.visibleArrows().size());
    assertEquals("/dev.trophic.ui/icons/kinds/zone.png", diagram.style("eu-a").getIconPath());
    assertFalse(SiriusFixture.page().getActiveEditor().isDirty());
  }

  @Test
  void opensTheSameDiagramAgain() throws Exception {
    DiagramDriver diagram = shop("Deployment");
    assertSame(diagram.model(), new DiagramDriver(workbench.open("Deployment")).model());
  }

  @Test
  void aModelingProjectKeepsItsOneLayoutFile() throws Exception {
    IProject project = workbench.file().getProject();
    ModelingProjectManager.INSTANCE.convertToModelingProject(project, new NullProgressMonitor());
    DiagramDriver diagram = shop("Deployment");
    assertEquals(
        "representations.aird", diagram.session().getSessionResource().getURI().lastSegment());
    diagram.drop("payment[2]", "node[2]");
    assertTrue(workbench.text().contains("payment[2] on node[1], node[2] uses"));
  }

  @Test
  void showsDependenciesFlatWithJourneys() throws Exception {
    DiagramDriver diagram = shop("Dependencies");
    assertEquals(DiagramDriver.GROUND, diagram.host("payment"));
    assertTrue(
        diagram
            .arrows()
            .containsAll(
                List.of("purchase Requires checkout", "cart Host node", "cart Uses store")));
  }

  @Test
  void aJourneyRequiresWhatServesItsWorkflow() throws Exception {
    String text = SiriusFixture.example("sla/zones.trophic");
    DiagramDriver diagram = workbench.diagram("Dependencies", text);
    assertEquals(List.of("renderer", "scanner", "slow-renderer", "store"), needs(diagram, "share"));
    assertEquals(List.of(), diagram.collisions());

    diagram.delete(diagram.arrow("share Requires scanner"));
    diagram.reconnect("share Requires scanner", RequestConstants.REQ_RECONNECT_TARGET, "gpu");
    String refusal = "This arrow comes from the workflow 'upload'; change that in the text.";
    assertEquals(List.of(refusal, refusal), workbench.user().messages());
    assertEquals(text, workbench.text());
    assertEquals(List.of("renderer", "scanner", "slow-renderer", "store"), needs(diagram, "share"));

    diagram.rename("scanner", "guard");
    diagram.delete(diagram.box("slow-renderer"));
    assertEquals(List.of("guard", "renderer", "store"), needs(diagram, "share"));
    workbench.save(workbench.text().replace("call scan", ""));
    assertEquals(List.of("renderer", "store"), needs(diagram, "share"));
  }

  @Test
  void layersShowHeatAndSinglePoints() throws Exception {
    DiagramDriver diagram = shop("Deployment");
    assertTrue(diagram.summary().contains("robustness 0.2500"), diagram.summary());
    assertTrue(green(diagram, "eu-a") < green(diagram, "eu-b"), "hotter is darker");
    assertTrue(diagram.box("eu-a").getName().matches("eu-a +\\d\\.\\d\\d"));
    assertEquals(List.of("Single point of failure"), diagram.decorations("eu-a"));
    assertEquals(List.of(), diagram.decorations("eu-b"));

    diagram.toggleLayer("Heat");
    diagram.toggleLayer("SinglePoints");
    assertEquals("eu-a", diagram.box("eu-a").getName());
    assertEquals(
        diagram.style("aws").getBackgroundColor(), diagram.style("eu-a").getBackgroundColor());
    assertEquals(List.of(), diagram.decorations("eu-a"));
  }

  @Test
  void whatIfShowsWhatFallsAndLeavesTheTextAlone() throws Exception {
    DiagramDriver diagram = shop("Deployment");

    RGBValues up = diagram.style("store[2]").getBackgroundColor();
    diagram.apply("Fail", "eu-a");
    assertTrue(diagram.decorations("eu-a").contains("Failed"));
    assertTrue(diagram.summary().endsWith("Without eu-a: purchase is down"), diagram.summary());
    assertFalse(diagram.canUndo() || diagram.isDirty());
    assertNotEquals(up, diagram.style("checkout[2]").getBackgroundColor());
    assertTrue(diagram.box("checkout[2]").getTooltipText().contains("down because of payment"));
    assertEquals(up, diagram.style("store[2]").getBackgroundColor());

    diagram.apply("Fail", "eu-a");
    assertEquals(up, diagram.style("checkout[2]").getBackgroundColor());
    diagram.apply("Fail", "email");
    assertEquals(LineStyle.DASH_LITERAL, diagram.style("checkout[2]").getBorderLineStyle());
    diagram.apply("RestoreAll", "aws");
    assertEquals(up, diagram.style("email").getBackgroundColor());
    assertEquals(SiriusFixture.example("shop/flawed.trophic"), workbench.text());

    diagram.apply("Fail", "eu-a");
    workbench.save(SiriusFixture.example("shop/fixed.trophic"));
    assertNotEquals(up, diagram.style("checkout[1]").getBackgroundColor());
    assertEquals(up, diagram.style("payment[2]").getBackgroundColor());
  }

  @Test
  void aFilterHidesOneKind() throws Exception {
    DiagramDriver diagram = shop("Deployment");
    diagram.change(
        () ->
            diagram.model().getDescription().getFilters().stream()
                .filter(filter -> filter.getName().equals("Hide Services"))
                .forEach(diagram.model().getActivatedFilters()::add));
    assertFalse(diagram.box("email").isVisible());
    assertTrue(diagram.box("store[1]").isVisible());
  }

  @Test
  void aDoubleClickOnTheSummaryShowsTheNextScenario() throws Exception {
    DiagramDriver diagram =
        workbench.diagram("Deployment", SiriusFixture.example("sensapp/replicated-db.trophic"));
    assertTrue(diagram.summary().startsWith("Scenario infra: robustness 0.3200"));
    diagram.doubleClick(DiagramDriver.GROUND);
    assertTrue(diagram.summary().startsWith("Scenario platform"));
    assertEquals("VM1", diagram.box("VM1").getName());
  }

  @Test
  void figuresFollowEditsFromEitherSide() throws Exception {
    DiagramDriver diagram = shop("Deployment");
    assertEquals(List.of("Error"), diagram.decorations(DiagramDriver.GROUND));
    int hottest = green(diagram, "eu-a");
    diagram.drop("payment[2]", "node[2]");
    assertTrue(diagram.summary().contains("robustness 0.3333"), diagram.summary());
    assertTrue(green(diagram, "eu-a") > hottest + 30, "a mended design is cooler");
    assertEquals(List.of(), diagram.decorations(DiagramDriver.GROUND));
    assertEquals(List.of(), diagram.decorations("eu-a"));

    workbench.type(SiriusFixture.example("shop/flawed.trophic"));
    assertTrue(diagram.summary().contains("robustness 0.2500"), diagram.summary());
    assertEquals(List.of("Single point of failure"), diagram.decorations("eu-a"));
    workbench.editor().doSave(null);
    SiriusFixture.settle();
    assertEquals("node[4]", diagram.host("payment[2]"));
  }

  @Test
  void problemsShowOnTheirBoxes() throws Exception {
    DiagramDriver diagram = workbench.diagram("Deployment", "vm a\nvm idle\nservice s on a\n");
    assertEquals(List.of("Warning"), diagram.decorations("idle"));
    diagram.create("Service", DiagramDriver.GROUND);
    assertEquals(List.of("Error"), diagram.decorations("service1"));
    assertTrue(diagram.box("service1").getTooltipText().contains("line 4: "));
    diagram.drop("service1", "idle");
    assertFalse(diagram.decorations("service1").contains("Error"));
    assertFalse(diagram.decorations("idle").contains("Warning"));
  }

  @Test
  void theTableListsTheIndicators() throws Exception {
    workbench.save(SiriusFixture.example("shop/flawed.trophic"));
    DTable table = (DTable) ((DialectEditor) workbench.open("Components")).getRepresentation();
    assertEquals(List.of("zone", "3.50", "3", "yes", ""), cells(table.getLines().get(1)));
    assertEquals(6, table.getLines().get(4).getLines().size());
    workbench.save(SiriusFixture.example("shop/fixed.trophic"));
    assertEquals("0", cells(table.getLines().get(1)).get(2));
  }

  @ParameterizedTest
  @CsvSource({
    "Deployment, shop/flawed",
    "Dependencies, shop/flawed",
    "Deployment, sensapp/replicated-db",
    "Dependencies, sensapp/reference"
  })
  void theLayoutKeepsBoxesApartAndCanBeRepeated(String description, String example)
      throws Exception {
    DiagramDriver diagram =
        workbench.diagram(description, SiriusFixture.example(example + ".trophic"));
    assertEquals(List.of(), diagram.collisions());
    assertFalse(diagram.canUndo());

    Map<String, List<Integer>> arranged = diagram.positions();
    diagram.change(
        () -> diagram.model().getContainers().forEach(box -> DiagramDriver.bounds(box).setX(0)));
    assertNotEquals(arranged, diagram.positions());
    diagram.apply("Arrange", DiagramDriver.GROUND);
    assertEquals(arranged, diagram.positions());
  }

  @Test
  void boxesAddedInTheTextGetRoom() throws Exception {
    DiagramDriver diagram = workbench.diagram("Deployment", "vm a\nservice s on a\n");
    workbench.save("vm a\nservice s on a\nservice t[2] on a\nvm b\nservice u on b\n");
    assertEquals(List.of(), diagram.collisions());
  }

  @Test
  void theTableDeletesThroughTheText() throws Exception {
    workbench.save("vm a // stays\nvm b[2]\nvm c[2]\n");
    DialectEditor editor = (DialectEditor) workbench.open("Components");
    DTable table = (DTable) editor.getRepresentation();
    TransactionalEditingDomain domain = TransactionUtil.getEditingDomain(table);
    ITableCommandFactory commands =
        TableCommandFactoryService.getInstance().getNewProvider().getCommandFactory(domain);
    commands.setModelAccessor(Session.of(table).orElseThrow().getModelAccessor());
    for (DLine line : List.of(table.getLines().get(1), table.getLines().get(2).getLines().get(0))) {
      domain.getCommandStack().execute(commands.buildDeleteTableElement(line));
      SiriusFixture.settle();
    }
    assertEquals("vm a // stays\n", workbench.text());
  }

  private DiagramDriver shop(String description) throws Exception {
    return workbench.diagram(description, SiriusFixture.example("shop/flawed.trophic"));
  }

  private static List<String> needs(DiagramDriver diagram, String journey) {
    String start = journey + " Requires ";
    return diagram.arrows().stream()
        .filter(arrow -> arrow.startsWith(start))
        .map(arrow -> arrow.substring(start.length()))
        .toList();
  }

  private static int green(DiagramDriver diagram, String box) {
    return diagram.style(box).getBackgroundColor().getGreen();
  }

  private static List<String> cells(DLine line) {
    return line.getOrderedCells().stream().map(DCell::getLabel).toList();
  }

  private static String complaints(EObject description) {
    return Diagnostician.INSTANCE.validate(description).getChildren().stream()
        .map(Diagnostic::getMessage)
        .collect(Collectors.joining("\n"));
  }
}
