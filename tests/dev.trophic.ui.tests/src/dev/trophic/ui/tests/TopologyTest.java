package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.language.ide.live.LiveState;
import dev.trophic.model.results.Condition;
import dev.trophic.report.picture.Area;
import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.HeatScale;
import dev.trophic.report.picture.Point;
import dev.trophic.ui.live.FailureSelection;
import dev.trophic.ui.topology.PictureFiles;
import dev.trophic.ui.topology.TopologyView;
import dev.trophic.workspace.output.ExportFormat;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Topology view. */
class TopologyTest extends TopologyFixture {
  @Test
  void aClickFailsAComponentAndShowsWhatFallsAndWhy() throws CoreException {
    shop();
    assertTrue(Screen.colours(canvas()).contains(HeatScale.colour(3.5 / 4)));
    click("node[1]");
    Ui.assertSays(view(TopologyView.ID), "All that is observed stays up.");
    click("node[4]");
    Ui.assertSays(view(TopologyView.ID), "node[1] and node[4] fail. Lost: purchase.");
    Ui.assertSays(view(TopologyView.ID), "← payment ← ");
    assertEquals(Condition.FALLEN, scene().conditions().get("checkout"));
    assertFalse(Screen.colours(canvas()).contains(HeatScale.colour(3.5 / 4)));

    Ui.press(window.getShell(), "List All Causes");
    assertEquals("purchase", Ui.column(Ui.visible(view(TopologyView.ID), Table.class), 0).get(0));
    Ui.press(window.getShell(), "List All Causes");

    click("node[4]");
    assertNull(scene().conditions().get("checkout"));
    Ui.press(view(TopologyView.ID), "Restore All");
    assertEquals(Map.of(), scene().conditions());
  }

  @Test
  void eachFailureIsDrawnInItsOwnPlacement() throws CoreException {
    open(
        "vm n[3]\nservice web[2] among n\nservice big[4] among n apart by vm\nscenario s { observe web inject vm expect survives any 1 }\n");
    Ui.settle();
    assertTrue(isIn("big[4]", "(pending)"));
    click("(pending)");
    assertEquals(Map.of(), scene().conditions());
    click("n[3]");
    Ui.assertSays(view(TopologyView.ID), "n[3] fails. Lost: web (in some placements).");
    assertTrue(isIn("web[1]", "n[3]") && isIn("web[2]", "n[3]"));
    selectIn("Cut sets", 1);
    Ui.assertSays(view(TopologyView.ID), "Cut set of web: n[2] fails.");
    assertTrue(isIn("web[1]", "n[2]") && isIn("web[2]", "n[2]"));
    selectIn("Expectations", 0);
    Ui.assertSays(
        view(TopologyView.ID), "Counterexample: n[1] fails. Lost in this placement: web.");
    assertTrue(isIn("web[1]", "n[1]") && isIn("web[2]", "n[1]"));
  }

  @Test
  void stepsThroughATimelineAndAColdStart() throws CoreException {
    open("vm n[2] startup 1 min\nservice web among n moves after 340 s startup 20 s\n");
    Ui.settle();

    click("n[1]");
    Ui.assertSays(view(TopologyView.ID), "web: down 6 min, until rescheduled");
    assertTrue(isIn("web", "n[1]"));
    Ui.press(view(TopologyView.ID), "Later");
    assertTrue(isIn("web", "n[2]"));
    assertEquals(Condition.FALLEN, scene().conditions().get("web"));
    Ui.press(view(TopologyView.ID), "Later");
    Ui.assertSays(view(TopologyView.ID), "At 6 min: web is up");
    assertEquals(Map.of("n[1]", Condition.FAILED), scene().conditions());

    Ui.press(window.getShell(), "Cold Start");
    Ui.assertSays(view(TopologyView.ID), "Cold start: everything is up after 80 s.");
    Ui.press(view(TopologyView.ID), "Later");
    assertEquals(Map.of("web", Condition.FALLEN), scene().conditions());
  }

  private void selectIn(String title, int row) {
    Ui.click(tab(title), row, SWT.Selection);
    Ui.settle();
  }

  @Test
  void aJourneyThatFallsIsNamedThoughNotObserved() throws CoreException {
    open(
        "external a\nexternal b\njourney j requires a\njourney k requires b\nscenario s { observe k }\n");
    click("a");
    Ui.assertSays(view(TopologyView.ID), "stays up. Down, and not observed: j.");
  }

  @Test
  void failuresOutlastAnEdit() throws CoreException {
    EditorDriver editor = shop();
    click("eu-a");
    assertEquals(Condition.FALLEN, scene().conditions().get("purchase"));
    editor.change(FLAW, MENDED);
    assertEquals(Condition.FAILED, scene().conditions().get("eu-a"));
    assertNull(scene().conditions().get("purchase"));
  }

  @Test
  void aFailureGoesWithItsComponent() throws CoreException {
    EditorDriver editor = shop();
    click("email");
    Ui.assertSays(view(TopologyView.ID), "email fails");
    editor.change("email on node[3]", "email[2] on node");
    Ui.assertSays(view(TopologyView.ID), "Click a component to fail it");
  }

  @Test
  void aSinglePointIsOnlyAQuestionAfterAnEdit() throws CoreException {
    EditorDriver editor = shop();
    editor
        .model
        .buffer()
        .select(FailureSelection.atOnce("Single point of failure", List.of("eu-a")));
    editor.change(FLAW, MENDED);
    Ui.assertSays(view(TopologyView.ID), "What if: eu-a fails.");
  }

  @Test
  void selectionIsLinkedBothWays() throws CoreException {
    EditorDriver editor = shop();
    Ui.press(window.getShell(), "Click to Fail Components");
    click("cart[2]");
    Ui.press(window.getShell(), "Click to Fail Components");
    assertTrue(editor.selected().startsWith("service |cart|[2]"));
    assertEquals(Map.of(), scene().conditions());

    editor.at("quo|rum");
    Ui.eventually("store", () -> scene().selected());
  }

  @Test
  void zoomsPansAndFits() throws CoreException {
    shop();
    double fitted = zoom();
    for (int i = 0; i < 3; i++) {
      Ui.press(window.getShell(), "Zoom In");
    }
    assertEquals(fitted * Math.pow(1.25, 3), zoom(), 1e-9);

    Point before = canvas().toPixel(new Point(0, 0));
    Area zone = box("eu-b").area();
    Point inside = canvas().toPixel(new Point(zone.right() - 3, zone.centre().y()));
    Point moved = new Point(inside.x() + 30, inside.y() - 20);
    mouse(SWT.MouseDown, inside);
    mouse(SWT.MouseMove, moved);
    mouse(SWT.MouseUp, moved);
    Ui.settle();
    assertEquals(new Point(before.x() + 30, before.y() - 20), canvas().toPixel(new Point(0, 0)));
    assertEquals(Map.of(), scene().conditions());

    Ui.press(window.getShell(), "Fit to View");
    assertEquals(fitted, zoom(), 1e-9);
  }

  @Test
  void aLargeModelStartsCollapsedAndOpensOnRequest() throws CoreException {
    EditorDriver editor = open(generated(600));
    int boxes = scene().picture().boxes().size();
    assertTrue(boxes < 150 && zoom() >= 0.6, boxes + " boxes at zoom " + zoom());

    Box closed =
        scene().picture().boxes().stream()
            .filter(box -> box.role() == Box.Role.CLOSED_HOST)
            .findFirst()
            .orElseThrow();
    click(new Point(closed.area().x() + 10, closed.area().y() + 10));
    assertEquals(Box.Role.OPEN_HOST, box(closed.name()).role());

    assertEquals(List.of(), scene().picture().boxesOf("s500"));
    editor.at("service s5|00 ");
    Ui.waitFor("the declaration at the caret", () -> !scene().picture().boxesOf("s500").isEmpty());
  }

  @Test
  void savesThePictureThatExportDraws(@TempDir Path folder) throws CoreException, IOException {
    EditorDriver editor = shop();
    Ui.settle();
    PictureFiles.save(scene(), folder.resolve("shop.svg"));
    LiveState state = editor.model.buffer().state();
    StringWriter exported = new StringWriter();
    ExportFormat.SVG.write(
        state.parsed().orElseThrow().document(),
        List.of(state.outcome().orElseThrow().chosen("").assessment()),
        exported,
        note -> {});
    assertEquals(exported.toString(), Files.readString(folder.resolve("shop.svg")));

    PictureFiles.save(scene(), folder.resolve("shop.PNG"));
    ImageData png = new ImageData(folder.resolve("shop.PNG").toString());
    assertEquals((int) (2 * scene().sheet().width()), png.width);
    assertTrue(Screen.colours(png).contains(HeatScale.colour(3.5 / 4)));
    assertThrows(IOException.class, () -> PictureFiles.save(scene(), folder.resolve("shop.gif")));
  }
}
