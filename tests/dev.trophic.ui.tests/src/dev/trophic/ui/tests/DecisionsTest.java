package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.report.picture.Palette;
import dev.trophic.ui.advice.AdviceView;
import dev.trophic.ui.indicators.IndicatorsView;
import dev.trophic.ui.studies.StudyInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PartInitException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Availability, advice, comparisons, sweeps and reports in the workbench. */
class DecisionsTest extends WorkbenchFixture {
  @AfterEach
  void showIndicators() throws PartInitException {
    page().showView(IndicatorsView.ID);
  }

  @Test
  void availabilityIsLive() throws CoreException {
    EditorDriver editor = shop();
    assertTrue(editor.figures("journey purchase").contains("up 99.9772 %"));
    CTabFolder tabs = Ui.visible(view(IndicatorsView.ID), CTabFolder.class);
    tabs.setSelection(4);
    Table table = Ui.visible(tabs, Table.class);
    assertEquals(List.of("2.0 h", "10.6 s"), Ui.column(table, 2));
    Ui.assertSays(tabs, "provider, external never fails");
    editor.change(FLAW, MENDED);
    assertEquals(List.of("10.9 s", "10.6 s"), Ui.column(table, 2));
  }

  @Test
  void theAdviceViewAppliesAPlanAndSearchesAgain() throws CoreException {
    EditorDriver editor = shop();
    String before = editor.text();
    page().showView(AdviceView.ID);
    Ui.settle();
    Text steps = Ui.visible(view(AdviceView.ID), Text.class);
    assertTrue(steps.getText().contains("move payment[2]"), steps.getText());
    Ui.assertSays(view(AdviceView.ID), "Meets 3 of 3 expectations");
    Ui.assertSays(view(AdviceView.ID), "down 0.19 min a year, not 90.1 min");
    Ui.push(view(AdviceView.ID), "Apply");
    Ui.settle();
    assertEquals(before.replace(FLAW, "node[1], node[6] uses"), editor.text());
    assertFalse(steps.getText().contains("move payment"));
  }

  @Test
  void adviceCrossesRegionsOnlyWhenAsked() throws CoreException {
    open(
        "region eu region us zone eu-a in eu zone eu-b in eu zone us-a in us service vault[2] on eu-a, eu-b journey pay requires vault scenario s { inject region expect survives any 1 }");
    page().showView(AdviceView.ID);
    Ui.settle();
    Text steps = Ui.visible(view(AdviceView.ID), Text.class);
    assertTrue(
        steps.getText().contains("tick 'Across regions'") && !steps.getText().contains("to us-a"),
        steps.getText());
    Ui.button(view(AdviceView.ID), "Across regions").setSelection(true);
    Ui.push(view(AdviceView.ID), "Across regions");
    Ui.settle();
    assertTrue(steps.getText().contains("to us-a"), steps.getText());
  }

  @Test
  void anUnmetExpectationHasTheAdviceAsItsQuickFix() throws CoreException {
    shop().at("expect surv|ives").fix("Move payment[2]");
    assertEquals(List.of(), problems(project.getFile("shop/flawed.trophic")));
  }

  @Test
  void comparesWithAnotherDesign() throws CoreException {
    EditorDriver editor = shop();
    Ui.inDialog(
        "Compare Designs",
        () -> editor.run("dev.trophic.ui.compareWithOthers"),
        dialog -> {
          Table designs = Ui.visible(dialog, Table.class);
          Ui.waitFor("the list", () -> Ui.column(designs, 0).contains("Desk/shop/fixed.trophic"));
          Ui.click(
              designs, Ui.column(designs, 0).indexOf("Desk/shop/fixed.trophic"), SWT.Selection);
          Ui.push(dialog, "OK");
        });
    Ui.assertSays(
        studyPage("Comparing flawed.trophic and fixed.trophic"),
        "No longer single points of failure: eu-a.");
    Ui.assertSays(view(IndicatorsView.ID), "Robustness 0.2500");
  }

  @Test
  void saysWhyThereIsNoLastCommit() throws CoreException {
    EditorDriver editor = open("vm uncommitted\n");
    AtomicBoolean said = new AtomicBoolean();
    Ui.inDialog(
        "Trophic",
        () -> {
          editor.run("dev.trophic.ui.compareWithCommit");
          Ui.waitFor("the message", said::get);
        },
        dialog -> {
          said.set(true);
          Ui.assertSays(dialog, "git cannot give this version");
        });
  }

  @Test
  void sweepsTheComponentAtTheCaret() throws CoreException {
    shop().at("zone eu-|a").run("dev.trophic.ui.sweep");
    Composite page = studyPage("Sweep of eu-a");
    Ui.assertSays(page, "2 y\n0.2500\n+0.0417\nnow");
    assertTrue(Screen.colours(Ui.visible(page, Canvas.class)).contains(Palette.LIGHT.accent()));
  }

  @Test
  void theReportOpensAndSavesAsHtml(@TempDir Path folder) throws CoreException, IOException {
    EditorDriver editor = shop();
    editor.change(FLAW, MENDED);
    editor.run("dev.trophic.ui.report");
    Ui.assertSays(studyPage("How shop fails"), "The design meets all 3 expectations.");
    ((StudyInput) page().getActiveEditor().getEditorInput()).save(folder.resolve("shop.html"));
    assertTrue(Files.readString(folder.resolve("shop.html")).contains("<h2>Verdict"));
  }
}
