package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.ui.advice.AdviceView;
import dev.trophic.ui.indicators.IndicatorsView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The tutorial's job in the workbench, from a manifest to an experiment. */
class JobTest extends WorkbenchFixture {
  private static final String CLAIMS =
      """
      journey borrow requires web
      scenario zone-loss {
          inject zone
          expect survives any 1
      }
      """;

  @AfterEach
  void showIndicators() throws PartInitException {
    page().showView(IndicatorsView.ID);
  }

  @Test
  void goesFromAManifestToAnExperiment() throws CoreException, IOException {
    EditorDriver editor = imported();

    editor.at("service co|vers").fix("Let 'web' do without 'covers'");
    assertTrue(editor.text().contains("optional covers"));
    editor.change("zone zone-a\n", CLAIMS + "zone zone-a\n");
    editor.model.editor().doSave(null);
    assertTrue(problems(model()).stream().anyMatch(each -> each.startsWith("unmet-expectation")));

    page().showView(AdviceView.ID);
    Ui.settle();
    Ui.push(view(AdviceView.ID), "Apply");
    Ui.settle();
    assertTrue(
        problems(model()).stream().anyMatch(each -> each.startsWith("differs-from-manifest")));
    editor.run("dev.trophic.ui.compareWithSaved");
    Ui.assertSays(
        studyPage("Comparing saved library.trophic and library.trophic"), "No regression.");
    page().activate(editor.model.editor());
    page().showView(AdviceView.ID);
    Ui.settle();
    Ui.inDialog(
        "Patch Manifests", () -> Ui.push(view(AdviceView.ID), "Patch Manifests…"), JobTest::finish);
    Ui.settle();
    editor.model.editor().doSave(null);
    Ui.settle();
    assertTrue(Files.readString(onDisk("library.yaml")).contains("topologySpreadConstraints"));
    assertEquals(
        List.of(),
        problems(model()).stream()
            .filter(each -> each.matches("(differs-from-manifest|unmet-expectation).*"))
            .toList());

    Ui.inDialog(
        "Export Deployment",
        () -> Ui.run("dev.trophic.ui.export"),
        dialog -> {
          Combo formats = Ui.all(dialog, Combo.class).get(1);
          formats.select(formats.indexOf("Chaos Mesh workflow (.yaml)"));
          formats.notifyListeners(SWT.Selection, new Event());
          String remarks = Ui.dismissing("Exported", () -> Ui.push(dialog, "Finish"));
          assertEquals(
              1, remarks.lines().filter(line -> line.startsWith("Zones")).count(), remarks);
        });
    assertTrue(
        Files.readString(onDisk("library.chaos-mesh.yaml")).contains("web can do without covers"));
  }

  @Test
  void anUpdateKeepsUnsavedEditsAndCanBeUndone() throws CoreException, IOException {
    EditorDriver editor = imported();
    editor.change("loans, covers", "loans, optional covers");
    String edited = editor.text();
    Path manifest = onDisk("library.yaml");
    Files.writeString(
        manifest, Files.readString(manifest).replaceFirst("replicas: 2", "replicas: 3"));

    Ui.inDialog(
        "Update from Manifests", () -> editor.run("dev.trophic.ui.update"), JobTest::finish);
    assertTrue(editor.text().contains("service web[3]"), editor.text());
    assertTrue(editor.text().contains("optional covers"));
    editor.viewer.doOperation(ITextOperationTarget.UNDO);
    assertEquals(edited, editor.text());
  }

  @Test
  void anUpdateAddsADrillWhenAsked() throws CoreException {
    EditorDriver editor = imported();
    String whole = editor.text();
    editor.viewer.getDocument().set(whole.substring(0, whole.indexOf("\n// A first drill")));
    Ui.inDialog(
        "Update from Manifests",
        () -> editor.run("dev.trophic.ui.update"),
        wizard -> {
          String label =
              "Add a drill for these files, or the controls that the model's drill lacks";
          Ui.button(wizard, label).setSelection(true);
          Ui.push(wizard, label);
          finish(wizard);
        });
    assertEquals(whole, editor.text());
  }

  @Test
  void theImportProposesTheManifestThatIsOpen() throws CoreException {
    IDE.openEditor(
        page(), project.getFile("tutorial/library.yaml"), "org.eclipse.ui.DefaultTextEditor");
    Ui.settle();
    Ui.inDialog("Import Deployment", () -> Ui.run("dev.trophic.ui.import"), JobTest::finish);
    assertTrue(model().exists());
  }

  private EditorDriver imported() throws CoreException {
    BasicNewResourceWizard.selectAndReveal(project.getFile("tutorial/library.yaml"), window);
    page().showView(IPageLayout.ID_PROJECT_EXPLORER);
    Ui.settle();
    Ui.inDialog("Import Deployment", () -> Ui.run("dev.trophic.ui.import"), JobTest::finish);
    assertTrue(model().exists());
    return new EditorDriver(page().getActiveEditor());
  }

  private static void finish(Shell wizard) {
    Ui.waitFor("the proposed files", () -> Ui.button(wizard, "Finish").isEnabled());
    Ui.push(wizard, "Finish");
  }

  private IFile model() {
    return project.getFile("tutorial/library.trophic");
  }

  private Path onDisk(String name) {
    return project.getFolder("tutorial").getLocation().toPath().resolve(name);
  }
}
