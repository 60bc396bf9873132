package dev.trophic.ui.wizards;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.IWorkbench;

/** Turns files in any format that {@code trophic import} reads into a new model. */
public final class ImportWizard extends Wizard implements IImportWizard {
  private final SourcesPage sources = new SourcesPage();

  @Override
  @NonNullByDefault({})
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("Import Deployment");
    setNeedsProgressMonitor(true);
    ModelFilePage target = new ModelFilePage(selection);
    target.setTitle("New Model");
    target.setDescription("Choose where the imported model goes.");
    addPage(sources);
    addPage(target);
  }

  /** The user sees what was guessed and left out before anything is written. */
  @Override
  public boolean canFinish() {
    return super.canFinish() && sources.text().isPresent();
  }

  @Override
  public boolean performFinish() {
    return ((ModelFilePage) getNextPage(sources)).create(sources.text().orElseThrow());
  }
}
