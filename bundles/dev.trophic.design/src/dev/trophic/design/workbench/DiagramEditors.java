package dev.trophic.design.workbench;

import dev.trophic.ui.live.DiagramFile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWindowListener;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** The editors that show the diagrams and tables of a file, in any window. */
@NonNullByDefault({})
final class DiagramEditors implements IPartListener2, IWindowListener {
  private final Runnable onChange;

  /** Tells when any editor opens or closes, since that may be the file's text editor too. */
  DiagramEditors(Runnable onChange) {
    this.onChange = onChange;
  }

  static List<IEditorPart> of(IFile file) {
    return editors()
        .filter(editor -> new DiagramFile(file).equals(Adapters.adapt(editor, DiagramFile.class)))
        .toList();
  }

  /** The file of the model that an editor with this input shows, if it is one of ours. */
  static Optional<IFile> fileOf(Object input) {
    return editors()
        .filter(editor -> input.equals(editor.getEditorInput()))
        .flatMap(editor -> Stream.ofNullable(Adapters.adapt(editor, DiagramFile.class)))
        .map(DiagramFile::file)
        .findFirst();
  }

  private static Stream<IEditorPart> editors() {
    return windows()
        .flatMap(window -> Stream.of(window.getPages()))
        .flatMap(page -> Stream.of(page.getEditorReferences()))
        .flatMap(reference -> Stream.ofNullable(reference.getEditor(false)));
  }

  /** Closes them, and saves nothing. */
  static void close(IFile file) {
    of(file).forEach(editor -> editor.getSite().getPage().closeEditor(editor, false));
  }

  void watch() {
    PlatformUI.getWorkbench().addWindowListener(this);
    windows().forEach(this::windowOpened);
  }

  void stopWatching() {
    PlatformUI.getWorkbench().removeWindowListener(this);
    windows().forEach(window -> window.getPartService().removePartListener(this));
  }

  private static Stream<IWorkbenchWindow> windows() {
    return Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows());
  }

  @Override
  public void partOpened(IWorkbenchPartReference part) {
    onChange.run();
  }

  @Override
  public void partClosed(IWorkbenchPartReference part) {
    onChange.run();
  }

  @Override
  public void partInputChanged(IWorkbenchPartReference part) {
    onChange.run();
  }

  @Override
  public void windowOpened(IWorkbenchWindow window) {
    window.getPartService().addPartListener(this);
    onChange.run();
  }

  @Override
  public void windowClosed(IWorkbenchWindow window) {
    onChange.run();
  }

  @Override
  public void windowActivated(IWorkbenchWindow window) {}

  @Override
  public void windowDeactivated(IWorkbenchWindow window) {}
}
