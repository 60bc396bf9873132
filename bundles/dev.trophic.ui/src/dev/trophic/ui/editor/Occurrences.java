package dev.trophic.ui.editor;

import dev.trophic.language.ide.live.LiveState;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.LiveBuffer;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.viewers.ISelectionChangedListener;

/** Highlights each mention of the name at the caret. */
final class Occurrences implements ViewerFeature {
  private static final String ANNOTATION = "org.eclipse.ui.genericeditor.text";
  private static final String SWITCH = "org.eclipse.ui.genericeditor.togglehighlight";

  private final SourceViewer viewer;
  private final LiveBuffer buffer;
  private final Annotations annotations;
  private final BackgroundWorker background = new BackgroundWorker("Marking occurrences");
  private final ISelectionChangedListener caret = event -> refresh();

  Occurrences(SourceViewer viewer, LiveBuffer buffer) {
    this.viewer = viewer;
    this.buffer = buffer;
    annotations = new Annotations(viewer);
    viewer.addPostSelectionChangedListener(caret);
  }

  @Override
  public void refresh() {
    LiveState state = buffer.state();
    int offset = viewer.getSelectedRange().x;
    if (state.parsed().isEmpty()
        || !Platform.getPreferencesService()
            .getBoolean("org.eclipse.ui.genericeditor", SWITCH, true, null)) {
      background.cancel();
      annotations.replace(Map.of());
      return;
    }
    background.request(
        () -> find(state.parsed().get(), offset),
        found -> {
          if (buffer.state().version() == state.version()) {
            annotations.replace(found);
          }
        });
  }

  private static Map<Annotation, Span> find(ParsedText parsed, int offset) {
    Map<Annotation, Span> found = new HashMap<>();
    parsed.mentionAt(offset).stream()
        .flatMap(mention -> parsed.occurrences(mention.symbol()).stream())
        .filter(parsed.sources()::isOwn)
        .forEach(span -> found.put(new Annotation(ANNOTATION, false, null), span));
    return found;
  }

  @Override
  public void detach() {
    viewer.removePostSelectionChangedListener(caret);
    background.cancel();
    annotations.replace(Map.of());
  }
}
