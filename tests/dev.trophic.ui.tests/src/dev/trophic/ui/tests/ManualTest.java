package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.ui.help.Help;
import dev.trophic.ui.help.Manual;
import dev.trophic.ui.help.ManualView;
import dev.trophic.ui.indicators.IndicatorsView;
import dev.trophic.ui.wizards.ExamplesProject;
import java.net.URI;
import java.util.List;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual, and each way to it. */
class ManualTest extends WorkbenchFixture {
  @Test
  void eachPageHasItsPicturesAndNoLinkThatLeadsNowhere() {
    int pictures = 0;
    for (String file : Manual.pages()) {
      Help.show(URI.create(file));
      assertFalse(text().getText().matches("(?s).*(\\]\\(|\\|---|The manual has no).*"), file);
      for (StyleRange style : text().getStyleRanges()) {
        if (style.data instanceof URI link && !link.isAbsolute()) {
          assertTrue(Manual.find(link.getPath()).isPresent(), file + ": " + link);
        } else if (style.data instanceof Image picture) {
          assertTrue(
              picture.getBounds().width > 300 && style.metrics.width < text().getSize().x, file);
          pictures++;
        }
      }
    }
    assertTrue(pictures >= 4);
  }

  @Test
  void theWelcomeLeadsToTheExampleAndIntoTheTutorialAndBack() throws CoreException {
    IProject examples = project.getWorkspace().getRoot().getProject(ExamplesProject.PROJECT);
    if (!examples.exists()) {
      ExamplesProject.create(examples, null, new NullProgressMonitor());
    }
    Help.show(Manual.WELCOME);
    click("This shop");
    assertEquals("flawed.trophic", page().getActiveEditor().getTitle());
    click("Start the tutorial");
    assertEquals("In the workbench", top(text()));
    Ui.press(view(ManualView.ID), "Back");
    assertEquals("Welcome to Trophic", top(text()));
  }

  @Test
  void theHelpKeyExplainsTheActivePart() throws CoreException {
    String command = "org.eclipse.ui.help.dynamicHelp";
    assertEquals(
        "F1",
        PlatformUI.getWorkbench()
            .getService(IBindingService.class)
            .getBestActiveBindingFormattedFor(command));
    shop().run(command);
    assertEquals("The language", top(text()));
    page().showView(IndicatorsView.ID);
    Ui.run(command);
    assertTrue(top(text()).contains("ndicators"), top(text()));
    Ui.run("org.eclipse.ui.help.helpContents");
    assertEquals("Manual", top(text()));
  }

  @ParameterizedTest
  @CsvSource({
    "dev.trophic.ui.import, Import Deployment, Importing",
    "org.eclipse.ui.file.import, Import, The workbench"
  })
  void theQuestionMarkOfAWizardOpensItsPageInTheTray(String command, String title, String heading) {
    Ui.inDialog(
        title,
        () -> Ui.run(command),
        dialog -> {
          dialog.forceActive();
          Ui.waitFor(
              "the focus",
              () -> dialog.setFocus() && dialog.getDisplay().getActiveShell() == dialog);
          Ui.press(dialog, "Help");
          List<StyledText> texts = Ui.all(dialog, StyledText.class);
          assertEquals(heading, top(texts.get(texts.size() - 1)));
        });
  }

  @Test
  void aSearchListsSectionsAndKeepsItsWordsText() {
    Ui.run("org.eclipse.ui.help.helpSearch");
    search("KUSTOMIZE helm");
    assertEquals("Importing › Helm and Kustomize", text().getLine(2));
    click("Importing › Helm");
    assertEquals("Helm and Kustomize", top(text()));
    search("[a](b) 100%#");
    assertEquals("0 sections with '[a](b) 100%#'", text().getText());
  }

  private void search(String words) {
    Ui.settle();
    Text query = Ui.visible(view(ManualView.ID), Text.class);
    query.setText(words);
    query.notifyListeners(SWT.DefaultSelection, new Event());
  }

  private void click(String link) {
    Point at = text().getLocationAtOffset(text().getText().indexOf(link) + 2);
    Event mouse = new Event();
    mouse.button = 1;
    mouse.x = at.x;
    mouse.y = at.y + 5;
    text().notifyListeners(SWT.MouseUp, mouse);
  }

  private StyledText text() {
    Ui.settle();
    return Ui.visible(view(ManualView.ID), StyledText.class);
  }

  private static String top(StyledText text) {
    return text.getLine(text.getTopIndex());
  }
}
