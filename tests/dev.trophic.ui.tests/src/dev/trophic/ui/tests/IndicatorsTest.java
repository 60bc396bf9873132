package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.language.ide.live.Captions;
import dev.trophic.report.picture.HeatScale;
import dev.trophic.report.picture.Palette;
import dev.trophic.ui.indicators.IndicatorsView;
import dev.trophic.ui.topology.TopologyView;
import java.util.List;
import java.util.Set;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.PartInitException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The Indicators view. */
class IndicatorsTest extends WorkbenchFixture {
  /** A table keeps its order for as long as its view is open. */
  @AfterEach
  void reopen() throws PartInitException {
    page().hideView(page().findView(IndicatorsView.ID));
    page().showView(IndicatorsView.ID);
  }

  @Test
  void followsTheEditorAndTheScenario() throws CoreException {
    EditorDriver editor = shop();
    Ui.assertSays(view(IndicatorsView.ID), "Robustness 0.2500");
    Ui.assertSays(view(IndicatorsView.ID), "exact");
    editor.change(
        "scenario outage", "scenario bank { observe journey inject external }\nscenario outage");
    Combo scenarios = Ui.visible(view(IndicatorsView.ID), Combo.class);
    assertEquals(List.of("bank", "outage"), List.of(scenarios.getItems()));
    assertEquals(List.of("stripe"), Ui.column(tab("Overview"), 0));

    scenarios.select(1);
    scenarios.notifyListeners(SWT.Selection, new Event());
    Ui.settle();
    assertEquals(List.of("eu-a", "eu-b", "eu-c"), Ui.column(tab("Overview"), 0));
    show(Captions.Detail.ALL);
    assertTrue(editor.figures("external stripe").startsWith("not injected"));

    open(generated(60));
    Ui.assertSays(view(IndicatorsView.ID), "95% interval");
    editor.model.activate();
    Ui.settle();
    Ui.assertSays(view(IndicatorsView.ID), "Robustness 0.2500");
  }

  @Test
  void saysWhyThereAreNoFigures() throws CoreException {
    open("service web on\n");
    Ui.assertSays(view(IndicatorsView.ID), "once the errors in the text are corrected");
  }

  @Test
  void listsEachKindOfResult() throws CoreException {
    shop();
    assertEquals(List.of("3.500", "1.250", "1.250"), Ui.column(tab("Overview"), 1));
    assertEquals("eu-a, eu-b", Ui.column(tab("Threats (6)"), 0).get(0));
    assertEquals(List.of("aws", "eu-a", "stripe"), Ui.column(tab("Single points (3)"), 0));
    assertEquals(List.of("1", "2", "2", "2", "2"), Ui.column(tab("Cut sets (5)"), 1));
    assertEquals(List.of("✗ fails", "✗ fails", "✗ fails"), Ui.column(tab("Expectations (3 ✗)"), 1));
  }

  @Test
  void drawsTheCurveAndTheBars() throws CoreException {
    shop();
    tab("Overview");
    Set<Integer> colours = Screen.colours(view(IndicatorsView.ID));
    assertTrue(colours.contains(Palette.LIGHT.accent()), "the curve");
    assertTrue(
        colours.containsAll(List.of(HeatScale.colour(3.5 / 4), HeatScale.colour(1.25 / 4))),
        "the bars");
  }

  @Test
  void sortsAndCopiesWithoutMakingFormulas() throws CoreException {
    open("vm n10\nvm n2\nvm \"=1+1\"\nservice web on n2\nscenario s { inject vm }\n");
    Table table = tab("Overview");
    table.getColumn(0).notifyListeners(SWT.Selection, new Event());
    assertEquals(List.of("=1+1", "n2", "n10"), Ui.column(table, 0));
    table.getColumn(0).notifyListeners(SWT.Selection, new Event());
    assertEquals(List.of("n10", "n2", "=1+1"), Ui.column(table, 0));

    table.setSelection(2);
    table.getMenu().notifyListeners(SWT.Show, new Event());
    table.getMenu().getItem(0).notifyListeners(SWT.Selection, new Event());
    Clipboard clipboard = new Clipboard(table.getDisplay());
    List<String> lines =
        ((String) clipboard.getContents(TextTransfer.getInstance())).lines().toList();
    clipboard.dispose();
    assertEquals(List.of("Component\tSensitivity\t\tBlast radius", "'=1+1\t0.000\t\t0"), lines);
  }

  @Test
  void aDoubleClickGoesToTheDeclaration() throws CoreException {
    EditorDriver editor = shop();
    Ui.click(tab("Overview"), 1, SWT.DefaultSelection);
    assertTrue(editor.selected().startsWith("zone |eu-b| in"));
    Ui.click(tab("Expectations"), 0, SWT.DefaultSelection);
    assertEquals("scenario |outage| {", editor.selected());
  }

  @Test
  void threatsAndCutSetsShowInTheTopology() throws CoreException {
    shop();
    Composite topology = view(TopologyView.ID);
    Ui.click(tab("Threats"), 0, SWT.Selection);
    Ui.settle();
    Ui.assertSays(topology, "Threat, step 1 of 2: eu-a fails. Lost: purchase.");
    Ui.press(topology, "Next Failure");
    Ui.assertSays(topology, "step 2 of 2: eu-b fails. Lost: browse and purchase.");
    Ui.press(topology, "Previous Failure");
    Ui.assertSays(topology, "step 1 of 2");

    Ui.click(tab("Cut sets"), 0, SWT.Selection);
    Ui.settle();
    Ui.assertSays(topology, "Cut set of purchase: eu-a fails.");
  }
}
