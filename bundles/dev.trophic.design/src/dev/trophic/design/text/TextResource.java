package dev.trophic.design.text;

import dev.trophic.language.ide.edits.EditException;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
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
 * A {@code .trophic} file as Sirius sees it. Its model is never serialised: a tool {@link #adopt
 * adopts} a new text, the model follows, and saving writes that text.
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

  private TextRevision saved = TextRevision.of("");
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
    if (known == null || !known.text().equals(undoable.text())) {
      known = TextRevision.of(undoable.text());
      drawn = known;
    }
    return known;
  }

  /** What the file says, or will say once it is saved. */
  public String text() {
    return behind ? saved.text() : undoable.text();
  }

  public boolean hasUnsavedText() {
    return !text().equals(saved.text());
  }

  /** Whether something other than {@link #adopt} has changed the model. */
  public boolean differsFromText() {
    return deployment().filter(live -> !EcoreUtil.equals(live, drawn().deployment())).isPresent();
  }

  /** Why the text cannot be changed now, if there is a reason. */
  public Optional<String> obstacle() {
    return context
        .obstacle()
        .or(() -> flaw().map(each -> "correct the text first: " + TextRevision.describe(each)))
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
    return new PendingEdit(drawn());
  }

  /** Changes the text, and the model with it. The revision has no flaw. */
  public void adopt(TextRevision revision) {
    drawn = revision;
    undoable.setText(revision.text());
    ModelReconciler.update(deployment().orElseThrow(), revision.deployment());
  }

  /** Takes back every change since the file was read or written. */
  public void revert() {
    adopt(behind ? drawn() : saved);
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
    saved = TextRevision.of(bytes);
    Optional<TextRevision> earlier =
        drawn == null ? flaw().flatMap(any -> remembered()) : Optional.of(drawn());
    // Sirius fails to place the boxes that a reload brings, so they wait for catchUp().
    behind = flaw().isPresent() || earlier.isPresent() && context.isOnShow();
    Optional<TextRevision> sound = behind ? earlier : Optional.of(saved);
    flaw().ifPresent(this::warn);
    if (sound.isPresent()) {
      undoable = undoable.copy();
      Deployment live = DeploymentFactory.eINSTANCE.createDeployment();
      getContents().addAll(List.of(live, undoable.annotation()));
      adopt(sound.get());
    }
    context.loaded();
  }

  /** Writes nothing over a file that differs from what was read, or that is being edited. */
  @Override
  @NonNullByDefault({})
  public void save(Map<?, ?> options) throws IOException {
    if (!hasUnsavedText()) {
      return;
    }
    Optional<String> obstacle = context.obstacle();
    if (obstacle.isPresent()) {
      throw new IOException(obstacle.get());
    }
    try (InputStream file = getURIConverter().createInputStream(getURI())) {
      if (!Arrays.equals(bytes, file.readAllBytes())) {
        throw new IOException(getURI().lastSegment() + " has changed since it was read");
      }
    }
    super.save(options);
    saved = drawn();
    bytes = saved.text().getBytes(StandardCharsets.UTF_8);
  }

  @Override
  @NonNullByDefault({})
  protected void doSave(OutputStream output, Map<?, ?> options) throws IOException {
    output.write(hasUnsavedText() ? text().getBytes(StandardCharsets.UTF_8) : bytes);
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
    getWarnings().add(new XMIException(flaw.message(), uri.toString(), at.line(), at.column()));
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
