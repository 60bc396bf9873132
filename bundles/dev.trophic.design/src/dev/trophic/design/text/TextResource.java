package dev.trophic.design.text;

import dev.trophic.language.ide.edits.EditException;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Position;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.util.EContentAdapter;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.XMIException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.xtext.util.OnChangeEvictingCache;

/**
 * A {@code .trophic} file as Sirius sees it, with all that it includes. Its model is never
 * serialised: a tool {@link #adopt adopts} a new text, the model follows, and saving writes that
 * text.
 *
 * <p>The model is never a partial one, which would make Sirius drop boxes and their positions.
 * While the file has a {@link TextRevision#flaw}, it is that of the last text without one. If there
 * was none, the resource is empty, and Sirius leaves its diagrams alone.
 */
public final class TextResource extends NamedResource {
  private final ResourceContext context;
  private final OnChangeEvictingCache cache = new OnChangeEvictingCache();
  private final DeferredArrows deferredArrows = new DeferredArrows();
  private UndoableState undoable = new UndoableState();

  /** The file, as it was last read or written. */
  private byte[] bytes = new byte[0];

  /** The last state in which all files were on the disk together. */
  private TextRevision saved = TextRevision.of("");

  /** The texts that have been written since, by the names of their files. */
  private final Map<String, String> written = new HashMap<>();

  private @Nullable TextRevision drawn;

  /** Whether the model is that of an earlier file. */
  private boolean behind;

  public TextResource(URI uri, Function<TextResource, ResourceContext> context) {
    super(uri);
    this.context = context.apply(this);
    eAdapters().add(new Watcher());
  }

  /** The resource of an object of a live model, unless the object has been deleted. */
  public static Optional<TextResource> of(EObject object) {
    return object.eResource() instanceof TextResource resource
        ? Optional.of(resource)
        : Optional.empty();
  }

  public ResourceContext context() {
    return context;
  }

  public DeferredArrows deferredArrows() {
    return deferredArrows;
  }

  /** The live model, if there is one. */
  public Optional<Deployment> deployment() {
    return contents == null || contents.isEmpty()
        ? Optional.empty()
        : Optional.of((Deployment) contents.get(0));
  }

  /** Why the model is not that of the file. */
  public Optional<Finding> flaw() {
    return saved.flaw();
  }

  /** The text that the model stands for. */
  public TextRevision drawn() {
    TextRevision known = drawn;
    if (known == null) {
      return saved;
    } else if (!known.sources().files().stream()
        .allMatch(file -> file.text().equals(undoable.text(file)))) {
      known = TextRevision.of(known.sources().withTexts(undoable::text));
      drawn = known;
    }
    return known;
  }

  /** What the files say, or will say once they are saved. */
  public TextRevision revision() {
    return behind ? saved : drawn();
  }

  public boolean hasUnsavedText() {
    return revision().sources().files().stream().anyMatch(this::isUnsaved);
  }

  /** Whether the model has changes that {@link #revert} would take back. */
  public boolean isChanged() {
    return !revision().sources().isLike(saved.sources());
  }

  private boolean isUnsaved(SourceText file) {
    return !file.text().equals(onDisk(file));
  }

  private String onDisk(SourceText file) {
    return written.getOrDefault(
        file.file(), saved.sources().named(file.file()).orElseThrow().text());
  }

  /** Whether something other than {@link #adopt} has changed the model. */
  public boolean differsFromText() {
    return deployment().filter(live -> !EcoreUtil.equals(live, drawn().deployment())).isPresent();
  }

  /** Why the text cannot be changed now, if there is a reason. */
  public Optional<String> obstacle() {
    return context
        .obstacle()
        .or(() -> flaw().map(each -> "correct the text first: " + saved.describe(each)))
        .or(() -> behind ? Optional.of("the file has just changed; try again") : Optional.empty());
  }

  /**
   * Begins a change of the text.
   *
   * @throws EditException if the text cannot be changed now
   */
  public PendingEdit beginEdit() {
    Optional<String> obstacle = obstacle();
    if (obstacle.isPresent()) {
      throw new EditException(obstacle.get());
    }
    return new PendingEdit(drawn(), context);
  }

  /** Changes the text, and the model with it. The revision has no flaw. */
  public void adopt(TextRevision revision) {
    drawn = revision;
    undoable.set(revision.sources());
    ModelReconciler.update(deployment().orElseThrow(), revision.deployment());
  }

  /** Takes back every change since the file was read or written. */
  public void revert() {
    adopt(behind ? drawn() : saved);
  }

  /** Reads the included files again, and returns whether there is a change to catch up with. */
  public boolean readIncluded() {
    Optional<TextRevision> changed =
        isChanged() || hasUnsavedText() ? Optional.empty() : saved.withIncludedChanged();
    changed.ifPresent(
        revision -> {
          saved = revision;
          written.clear();
          behind = true;
        });
    return changed.isPresent();
  }

  /** Makes the model follow a file that has been read again, unless that has a flaw. */
  public void catchUp() {
    if (behind && flaw().isEmpty()) {
      behind = false;
      adopt(saved);
    }
  }

  /** A value that is computed once for each state of the model and its {@link UndoableState}. */
  public <T> T cached(Object key, Supplier<T> computation) {
    return cache.get(key, this, computation::get);
  }

  /** Like {@link #cached}, for one value at a time, which is known by the identity of its key. */
  public <T> T cachedFor(Object key, Supplier<T> computation) {
    Map<Object, T> latest = cached(IdentityHashMap.class, IdentityHashMap::new);
    latest.keySet().removeIf(other -> other != key);
    return latest.computeIfAbsent(key, any -> computation.get());
  }

  @Override
  @NonNullByDefault({})
  protected void doLoad(InputStream input, Map<?, ?> options) throws IOException {
    bytes = input.readAllBytes();
    saved = TextRevision.of(context.location(), bytes);
    written.clear();
    Optional<TextRevision> earlier =
        drawn == null ? flaw().flatMap(any -> remembered()) : Optional.of(drawn());
    // Sirius fails to place the boxes that a reload brings, so they wait for catchUp().
    behind = flaw().isPresent() || earlier.isPresent() && context.isOnShow();
    Optional<TextRevision> sound = behind ? earlier : Optional.of(saved);
    flaw().ifPresent(this::warn);
    if (sound.isPresent()) {
      // Unloading has turned the old one into a proxy.
      undoable = new UndoableState();
      Deployment live = DeploymentFactory.eINSTANCE.createDeployment();
      getContents().addAll(List.of(live, undoable.annotation()));
      adopt(sound.get());
    }
    context.loaded();
  }

  /**
   * Writes the included files that have changed, of which Sirius knows nothing. Like {@link #save},
   * it writes nothing over a file that differs from what was read, or that is being edited.
   */
  public void saveIncluded() throws IOException {
    SourceSet sources = revision().sources();
    for (SourceText file : sources.files()) {
      if (file != sources.own() && isUnsaved(file)) {
        requireUnchanged(file, Files.readAllBytes(file.location().orElseThrow()));
        context.write(file);
        wrote(file);
      }
    }
  }

  @Override
  @NonNullByDefault({})
  public void save(Map<?, ?> options) throws IOException {
    SourceText top = revision().sources().own();
    if (isUnsaved(top)) {
      try (InputStream file = getURIConverter().createInputStream(getURI())) {
        requireUnchanged(top, file.readAllBytes());
      }
      super.save(options);
      bytes = top.text().getBytes(StandardCharsets.UTF_8);
      wrote(top);
    }
  }

  private void requireUnchanged(SourceText file, byte[] now) throws IOException {
    Optional<String> obstacle = context.obstacle();
    if (obstacle.isPresent()) {
      throw new IOException(obstacle.get());
    } else if (!Arrays.equals(onDisk(file).getBytes(StandardCharsets.UTF_8), now)) {
      throw new IOException(SourceText.shortName(file.file()) + " has changed since it was read");
    }
  }

  private void wrote(SourceText file) {
    written.put(file.file(), file.text());
    if (!hasUnsavedText()) {
      saved = revision();
      written.clear();
    }
  }

  @Override
  @NonNullByDefault({})
  protected void doSave(OutputStream output, Map<?, ?> options) throws IOException {
    SourceText top = revision().sources().own();
    output.write(isUnsaved(top) ? top.text().getBytes(StandardCharsets.UTF_8) : bytes);
  }

  @Override
  protected void doUnload() {
    context.unloading();
    super.doUnload();
  }

  /** Sirius lets go of a resource without unloading it. */
  @Override
  @NonNullByDefault({})
  public NotificationChain basicSetResourceSet(ResourceSet next, NotificationChain notifications) {
    if (next == null) {
      context.unloading();
    }
    return super.basicSetResourceSet(next, notifications);
  }

  /** Tells other readers of the resource that its model is not that of its file. */
  private void warn(Finding flaw) {
    Position at = flaw.start();
    getWarnings().add(new XMIException(flaw.message(), flaw.file(), at.line(), at.column()));
  }

  private Optional<TextRevision> remembered() {
    return context.lastDrawn().map(TextRevision::of).filter(each -> each.flaw().isEmpty());
  }

  private final class Watcher extends EContentAdapter {
    @Override
    @NonNullByDefault({})
    protected void setTarget(EObject object) {
      context.entered(object);
      super.setTarget(object);
    }

    @Override
    @NonNullByDefault({})
    public void notifyChanged(Notification change) {
      super.notifyChanged(change);
      if (!change.isTouch() && change.getNotifier() instanceof EObject) {
        context.changed();
      }
    }
  }
}
