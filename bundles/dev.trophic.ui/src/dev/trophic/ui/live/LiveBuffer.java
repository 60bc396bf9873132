package dev.trophic.ui.live;

import dev.trophic.language.ide.live.LiveModel;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.language.includes.ModelFiles;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.setup.Trophic;
import dev.trophic.workspace.Observations;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.widgets.Display;

/**
 * An open document with its running analysis, and the choices that its editors and views share. It
 * lives while anything is connected to it. Connect, disconnect and choose on the UI thread.
 */
public final class LiveBuffer {
  /** The family of all jobs that keep open models up to date. */
  public static final Object JOBS = new Object();

  /** Edits that come closer than this, as from one command, are read together. */
  private static final int BURST_MILLISECONDS = 10;

  private static final Map<IDocument, LiveBuffer> OPEN = new ConcurrentHashMap<>();

  private final IDocument document;
  private final LiveModel model;
  private final Display display = Display.getCurrent();
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private final AtomicBoolean announcing = new AtomicBoolean();
  private final Job job = FamilyJob.hidden("Analysing the deployment", this::analyse);
  private final BufferWatch watch;
  private volatile String scenario = "";
  private FailureSelection selection = FailureSelection.NONE;

  private LiveBuffer(IDocument document) {
    this.document = document;
    model =
        new LiveModel(
            WorkspaceFiles.WORKSPACE,
            this::location,
            Trophic.WORKSPACE.observations(this::topLocation),
            state -> announce());
    watch = new BufferWatch(this);
  }

  /**
   * Begins to analyse a document, unless that has begun.
   *
   * @param listener runs on the UI thread soon, and after each burst of changes
   */
  public static LiveBuffer connect(IDocument document, Runnable listener) {
    LiveBuffer buffer = OPEN.get(document);
    if (buffer == null) {
      buffer = new LiveBuffer(document);
      OPEN.put(document, buffer);
      buffer.watch.start();
      KeptChoices.restore(buffer);
      buffer.job.schedule();
    }
    buffer.listeners.add(listener);
    buffer.announce();
    return buffer;
  }

  public void disconnect(Runnable listener) {
    if (listeners.remove(listener) && listeners.isEmpty()) {
      OPEN.remove(document);
      watch.stop();
      job.cancel();
      // Changes that were not saved are gone.
      IncludeFollower.textEdited();
    }
  }

  public static Optional<LiveBuffer> of(@Nullable IDocument document) {
    return Optional.ofNullable(document == null ? null : OPEN.get(document));
  }

  /** The buffer of a file that a text editor has open. */
  public static Optional<LiveBuffer> of(IFile file) {
    return Optional.ofNullable(
            FileBuffers.getTextFileBufferManager()
                .getTextFileBuffer(file.getFullPath(), LocationKind.IFILE))
        .flatMap(buffer -> of(buffer.getDocument()));
  }

  static Collection<LiveBuffer> all() {
    return OPEN.values();
  }

  /** The buffer of a file that has unsaved changes. */
  static Optional<LiveBuffer> edited(Path file) {
    return all().stream()
        .filter(
            buffer ->
                buffer.isDirty()
                    && buffer
                        .location()
                        .map(ModelFiles::identity)
                        .equals(Optional.of(ModelFiles.identity(file))))
        .findFirst();
  }

  private boolean isDirty() {
    return fileBuffer().filter(ITextFileBuffer::isDirty).isPresent();
  }

  /** The current text, and the other files of its model. */
  public SourceSet sources() {
    return model.sources(document.get());
  }

  /** Whether any file of the model has unsaved changes. */
  public boolean hasUnsavedFiles() {
    return isDirty()
        || sources().files().stream()
            .flatMap(file -> file.location().stream())
            .anyMatch(file -> edited(file).isPresent());
  }

  /** Analyses the text again if the other files of its model have changed. Safe on any thread. */
  void followFiles(boolean afterSaving) {
    if (model.isBehindFiles()) {
      refresh();
    }
    if (afterSaving && !sources().isOneFile() && !hasUnsavedFiles()) {
      saved();
    }
  }

  public IDocument document() {
    return document;
  }

  /** The file, if it belongs to the workspace. */
  public Optional<IFile> file() {
    return fileBuffer()
        .map(ITextFileBuffer::getLocation)
        .map(ResourcesPlugin.getWorkspace().getRoot()::findMember)
        .filter(IFile.class::isInstance)
        .map(IFile.class::cast)
        .filter(file -> List.of(of(file), SavedTexts.of(file)).contains(Optional.of(this)));
  }

  /** Where the file is on the disk, in the workspace or not. */
  public Optional<Path> location() {
    return fileBuffer()
        .map(ITextFileBuffer::getFileStore)
        .map(IFileStore::toURI)
        .filter(uri -> "file".equals(uri.getScheme()))
        .map(Path::of);
  }

  /** Where the file is that stands for the whole model. */
  public Optional<Path> topLocation() {
    return model.topFile();
  }

  private Optional<ITextFileBuffer> fileBuffer() {
    return Optional.ofNullable(SavedTexts.managerOf(document).getTextFileBuffer(document));
  }

  public Observations observations() {
    return model.observations();
  }

  /** Analyses the same text again, after something else has changed that bears on its findings. */
  public void refresh() {
    model.edited();
    job.cancel();
    job.schedule(BURST_MILLISECONDS);
  }

  public LiveState state() {
    return model.state();
  }

  /** The current text parsed, which takes a parse if the analysis has not got that far. */
  public ParsedText read() {
    return model.read(document.get());
  }

  /** The name of the scenario whose figures are shown. An unknown one stands for the first. */
  public String scenario() {
    return scenario;
  }

  public void choose(String name) {
    scenario = name;
    KeptChoices.keep(this);
    announce();
  }

  public FailureSelection selection() {
    return selection;
  }

  public void select(FailureSelection next) {
    selection = next;
    KeptChoices.keep(this);
    announce();
  }

  void edited() {
    selection = selection.afterEdit();
    refresh();
    IncludeFollower.textEdited();
  }

  void saved() {
    model.saved(document.get());
    job.schedule();
  }

  private void announce() {
    if (!display.isDisposed() && announcing.compareAndSet(false, true)) {
      display.asyncExec(
          () -> {
            announcing.set(false);
            // Each in an event of its own, so that keys and clicks get a turn in between.
            listeners.forEach(listener -> display.asyncExec(() -> notify(listener)));
          });
    }
  }

  private void notify(Runnable listener) {
    if (listeners.contains(listener)) {
      listener.run();
    }
  }

  /** Analyses the text as it is when the job starts. */
  private void analyse(IProgressMonitor monitor) {
    // In this order, an edit in between cancels the run, and cannot pass for the older text.
    long version = model.state().version();
    model.analyse(version, document.get(), monitor::isCanceled);
  }
}
