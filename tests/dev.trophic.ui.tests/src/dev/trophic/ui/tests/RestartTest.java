package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.ui.indicators.IndicatorsView;
import dev.trophic.ui.live.FailureSelection;
import dev.trophic.ui.live.LiveBuffer;
import dev.trophic.ui.studies.StudyInput;
import dev.trophic.ui.studies.StudyPage;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.XMLMemento;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What a restart keeps. Each test closes what it would close, and brings that back in the same way.
 */
class RestartTest extends WorkbenchFixture {
  @Test
  void theScenarioAndTheWhatIfComeBack() throws CoreException {
    LiveBuffer before =
        open("vm machine[400]\nscenario a { inject machine[1] }\nscenario b { inject machine[2] }\n")
            .model
            .buffer();
    List<String> many =
        IntStream.rangeClosed(1, 400).mapToObj(each -> "machine[" + each + "]").toList();
    before.choose("b");
    before.select(FailureSelection.NONE.toggled(many));
    LiveBuffer after = reopen();
    assertEquals("b", Ui.visible(view(IndicatorsView.ID), Combo.class).getText());
    assertEquals(FailureSelection.NONE.toggled(many), after.selection());

    after.select(FailureSelection.inTurn("Threat", many.subList(0, 3)).moved(1));
    assertEquals(
        FailureSelection.inTurn("What if", many.subList(0, 3)).moved(1), reopen().selection());
  }

  @Test
  void soDoesAColdStartAndNothingOnceAllIsRestored() throws CoreException {
    open("vm box\n").model.buffer().select(FailureSelection.COLD_START);
    LiveBuffer after = reopen();
    assertTrue(after.selection().isColdStart());
    after.select(FailureSelection.NONE);
    assertEquals(FailureSelection.NONE, reopen().selection());
  }

  private LiveBuffer reopen() throws CoreException {
    page().closeAllEditors(false);
    Ui.settle();
    return open(project.getFile("model.trophic")).model.buffer();
  }

  @Test
  void theTabOfTheIndicatorsComesBack() throws CoreException {
    shop();
    try {
      turnTo(2);
      page().hideView(page().findView(IndicatorsView.ID));
      page().showView(IndicatorsView.ID);
      Ui.settle();
      assertEquals(2, Ui.visible(view(IndicatorsView.ID), CTabFolder.class).getSelectionIndex());
    } finally {
      turnTo(0);
    }
  }

  private void turnTo(int tab) {
    CTabFolder tabs = Ui.visible(view(IndicatorsView.ID), CTabFolder.class);
    tabs.setSelection(tab);
    tabs.notifyListeners(SWT.Selection, new Event());
  }

  @Test
  void aReportComesBackWholeWithOrWithoutItsModel(@TempDir Path folder)
      throws CoreException, IOException {
    shop().run("dev.trophic.ui.report");
    studyPage("How shop fails");
    StudyInput before = (StudyInput) page().getActiveEditor().getEditorInput();
    XMLMemento state = XMLMemento.createWriteRoot("input");
    before.getPersistable().saveState(state);
    page().closeEditor(page().getActiveEditor(), false);

    StudyInput after =
        (StudyInput)
            PlatformUI.getWorkbench()
                .getElementFactory(before.getFactoryId())
                .createElement(XMLMemento.createReadRoot(new StringReader(state.toString())));
    before.save(folder.resolve("before.html"));
    after.save(folder.resolve("after.html"));
    assertTrue(Files.readString(folder.resolve("after.html")).contains("<svg"));
    assertEquals(
        Files.readString(folder.resolve("before.html")),
        Files.readString(folder.resolve("after.html")));
    assertEquals(page().getActiveEditor(), after.origin());

    page().closeAllEditors(false);
    page().openEditor(after, StudyPage.ID);
    Ui.assertSays(studyPage("How shop fails"), "Verdict");
  }
}
