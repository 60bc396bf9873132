package dev.trophic.ui.wizards;

import dev.trophic.model.semantics.Names;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;

/** Creates a small model to start from. */
public final class NewDeploymentWizard extends Wizard implements INewWizard {
  private static final String STARTER =
      """
      deployment %s

      zone site[2]
      vm node[2] in site

      platform database on node[1]
      service web[2] on node uses database

      journey visit requires web

      scenario outage {
          observe journey
          inject vm
      }
      """;

  @Override
  @NonNullByDefault({})
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("New Deployment");
    ModelFilePage page = new ModelFilePage(selection);
    page.setTitle("Deployment");
    page.setDescription("Create a small model of a deployment to start from.");
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    ModelFilePage page = (ModelFilePage) getStartingPage();
    String name = IPath.fromOSString(page.getFileName()).removeFileExtension().toString();
    return page.create(STARTER.formatted(Names.write(name)));
  }
}
