package dev.trophic.workbench;

import dev.trophic.ui.help.Help;
import dev.trophic.ui.help.Manual;
import dev.trophic.ui.problems.ModelNature;
import dev.trophic.ui.wizards.ExamplesProject;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/**
 * Fills an empty workspace with the examples and a welcome, and opens the file that the start
 * script names.
 */
public final class FirstStart implements IStartup {
  private static final String FILE_TO_OPEN = "trophic.open";
  private static final String LINKS = "Opened Files";
  private static final String STARTED = "started";

  private final IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();

  @Override
  public void earlyStartup() {
    try {
      Optional<IFile> example = examples();
      String named = System.getProperty(FILE_TO_OPEN, "");
      Optional<IFile> file =
          named.isEmpty()
              ? example
              : Optional.of(inWorkspace(Path.of(named).toAbsolutePath().normalize()));
      PlatformUI.getWorkbench().getDisplay().asyncExec(() -> show(file, example.isPresent()));
    } catch (CoreException failure) {
      report(failure);
    }
  }

  /** Only once, so that they stay away if the user deletes them. */
  private Optional<IFile> examples() throws CoreException {
    QualifiedName started = new QualifiedName(FirstStart.class.getPackageName(), STARTED);
    boolean first = root.getPersistentProperty(started) == null && root.getProjects().length == 0;
    root.setPersistentProperty(started, "true");
    return first
        ? Optional.of(
            ExamplesProject.create(
                root.getProject(ExamplesProject.PROJECT), null, new NullProgressMonitor()))
        : Optional.empty();
  }

  /** A file from elsewhere is linked, since only the workspace's files have problems listed. */
  private IFile inWorkspace(Path path) throws CoreException {
    for (IFile known : root.findFilesForLocationURI(path.toUri())) {
      known.refreshLocal(IResource.DEPTH_ZERO, null);
      if (known.exists()) {
        return known;
      }
    }
    IProject project = root.getProject(LINKS);
    if (!project.exists()) {
      project.create(null);
    }
    project.open(null);
    ModelNature.addTo(project);
    IFile link = project.getFile(path.getFileName().toString());
    for (int number = 2; link.exists(); number++) {
      link = project.getFile(number + "-" + path.getFileName());
    }
    link.createLink(path.toUri(), IResource.NONE, null);
    return link;
  }

  private static void show(Optional<IFile> file, boolean first) {
    IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
    IWorkbenchPage page = window.getActivePage();
    if (first) {
      window.getShell().setMaximized(true);
      Help.show(Manual.WELCOME);
    }
    try {
      if (file.isPresent()) {
        BasicNewResourceWizard.selectAndReveal(file.get(), window);
        IDE.openEditor(page, file.get());
      } else if (page.getActiveEditor() != null) {
        // Until an editor has been active, the Problems and Outline views show nothing.
        page.activate(page.getActiveEditor());
      }
    } catch (PartInitException failure) {
      report(failure);
    }
  }

  private static void report(CoreException failure) {
    StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW | StatusManager.LOG);
  }
}
