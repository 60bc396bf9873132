package dev.trophic.sirius.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.eclipse.core.resources.IFile;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gmf.runtime.notation.Bounds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the {@code .aird} file keeps, and when it is written. */
class StoredLayoutTest {
  @RegisterExtension final SiriusFixture workbench = new SiriusFixture();

  @Test
  void reopeningShowsTheFiguresAndWritesNothing() throws Exception {
    DiagramDriver diagram =
        workbench.diagram("Deployment", SiriusFixture.example("shop/flawed.trophic"));
    Object colour = diagram.style("eu-a").getBackgroundColor();
    IFile layout = workbench.file().getProject().getFile("model.aird");
    long stamp = layout.getModificationStamp();
    for (int time = 0; time < 2; time++) {
      workbench.close();
      diagram = new DiagramDriver(workbench.open("Deployment"));
      assertTrue(diagram.summary().contains("robustness 0.2500"), diagram.summary());
      assertEquals(colour, diagram.style("eu-a").getBackgroundColor());
      assertFalse(diagram.isDirty() || diagram.canUndo());
    }
    workbench.type(SiriusFixture.example("shop/fixed.trophic"));
    assertFalse(diagram.isDirty());
    workbench.close();
    assertEquals(stamp, layout.getModificationStamp());
  }

  @Test
  void aMovedBoxWaitsForSaveWhateverElseIsShown() throws Exception {
    workbench.diagram("Dependencies", "vm a\nservice s on a\n");
    workbench.close();
    DiagramDriver diagram = new DiagramDriver(workbench.open("Deployment"));
    diagram.change(() -> DiagramDriver.bounds(diagram.box("a")).setX(300));
    diagram.apply("Fail", "a");
    workbench.open("Dependencies");
    assertTrue(diagram.isDirty());
  }

  @Test
  void diagramsOfTheFirstReleaseKeepTheirPositions() throws Exception {
    Path stored = Path.of(System.getProperty("trophic.root"), "tests/stored/diagram-1");
    String layout = Files.readString(stored.resolve("shop.aird"));
    IFile copy = workbench.file().getProject().getFile("model.aird");
    byte[] bytes = layout.replace("shop.trophic", "model.trophic").getBytes(StandardCharsets.UTF_8);
    copy.write(bytes, true, false, false, null);
    long stamp = copy.getModificationStamp();
    workbench.save(Files.readString(stored.resolve("shop.trophic")));
    DiagramDriver deployment = new DiagramDriver(workbench.open("Deployment"));
    DiagramDriver dependencies = new DiagramDriver(workbench.open("Dependencies"));
    assertEquals(List.of(235, 151), deployment.positions().get("node[5]"), "moved by hand");
    assertTrue(deployment.summary().contains("robustness 0.2500"), deployment.summary());

    List<MatchResult> corners =
        Pattern.compile("Bounds\" xmi:id=\"(\\S+)\" x=\"(\\d+)\" y=\"(\\d+)\"")
            .matcher(layout)
            .results()
            .toList();
    assertEquals(40, corners.size(), "the boxes of both diagrams");
    for (MatchResult corner : corners) {
      Bounds now = (Bounds) dependencies.model().eResource().getEObject(corner.group(1));
      assertEquals(corner.group(2) + " " + corner.group(3), now.getX() + " " + now.getY());
    }
    assertEquals(List.of(), deployment.collisions());
    assertFalse(deployment.isDirty());
    assertEquals(stamp, copy.getModificationStamp());
  }

  @Test
  void undoingADeletionRestoresTheLayout() throws Exception {
    DiagramDriver diagram =
        workbench.diagram("Deployment", SiriusFixture.example("shop/flawed.trophic"));
    Map<String, Rectangle> before = diagram.areas();
    diagram.delete(diagram.box("eu-b"));
    Map<String, Rectangle> after = diagram.areas();
    assertNotEquals(before.get("eu-a"), after.get("eu-a"));
    diagram.undo();
    assertEquals(before, diagram.areas());
    diagram.redo();
    assertEquals(after, diagram.areas());
  }

  @Test
  void undoAndRedoOutlastNewFiguresBetweenTheSteps() throws Exception {
    String text = "vm a\nvm b\nservice s on a\nscenario m { inject vm expect survives any 1 }\n";
    DiagramDriver diagram = workbench.diagram("Deployment", text);
    Map<String, Rectangle> before = diagram.areas();
    diagram.set("s", "replicas", "2");
    diagram.apply("Fail", "a");
    diagram.drop("s[2]", "b");
    diagram.create("Machine", DiagramDriver.GROUND);
    diagram.apply("RestoreAll", "a");
    Map<String, Rectangle> after = diagram.areas();
    for (int round = 0; round < 2; round++) {
      while (diagram.canUndo()) {
        diagram.undo();
      }
      assertEquals(text, workbench.text());
      assertEquals(before, diagram.areas());
      assertEquals(List.of("Single point of failure"), diagram.decorations("a"));
      for (int step = 0; step < 3; step++) {
        diagram.redo();
      }
      assertEquals(after, diagram.areas());
      assertEquals(List.of(), diagram.decorations("a"));
    }
  }

  @Test
  void aTenantLeavesTheNameOfItsHostFree() throws Exception {
    DiagramDriver diagram = workbench.diagram("Deployment", "vm a\nvm empty\nservice s[2] on a\n");
    int belowName = diagram.positions().get("s[1]").get(1);
    diagram.drop("s[2]", "empty");
    diagram.change(() -> DiagramDriver.bounds(diagram.box("s[2]")).setY(3));
    assertEquals(belowName, diagram.positions().get("s[2]").get(1));
    assertEquals(List.of(), diagram.collisions());
  }
}
