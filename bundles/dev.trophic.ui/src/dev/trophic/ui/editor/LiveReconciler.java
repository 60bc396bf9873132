package dev.trophic.ui.editor;

import dev.trophic.ui.live.LiveBuffer;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.text.source.projection.ProjectionViewer;

/**
 * Connects a viewer to the {@link LiveBuffer} of whatever document it shows. It has no thread of
 * its own, so a text is parsed once for all features.
 */
public abstract class LiveReconciler implements IReconciler, ITextInputListener {
  /** The problems, the figures and the keys. */
  public static final class Analysing extends LiveReconciler {
    @Override
    List<ViewerFeature> attach(SourceViewer viewer, LiveBuffer buffer) {
      return List.of(
          new ProblemMarks(viewer, buffer),
          new LineFigures(viewer, buffer),
          new LineBreakGuard(viewer),
          new KeyBindingScope(viewer));
    }
  }

  /** Takes the place of the editor's own highlighting of equal words. */
  public static final class Highlighting extends LiveReconciler {
    @Override
    List<ViewerFeature> attach(SourceViewer viewer, LiveBuffer buffer) {
      return List.of(new Occurrences(viewer, buffer));
    }
  }

  /** Takes the place of the editor's own folding by indentation. */
  public static final class Folding extends LiveReconciler {
    @Override
    List<ViewerFeature> attach(SourceViewer viewer, LiveBuffer buffer) {
      return viewer instanceof ProjectionViewer folded
          ? List.of(new FoldMarks(folded, buffer))
          : List.of();
    }
  }

  private final Runnable listener = () -> this.features.forEach(ViewerFeature::refresh);
  private List<ViewerFeature> features = List.of();
  private Optional<SourceViewer> installed = Optional.empty();
  private Optional<LiveBuffer> connected = Optional.empty();

  abstract List<ViewerFeature> attach(SourceViewer viewer, LiveBuffer buffer);

  @Override
  @NonNullByDefault({})
  public void install(ITextViewer viewer) {
    installed = Optional.of((SourceViewer) viewer);
    viewer.addTextInputListener(this);
    inputDocumentChanged(null, viewer.getDocument());
  }

  @Override
  public void uninstall() {
    inputDocumentAboutToBeChanged(null, null);
    installed.ifPresent(viewer -> viewer.removeTextInputListener(this));
    installed = Optional.empty();
  }

  @Override
  public void inputDocumentAboutToBeChanged(@Nullable IDocument old, @Nullable IDocument next) {
    connected.ifPresent(buffer -> buffer.disconnect(listener));
    connected = Optional.empty();
    features.forEach(ViewerFeature::detach);
    features = List.of();
  }

  @Override
  public void inputDocumentChanged(@Nullable IDocument old, @Nullable IDocument next) {
    if (next != null && installed.isPresent()) {
      LiveBuffer buffer = LiveBuffer.connect(next, listener);
      connected = Optional.of(buffer);
      features = attach(installed.get(), buffer);
    }
  }

  @Override
  public @Nullable IReconcilingStrategy getReconcilingStrategy(@Nullable String contentType) {
    return null;
  }
}
