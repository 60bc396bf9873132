package dev.trophic.ui.wizards;

import dev.trophic.ui.help.Help;
import dev.trophic.ui.live.OpenModel;
import dev.trophic.ui.problems.ModelNature;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Asks where a new model goes, and creates it. */
final class ModelFilePage extends WizardNewFileCreationPage {
  static final String NAME = "file";

  private String text = "";

  ModelFilePage(IStructuredSelection selection) {
    super(NAME, selection.isEmpty() ? firstProject() : selection);
    setFileExtension("trophic");
    setFileName("deployment.trophic");
  }

  @Override
  @NonNullByDefault({})
  public void createControl(Composite parent) {
    super.createControl(parent);
    Help.attach(getControl(), "language.md");
  }

  private static IStructuredSelection firstProject() {
    return new StructuredSelection(
        Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects())
            .filter(IProject::isOpen)
            .limit(1)
            .toList());
  }

  /** Proposes the name of the file or folder that the model comes from. */
  void nameAfter(Path source) {
    Optional.ofNullable(source.getFileName())
        .ifPresent(
            name ->
                setFileName(
                    IPath.fromOSString(name.toString()).removeFileExtension() + ".trophic"));
  }

  /** Where the file will be on the disk. */
  Optional<Path> location() {
    return Optional.ofNullable(
            createFileHandle(getContainerFullPath().append(getFileName())).getLocation())
        .map(IPath::toPath);
  }

  /** Creates the file and opens it. Returns false, having said why, if that fails. */
  boolean create(String contents) {
    text = contents;
    IFile file = createNewFile();
    if (file == null) {
      return false;
    }
    try {
      ModelNature.addTo(file.getProject());
      IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
      BasicNewResourceWizard.selectAndReveal(file, window);
      OpenModel.open(window.getActivePage(), file);
    } catch (CoreException failure) {
      StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW);
    }
    return true;
  }

  @Override
  protected InputStream getInitialContents() {
    return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }

  /** A new model is never a link to an existing file. */
  @Override
  @NonNullByDefault({})
  protected void createAdvancedControls(Composite parent) {}

  @Override
  protected void createLinkTarget() {}

  @Override
  protected IStatus validateLinkedResource() {
    return Status.OK_STATUS;
  }
}
