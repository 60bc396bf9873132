package dev.trophic.sirius.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trophic.design.workbench.DiagramSynchronizer;
import dev.trophic.ui.live.LiveBuffer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.sirius.business.api.session.SessionManager;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A project with one model. A test fails if it logs an error or leaves a message unread. */
final class SiriusFixture implements BeforeEachCallback, AfterEachCallback {
  /** The family of the jobs in which Sirius reloads a changed file. */
  private static final String RELOADING =
      "org.eclipse.sirius.common.ResourceSyncClientNotification";

  private final IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("my models");
  private final IFile file = project.getFile("model.trophic");
  private final DialogResponder user = new DialogResponder();
  private final List<IStatus> errors = new CopyOnWriteArrayList<>();
  private final ILogListener log =
      (status, plugin) -> {
        if (status.matches(IStatus.ERROR)) {
          errors.add(status);
        }
      };

  @Override
  public void beforeEach(ExtensionContext context) throws CoreException {
    project.create(null);
    project.open(null);
    Platform.addLogListener(log);
    user.arrive();
  }

  @Override
  public void afterEach(ExtensionContext context) throws CoreException {
    settle();
    close();
    user.leave();
    Platform.removeLogListener(log);
    project.delete(true, null);
    assertEquals(List.of(), errors);
    assertEquals(List.of(), user.messages());
  }

  static String example(String name) throws IOException {
    return Files.readString(Path.of(System.getProperty("trophic.root"), "examples", name));
  }

  static IWorkbenchPage page() {
    return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
  }

  /** Runs the event loop until the diagram, its figures and the file have come to rest. */
  static void settle() {
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
    Display display = Display.getCurrent();
    // A job may queue an event as it ends, so the jobs are looked at first.
    boolean working = true;
    while (working) {
      assertTrue(System.nanoTime() < deadline, "the workbench does not come to rest");
      working = isWorking();
      if (display.readAndDispatch()) {
        working = true;
      } else if (working) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
      }
    }
  }

  private static boolean isWorking() {
    return Stream.of(DiagramSynchronizer.FAMILY, LiveBuffer.JOBS, RELOADING)
        .anyMatch(family -> Job.getJobManager().find(family).length > 0);
  }

  DialogResponder user() {
    return user;
  }

  /** The errors that have been logged since the last call. */
  List<IStatus> errors() {
    List<IStatus> read = List.copyOf(errors);
    errors.removeAll(read);
    return read;
  }

  IFile file() {
    return file;
  }

  /** The file as it is on disk. */
  String text() throws IOException {
    return Files.readString(file.getLocation().toPath());
  }

  void save(String text) throws CoreException {
    file.write(text.getBytes(UTF_8), true, false, false, null);
    settle();
  }

  ITextEditor editor() throws CoreException {
    return (ITextEditor) IDE.openEditor(page(), file);
  }

  /** Changes the editor's text, and does not save it. */
  void type(String text) throws CoreException {
    ITextEditor editor = editor();
    editor.getDocumentProvider().getDocument(editor.getEditorInput()).set(text);
    settle();
  }

  /** Runs "Open Sirius Diagram" from the text editor, and returns the editor then active. */
  IEditorPart open(String description) throws CoreException, CommandException {
    return open(file, description);
  }

  IEditorPart open(IFile model, String description) throws CoreException, CommandException {
    IEditorPart editor = IDE.openEditor(page(), model);
    settle();
    ICommandService commands = editor.getSite().getService(ICommandService.class);
    ParameterizedCommand command =
        ParameterizedCommand.generateCommand(
            commands.getCommand("dev.trophic.design.open"), Map.of("show", description));
    editor.getSite().getService(IHandlerService.class).executeCommand(command, null);
    settle();
    return page().getActiveEditor();
  }

  DiagramDriver diagram(String description, String text) throws CoreException, CommandException {
    save(text);
    return new DiagramDriver(open(description));
  }

  /** Closes all editors and sessions, as leaving the workbench does. */
  void close() {
    page().closeAllEditors(false);
    settle();
    List.copyOf(SessionManager.INSTANCE.getSessions())
        .forEach(session -> session.close(new NullProgressMonitor()));
    settle();
  }
}
