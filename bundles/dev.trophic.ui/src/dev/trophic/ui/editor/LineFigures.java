package dev.trophic.ui.editor;

import com.google.common.base.Ascii;
import dev.trophic.language.ide.live.Captions;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.LiveBuffer;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.JFaceTextUtil;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

/**
 * Paints the figures after the first line of each declaration. They take no room of their own, so
 * the text never moves for them, and they are cut short at the edge.
 */
public final class LineFigures implements ViewerFeature {
  private static final int GAP_CHARACTERS = 3;
  private static final int ALPHA = 150;
  private static final int STALE_ALPHA = 70;

  private final SourceViewer viewer;
  private final StyledText text;
  private final LiveBuffer buffer;
  private final BackgroundWorker background = new BackgroundWorker("Describing the figures");
  private final Listener painter = this::paint;
  private final IPropertyChangeListener preference = change -> refresh();
  private final IDocumentListener follower = new Follower();

  /** By the line of the document. */
  private NavigableMap<Integer, String> lines = new TreeMap<>();

  private List<Object> requested = List.of();
  private long version = -1;
  private boolean redrawnStale;

  LineFigures(SourceViewer viewer, LiveBuffer buffer) {
    this.viewer = viewer;
    this.buffer = buffer;
    text = viewer.getTextWidget();
    text.setData(LineFigures.class.getName(), this);
    text.addListener(SWT.Paint, painter);
    buffer.document().addDocumentListener(follower);
    EditorPreferences.STORE.addPropertyChangeListener(preference);
  }

  /** What is painted after a line of a viewer's document, counted from 0. */
  public static String at(ITextViewer viewer, int line) {
    LineFigures figures = (LineFigures) viewer.getTextWidget().getData(LineFigures.class.getName());
    String caption = figures.lines.getOrDefault(line, "");
    return figures.isStale() && !caption.isEmpty() && !caption.startsWith("stale")
        ? caption + " · stale"
        : caption;
  }

  private boolean isStale() {
    return buffer.state().version() != version || buffer.state().stage().isStale();
  }

  @Override
  public void refresh() {
    LiveState state = buffer.state();
    Captions.Detail detail = EditorPreferences.detail();
    String scenario = buffer.scenario();
    List<Object> next = List.of(state.version(), state.stage(), state.saved(), scenario, detail);
    if (next.equals(requested)) {
      return;
    }
    requested = next;
    if (isStale() != redrawnStale) {
      redraw();
    }
    // While the text is broken, the last figures stay on the lines where they were.
    state
        .parsed()
        .filter(parsed -> !state.stage().isStale())
        .ifPresent(
            parsed ->
                background.request(
                    () ->
                        byLine(
                            parsed,
                            Captions.of(state, scenario)
                                .map(all -> all.with(detail).of(parsed))
                                .orElse(List.of())),
                    found -> show(found, state.version())));
  }

  private static NavigableMap<Integer, String> byLine(
      ParsedText parsed, List<Captions.Caption> captions) {
    NavigableMap<Integer, String> found = new TreeMap<>();
    for (Captions.Caption caption : captions) {
      int line = parsed.document().source().position(caption.offset()).line() - 1;
      found.merge(
          line, Phrases.printable(caption.text()), (first, second) -> first + " · " + second);
    }
    return found;
  }

  private void show(NavigableMap<Integer, String> found, long of) {
    if (of == buffer.state().version() && !text.isDisposed()) {
      lines = found;
      version = of;
      redraw();
    }
  }

  private void redraw() {
    redrawnStale = isStale();
    text.redraw();
  }

  private void paint(Event event) {
    GC gc = event.gc;
    gc.setFont(JFaceResources.getFontRegistry().getItalic(JFaceResources.DIALOG_FONT));
    gc.setForeground(text.getForeground());
    gc.setAlpha(isStale() ? STALE_ALPHA : ALPHA);
    int character = Math.max(1, (int) gc.getFontMetrics().getAverageCharacterWidth());
    for (int row = text.getLineIndex(event.y);
        row <= text.getLineIndex(event.y + event.height);
        row++) {
      int line = JFaceTextUtil.widgetLine2ModelLine(viewer, row);
      if (lines.containsKey(line)) {
        Point end =
            text.getLocationAtOffset(text.getOffsetAtLine(row) + text.getLine(row).length());
        int x = end.x + GAP_CHARACTERS * character;
        String caption = at(viewer, line);
        int room = text.getClientArea().width - x;
        int width = gc.stringExtent(caption).x;
        if (width > room) {
          caption = Ascii.truncate(caption, Math.max(1, caption.length() * room / width - 1), "…");
        }
        gc.drawString(
            caption, x, end.y + (text.getLineHeight() - gc.getFontMetrics().getHeight()) / 2, true);
      }
    }
    gc.setAlpha(255);
  }

  @Override
  public void detach() {
    background.cancel();
    buffer.document().removeDocumentListener(follower);
    EditorPreferences.STORE.removePropertyChangeListener(preference);
    if (!text.isDisposed()) {
      text.removeListener(SWT.Paint, painter);
    }
  }

  /** Keeps the figures with their lines, until the changed text has been read. */
  @NonNullByDefault({})
  private final class Follower implements IDocumentListener {
    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {
      IDocument document = event.getDocument();
      try {
        int first = document.getLineOfOffset(event.getOffset());
        int last = document.getLineOfOffset(event.getOffset() + event.getLength());
        int growth =
            document.computeNumberOfLines(Objects.toString(event.getText(), "")) - last + first;
        if (growth != 0) {
          int kept = document.getLineOffset(first) == event.getOffset() ? first : first + 1;
          NavigableMap<Integer, String> moved = new TreeMap<>(lines.headMap(kept));
          lines
              .tailMap(Math.max(kept, last))
              .forEach((line, caption) -> moved.putIfAbsent(line + growth, caption));
          lines = moved;
        }
      } catch (BadLocationException impossible) {
        throw new IllegalStateException(impossible);
      }
    }

    @Override
    public void documentChanged(DocumentEvent event) {
      // The old lines are known only before the change.
    }
  }
}
