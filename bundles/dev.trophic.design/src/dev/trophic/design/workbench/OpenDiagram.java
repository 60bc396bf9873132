package dev.trophic.design.workbench;

import dev.trophic.design.layout.DiagramLayout;
import dev.trophic.design.text.TextResource;
import dev.trophic.design.text.TextRevision;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.ui.live.FamilyJob;
import dev.trophic.ui.live.WorkspaceFiles;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.IDE;

/** Opens a diagram or the table of a file, and first creates whatever that needs. */
@NonNullByDefault({})
public final class OpenDiagram extends AbstractHandler {
  private static final String MODELING_NATURE = "org.eclipse.sirius.nature.modelingproject";

  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    Object subject =
        HandlerUtil.getActivePart(event) instanceof IEditorPart editor
            ? editor.getEditorInput()
            : HandlerUtil.getCurrentStructuredSelection(event).getFirstElement();
    IFile file = Adapters.adapt(subject, IFile.class);
    List<String> missing = SiriusSession.missing();
    if (missing.isEmpty()) {
      String description = Objects.requireNonNullElse(event.getParameter("show"), "Deployment");
      String name = "Opening the diagram of " + file.getName();
      new FamilyJob(
              name,
              DiagramSynchronizer.FAMILY,
              monitor -> new Opening(topOf(file), description).run(monitor))
          .schedule();
    } else if (Dialogs.offerTopology(missing)) {
      showTopology(HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage(), file);
    }
    return null;
  }

  /** A file that another includes stands for that one's model, as it does in the text editor. */
  private static IFile topOf(IFile file) throws CoreException {
    return WorkspaceFiles.WORKSPACE
        .gather(WorkspaceFiles.source(file, file.readString()))
        .top()
        .location()
        .filter(top -> !WorkspaceFiles.locationOf(file).equals(Optional.of(top)))
        .flatMap(WorkspaceFiles::fileAt)
        .orElse(file);
  }

  private static void showTopology(IWorkbenchPage page, IFile file) throws ExecutionException {
    try {
      IDE.openEditor(page, file);
      page.showView("dev.trophic.ui.topology");
    } catch (PartInitException failure) {
      throw new ExecutionException("cannot show the topology of " + file.getName(), failure);
    }
  }

  private record Opening(IFile file, String description) implements ICoreRunnable {
    @Override
    public void run(IProgressMonitor monitor) throws CoreException {
      TextRevision text = TextRevision.of(WorkspaceFiles.locationOf(file), file.readAllBytes());
      Optional<Finding> flaw = text.flaw();
      if (flaw.isPresent()) {
        Dialogs.warn("No Diagram", "the text cannot be drawn: " + text.describe(flaw.get()));
        return;
      }
      SiriusSession session = SiriusSession.open(uri(layoutFile()), monitor);
      // Sirius's transactions call into the UI thread, so they would deadlock on any other.
      PlatformUI.getWorkbench()
          .getDisplay()
          .syncExec(
              () ->
                  ((TextResource) session.add(uri(file)))
                      .deployment()
                      .ifPresent(root -> show(session, root)));
    }

    private void show(SiriusSession session, Deployment root) {
      boolean isNew = session.find(root, description).isEmpty();
      if (isNew) {
        String name = file.getFullPath().removeFileExtension().lastSegment();
        String title = name + " " + description.toLowerCase(Locale.ROOT);
        session.change(() -> session.create(root, description, title));
      }
      EObject representation = session.find(root, description).orElseThrow();

      session.openEditor(representation);
      if (isNew) {
        // After the layout that Sirius has just queued, which undo must not bring back.
        Display.getCurrent()
            .asyncExec(
                () -> {
                  session.change(() -> DiagramLayout.apply(representation));
                  session.forgetHistory();
                  session.save();
                });
      }
    }

    /** A modeling project allows one such file only. */
    private IFile layoutFile() throws CoreException {
      return file.getProject().hasNature(MODELING_NATURE)
          ? file.getProject().getFile("representations.aird")
          : file.getWorkspace()
              .getRoot()
              .getFile(file.getFullPath().removeFileExtension().addFileExtension("aird"));
    }

    private static URI uri(IFile file) {
      return URI.createPlatformResourceURI(file.getFullPath().toString(), true);
    }
  }
}
