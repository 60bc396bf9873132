package dev.trophic.design.workbench;

import dev.trophic.design.properties.ItemProperties;
import dev.trophic.design.text.ResourceContext;
import dev.trophic.design.text.SharedAnalysis;
import dev.trophic.design.text.TextResource;
import dev.trophic.files.FileFailures;
import dev.trophic.language.ide.live.LiveModel;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.ui.live.WorkspaceFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.change.ChangeDescription;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.progress.UIJob;

/**
 * Keeps a file, its editor and its diagrams in step. What a tool changes is written at once, so
 * that the diagram and the editor never hold rival versions of the text.
 */
public final class DiagramSynchronizer implements ResourceContext {
  /** The family of the jobs that do so. */
  public static final Object FAMILY = new Object();

  private final TextResource resource;
  private final Optional<IFile> file;

  private final BufferAnalysis analysis = new BufferAnalysis(this::redraw);
  private final DiagramEditors editorWatch = new DiagramEditors(this::editorsChanged);
  private final DrawnTextStore lastDrawn;
  private final Redrawings redrawings = new Redrawings(this::reverse, this::redraw);
  private final SyncJob syncJob = new SyncJob();

  /** The file may be gone, and Sirius knows nothing of those that it includes. */
  private final IResourceChangeListener fileWatch = event -> syncJob.schedule();

  private final AtomicBoolean reloaded = new AtomicBoolean();
  private final AtomicBoolean touched = new AtomicBoolean();
  private final AtomicBoolean outdated = new AtomicBoolean();
  private final AtomicBoolean partsChanged = new AtomicBoolean();
  private volatile Runnable removeTrigger = () -> {};
  private List<IEditorPart> editors = List.of();

  /** Whether the user had changes to save when the diagrams were last brought in step. */
  private boolean wasDirty;

  DiagramSynchronizer(TextResource resource) {
    this.resource = resource;
    URI uri = resource.getURI();
    file = fileAt(uri);

    lastDrawn = new DrawnTextStore(uri);
  }

  /** The file of a URI, if it is in the workspace. */
  static Optional<IFile> fileAt(URI uri) {
    return Optional.of(uri)
        .filter(URI::isPlatformResource)
        .map(each -> IPath.fromPortableString(each.toPlatformString(true)))
        .map(path -> ResourcesPlugin.getWorkspace().getRoot().getFile(path));
  }

  @Override
  public boolean isOnShow() {
    return SiriusSession.of(resource).isPresent();
  }

  @Override
  public Optional<String> lastDrawn() {
    return lastDrawn.read();
  }

  @Override
  public Optional<String> obstacle() {
    return files().obstacle();
  }

  @Override
  public Optional<String> obstacle(SourceText source) {
    return files().obstacle(source);
  }

  @Override
  public Optional<Path> location() {
    URI uri = resource.getURI();
    return uri.isFile()
        ? Optional.of(Path.of(uri.toFileString()))
        : file.flatMap(WorkspaceFiles::locationOf);
  }

  @Override
  public void write(SourceText source) throws IOException {
    files().write(source);
  }

  @Override
  public List<String> otherUsers(SourceSet model, String part) {
    return new WorkspaceModel(file, model).otherUsers(part);
  }

  private WorkspaceModel files() {
    return new WorkspaceModel(file, resource.revision().sources());
  }

  @Override
  public Optional<String> ask(Prompt prompt) {
    return Dialogs.ask(prompt);
  }

  @Override
  public void refused(String reason) {
    Dialogs.warn("Nothing Was Changed", reason);
  }

  @Override
  public SharedAnalysis analysis() {
    return analysis;
  }

  @Override
  public void execute(Command command) {
    SiriusSession.of(resource).ifPresent(session -> session.execute(command));
  }

  @Override
  public void entered(EObject object) {
    ItemProperties.attach(object);
  }

  @Override
  public void changed() {
    touched.set(true);
    syncJob.schedule();
  }

  @Override
  public void loaded() {
    Optional.ofNullable(resource.getResourceSet()).ifPresent(AtomicSaver::install);
    removeTrigger = LayoutTrigger.install(resource, this::committed);
    // Reading a file is no change of it.
    touched.set(false);
    reloaded.set(true);
    redraw();
  }

  @Override
  public void unloading() {

    removeTrigger.run();
    removeTrigger = () -> {};
    syncJob.schedule();
    file.ifPresent(each -> each.getWorkspace().removeResourceChangeListener(fileWatch));
  }

  private boolean isGone() {
    return file.filter(each -> !each.exists()).isPresent();
  }

  private void committed() {
    redrawings.committed();
    syncJob.schedule();
  }

  private void reverse(List<ChangeDescription> changes) {
    SiriusSession.of(resource).ifPresent(session -> session.reverse(changes));
  }

  private void forgetHistory(SiriusSession session) {
    session.forgetHistory();
    redrawings.forget();
  }

  private void editorsChanged() {
    partsChanged.set(true);
    syncJob.schedule();
  }

  private void redraw() {
    outdated.set(true);
    syncJob.schedule();
  }

  private void synchronize(SiriusSession session) {

    if (reloaded.getAndSet(false) | resource.readIncluded()) {
      takeUp(session);
    }
    boolean opened = follow();
    if (opened && session.editorCount() == 1) {
      // The refresh with which Sirius opens a diagram is nothing to undo.
      forgetHistory(session);
    }
    objection().ifPresent(reason -> takeBack(session, reason));
    boolean clean = !session.isDirty() || opened && !wasDirty;
    boolean edited = touched.getAndSet(false);
    boolean released = resource.deferredArrows().release();
    if (outdated.getAndSet(false) | released | opened) {
      session.representations(resource).stream()
          .filter(each -> edited || isOpen(each))
          .map(session::refresh)
          .forEach(redrawings::add);
    }
    // New figures are nothing to save, and boxes that the user has only moved wait for Save.
    if (edited) {
      save(session).ifPresent(failure -> notSaved(session, failure));
    } else if (clean && session.isDirty()) {
      session.markClean();
    }
    wasDirty = session.isDirty();
    editors.forEach(SelectedArrows::show);
    lastDrawn.keep(resource.drawn().sources());
  }

  private void takeUp(SiriusSession session) {
    // Its commands are about objects that are gone, and about a text that has changed since.
    forgetHistory(session);
    session.change(resource::catchUp);
    outdated.set(true);

    editorWatch.watch();
    redrawings.watch();
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(fileWatch, IResourceChangeEvent.POST_CHANGE);
  }

  /** Returns whether any of the editors is new. */
  private boolean follow() {
    if (!partsChanged.getAndSet(false)) {
      return false;
    }
    List<IEditorPart> open = file.map(DiagramEditors::of).orElse(List.of());
    boolean anyNew = !editors.containsAll(open);
    editors = open;
    analysis.follow(open.stream().findFirst());
    return anyNew;
  }

  private boolean isOpen(EObject representation) {
    return editors.stream()
        .map(SiriusSession::representation)
        .anyMatch(Optional.of(representation)::equals);
  }

  /** Pasting, other viewpoints, undo and redo all get round the checks that a tool makes. */
  private Optional<String> objection() {
    if (resource.differsFromText()) {
      return Optional.of(
          "only the palette's tools, the Properties view and the text editor can change the model");
    }
    return resource.isChanged() ? obstacle() : Optional.empty();
  }

  private Optional<IOException> save(SiriusSession session) {
    try {
      resource.saveIncluded();
    } catch (IOException failure) {
      return Optional.of(failure);
    }
    return session.isDirty() ? session.save() : Optional.empty();
  }

  /** The layout can wait for Save, but the text cannot. */
  private void notSaved(SiriusSession session, IOException failure) {
    if (resource.isChanged()) {
      takeBack(session, "cannot write the file: " + FileFailures.reason(failure));
    }
    // Or else Sirius would take the next change of the file for a conflict.
    resource.setModified(false);
  }

  private void takeBack(SiriusSession session, String reason) {
    session.change(resource::revert);
    forgetHistory(session);
    outdated.set(true);
    refused(reason);
  }

  private final class SyncJob extends UIJob {
    SyncJob() {
      super("Updating the diagram");
      setSystem(true);
    }

    @Override
    public boolean shouldSchedule() {
      return PlatformUI.isWorkbenchRunning();
    }

    @Override
    @NonNullByDefault({})
    public boolean belongsTo(Object family) {
      return family == FAMILY;
    }

    @Override
    @NonNullByDefault({})
    public IStatus runInUIThread(IProgressMonitor monitor) {
      if (isGone()) {
        // Sirius would leave them open, and fail at the next click.
        DiagramEditors.close(file.orElseThrow());
      }
      Optional<SiriusSession> session =
          SiriusSession.of(resource).filter(any -> resource.deployment().isPresent() && !isGone());
      if (session.filter(SiriusSession::isBusy).isPresent()) {
        // A dialog in the middle of a tool lets this job run inside its transaction.
        schedule(LiveModel.PAUSE_MILLISECONDS);
      } else if (session.isPresent()) {
        synchronize(session.get());
      } else if (resource.getResourceSet() == null || !resource.isLoaded() || isGone()) {
        editorWatch.stopWatching();
        redrawings.stopWatching();
        editors = List.of();
        analysis.follow(Optional.empty());
      }
      return Status.OK_STATUS;
    }
  }
}
