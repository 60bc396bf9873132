package dev.trophic.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.trophic.exchange.ExchangeExtension;
import dev.trophic.setup.Trophic;
import dev.trophic.ui.indicators.IndicatorsView;
import dev.trophic.ui.wizards.ExamplesProject;
import dev.trophic.ui.wizards.PatchWizard;
import dev.trophic.workspace.output.ExportFormat;
import dev.trophic.workspace.output.ModelWriter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.dialogs.ErrorDialog;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.wizards.IWizardDescriptor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The wizards, as the workbench's registry makes them. */
class WizardsTest extends WorkbenchFixture {
  private static final String MINE = "// Written by hand.\n";

  @TempDir Path folder;

  @Test
  void aNewDeploymentOpensWithFigures() throws CoreException {
    wizard(
        PlatformUI.getWorkbench().getNewWizardRegistry().findWizard("dev.trophic.ui.newDeployment"),
        project,
        dialog -> {
          Ui.all(dialog, Text.class).get(1).setText("my site");
          Ui.push(dialog, "Finish");
        });
    assertTrue(
        new EditorDriver(page().getActiveEditor()).text().startsWith("deployment \"my site\"\n"));
    assertEquals(List.of(), problems(project.getFile("my site.trophic")));
    Ui.assertSays(view(IndicatorsView.ID), "Robustness");
  }

  @Test
  void theExamplesAreChecked() throws CoreException {
    wizard(
        PlatformUI.getWorkbench().getNewWizardRegistry().findWizard("dev.trophic.ui.newExamples"),
        project,
        dialog -> Ui.push(dialog, "Finish"));
    IProject examples = project.getWorkspace().getRoot().getProject(ExamplesProject.PROJECT);
    assertEquals(4, examples.getFolder("sensapp").members().length);
    assertTrue(problems(examples.getFile("shop/flawed.trophic")).contains("shared-host:15"));
  }

  static Stream<ModelWriter> formats() {
    return Trophic.WORKSPACE.writers().stream().filter(ExportFormat.class::isInstance);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void exportsEachFormatWithUnsavedChanges(ModelWriter format) throws CoreException, IOException {
    open("vm box\nservice web on box\n").change("web", "unsaved");
    Path target = folder.resolve("out" + format.extension());
    export(format, 0, target);
    assertTrue(Files.readString(target).contains("unsaved"));
  }

  @Test
  void exportsOneScenario() throws CoreException, IOException {
    open("vm box\nscenario first { inject box }\nscenario second { inject vm }\n");
    export(ExchangeExtension.XMI, 2, folder.resolve("out.xmi"));
    String written = Files.readString(folder.resolve("out.xmi"));
    assertTrue(written.contains("second") && !written.contains("first"), written);
  }

  @Test
  void aBrokenModelIsNotExported() throws CoreException {
    IFile broken = file("broken.trophic", "service web on\n");
    wizard(
        PlatformUI.getWorkbench().getExportWizardRegistry().findWizard("dev.trophic.ui.export"),
        broken,
        dialog -> {
          Ui.push(dialog, "Finish");
          assertTrue(message(dialog).contains("The model has errors"), message(dialog));
        });
    assertFalse(
        Files.exists(broken.getLocation().removeFileExtension().addFileExtension("trio").toPath()));
  }

  @Test
  void importsAfterShowingWhatWasRead() throws CoreException, IOException {
    Path good =
        Files.writeString(folder.resolve("small.trio"), "components:\n - db\n - web requires db\n");
    wizard(
        PlatformUI.getWorkbench().getImportWizardRegistry().findWizard("dev.trophic.ui.import"),
        project,
        dialog -> {
          Text paths = Ui.visible(dialog, Text.class);
          paths.setText(folder.resolve("absent.trio").toString());
          Ui.waitFor("the refusal", () -> message(dialog).contains("no such file"));
          assertFalse(Ui.button(dialog, "Finish").isEnabled());
          paths.setText(good.toString());
          Ui.waitFor("the summary", () -> message(dialog).contains("2 components"));
          assertTrue(
              Ui.visible(dialog, StyledText.class)
                  .getText()
                  .contains("+ component web requires db"));
          Ui.push(dialog, "Finish");
        });
    assertTrue(project.getFile("small.trophic").readString().contains("component web requires db"));
  }

  @Test
  void aChartIsImportedAndPatchedWithItsValues() throws CoreException {
    assumeTrue(
        Boolean.getBoolean("trophic.noSkips")
            || Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(each -> Files.isExecutable(Path.of(each, "helm"))),
        "helm is not installed");
    file("chart/Chart.yaml", "{apiVersion: v2, name: site, version: 1.0.0}\n");
    IFile defaults = file("chart/values.yaml", "name: trial\nreplicaCount: 1\n");
    IFile live = file("chart/live.yaml", "name: web\nreplicaCount: 1\n");
    file(
        "chart/templates/web.yaml",
        """
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: {{ .Values.name }} }
        spec:
          replicas: {{ .Values.replicaCount }}
          template: {spec: {containers: [{name: main, image: site}]}}
        """);
    wizard(
        PlatformUI.getWorkbench().getImportWizardRegistry().findWizard("dev.trophic.ui.import"),
        project.getFolder("chart"),
        dialog -> {
          Ui.all(dialog, Text.class).get(3).setText("live.yaml");
          Ui.waitFor(
              "the model",
              () -> Ui.visible(dialog, StyledText.class).getText().contains("+ service web"));
          Ui.push(dialog, "Finish");
        });
    EditorDriver editor = new EditorDriver(page().getActiveEditor());
    assertTrue(project.getFile("chart.trophic").exists());
    editor.change("service web ", "service web[3] ");
    Ui.inDialog(
        "Patch Manifests",
        () -> new WizardDialog(window.getShell(), new PatchWizard(editor.model, List.of())).open(),
        dialog -> {
          Ui.waitFor("the patch", () -> Ui.button(dialog, "Finish").isEnabled());
          Ui.push(dialog, "Finish");
        });
    assertEquals("name: web\nreplicaCount: 3\n", live.readString());
    assertEquals("name: trial\nreplicaCount: 1\n", defaults.readString());
  }

  @Test
  void aNewModelSparesAFileThatTheWorkspaceHasNotSeen() throws CoreException, IOException {
    Path mine =
        Files.writeString(project.getFile("deployment.trophic").getLocation().toPath(), MINE);
    wizard(
        PlatformUI.getWorkbench().getNewWizardRegistry().findWizard("dev.trophic.ui.newDeployment"),
        project,
        dialog -> {
          ErrorDialog.AUTOMATED_MODE = false;
          String said = Ui.dismissing("Creation Problems", () -> Ui.push(dialog, "Finish"));
          ErrorDialog.AUTOMATED_MODE = true;
          assertTrue(said.contains("already exists"), said);
        });
    assertEquals(MINE, Files.readString(mine));
  }

  @Test
  void theExamplesSpareTheFilesAndTheEncodingOfAnEarlierProject() throws CoreException {
    IFile mine = file("shop/flawed.trophic", MINE);
    project.getFile("tutorial/library.yaml").delete(true, null);
    project.setDefaultCharset("ISO-8859-1", null);
    project.delete(false, true, null);
    ExamplesProject.create(project, null, new NullProgressMonitor());
    assertEquals(MINE, mine.readString());
    assertEquals("ISO-8859-1", project.getDefaultCharset());
    assertEquals("UTF-8", project.getFile("tutorial/library.yaml").getCharset());
  }

  @ParameterizedTest
  @CsvSource({"No, false, true", "Yes, false, false", "Yes, true, true"})
  void anExportReplacesOnlyWhatTheUserGaveUp(String answer, boolean savedMeanwhile, boolean kept)
      throws CoreException, IOException {
    open("vm box\n");
    Path target = Files.writeString(folder.resolve("out.trio"), MINE);
    wizard(
        PlatformUI.getWorkbench().getExportWizardRegistry().findWizard("dev.trophic.ui.export"),
        project,
        dialog -> {
          Ui.visible(dialog, Text.class).setText(target.toString());
          Ui.inDialog(
              "Replace File",
              () -> Ui.dismissing("Exported", () -> Ui.push(dialog, "Finish")),
              question -> {
                assertTrue(!savedMeanwhile || target.toFile().setLastModified(0));
                Ui.push(question, answer);
              });
          assertTrue(!savedMeanwhile || message(dialog).contains("has changed meanwhile"));
        });
    assertEquals(kept, Files.readString(target).equals(MINE));
  }

  private void export(ModelWriter format, int scenario, Path target) throws CoreException {
    wizard(
        PlatformUI.getWorkbench().getExportWizardRegistry().findWizard("dev.trophic.ui.export"),
        project,
        dialog -> {
          Combo formats = Ui.all(dialog, Combo.class).get(1);
          formats.select(Trophic.WORKSPACE.writers().indexOf(format));
          formats.notifyListeners(SWT.Selection, new Event());
          Ui.visible(dialog, Text.class).setText(target.toString());
          Ui.all(dialog, Combo.class).get(2).select(scenario);
          Ui.dismissing("Exported", () -> Ui.push(dialog, "Finish"));
        });
  }

  private static String message(Shell dialog) {
    return Ui.all(dialog, Text.class).stream().map(Text::getText).collect(Collectors.joining("\n"));
  }

  private void wizard(IWizardDescriptor descriptor, IResource selected, Consumer<Shell> user)
      throws CoreException {
    IWorkbenchWizard wizard = descriptor.createWizard();
    wizard.init(PlatformUI.getWorkbench(), new StructuredSelection(selected));
    Ui.inDialog(
        wizard.getWindowTitle(), () -> new WizardDialog(window.getShell(), wizard).open(), user);
  }
}
