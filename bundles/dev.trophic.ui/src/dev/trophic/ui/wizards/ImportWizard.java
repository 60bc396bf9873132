package dev.trophic.ui.wizards;

import dev.trophic.setup.Trophic;
import dev.trophic.ui.live.ModelFileMatcher;
import dev.trophic.ui.views.Forms;
import dev.trophic.workspace.patch.SourceLines;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.IWorkbench;

/** Turns files in any format that {@code trophic import} reads into a new model. */
public final class ImportWizard extends Wizard implements IImportWizard {
  /** The files that mark a folder as a source. Any other is selected as the place for the model. */
  private static final List<String> RENDERED =
      List.of("Chart.yaml", "kustomization.yaml", "kustomization.yml", "Kustomization");

  @Override
  @NonNullByDefault({})
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("Import Deployment");
    setNeedsProgressMonitor(true);
    List<Path> proposed = importable(selection);
    // The model of a chart or an overlay goes beside it, and does not become part of it.
    ModelFilePage target =
        new ModelFilePage(
            !proposed.isEmpty() && selection.getFirstElement() instanceof IFolder folder
                ? new StructuredSelection(folder.getParent())
                : selection);
    target.setTitle("New Model");
    target.setDescription("Choose where the imported model goes.");
    SourcesPage sources =
        new SourcesPage(
            proposed,
            Optional.empty(),
            "",
            (paths, options) -> Trophic.WORKSPACE.importFiles(paths, options, Optional.empty()));
    sources.setDescription(
        "Name manifests, Compose files, a chart, an overlay, Terraform's JSON, traces, or a model in another format.");
    sources.onRead(read -> target.nameAfter(read.paths().get(0)));
    addPage(sources);
    addPage(target);
  }

  private static List<Path> importable(IStructuredSelection selection) {
    return selection.stream()
        .flatMap(each -> Adapters.of(each, IResource.class).stream())
        .filter(
            each ->
                each instanceof IFile
                    || each instanceof IFolder folder
                        && RENDERED.stream().anyMatch(name -> folder.getFile(name).exists()))
        .filter(file -> file.getLocation() != null && !ModelFileMatcher.isModel(file.getName()))
        .map(file -> file.getLocation().toPath())
        .filter(
            file ->
                Trophic.WORKSPACE.importer(file).isPresent()
                    || Trophic.WORKSPACE.isModel(file.toString()))
        .toList();
  }

  /** On GTK, the Enter that chooses this wizard also presses Next on its first page. */
  @Override
  @NonNullByDefault({})
  public IWizardPage getNextPage(IWizardPage page) {
    return page.isPageComplete() ? super.getNextPage(page) : null;
  }

  /** Reads the files again, since a drill names them from the folder that is only now known. */
  @Override
  public boolean performFinish() {
    SourcesPage.Read read = ((SourcesPage) getStartingPage()).read().orElseThrow();
    ModelFilePage target = (ModelFilePage) getPage(ModelFilePage.NAME);
    Optional<Path> file = target.location();
    file.ifPresent(model -> LastSources.remember(model, read.paths(), read.typed()));
    return Forms.run(
            (WizardPage) getContainer().getCurrentPage(),
            "Importing",
            monitor -> text(read, file.map(Path::getParent)))
        .map(target::create)
        .orElse(false);
  }

  private static String text(SourcesPage.Read read, Optional<Path> folder) throws CoreException {
    return Trophic.WORKSPACE
        .importFiles(read.paths(), read.options(), folder)
        .text()
        .map(
            text ->
                folder
                    .filter(each -> Trophic.WORKSPACE.importer(read.paths().get(0)).isPresent())
                    .map(each -> SourceLines.add(text, read.paths(), each))
                    .orElse(text))
        .orElseThrow(() -> Forms.refusal("the files have changed, and can no longer be imported"));
  }
}
