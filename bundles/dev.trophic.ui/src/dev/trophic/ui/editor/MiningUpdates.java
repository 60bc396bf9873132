package dev.trophic.ui.editor;

import dev.trophic.ui.live.LiveBuffer;
import org.eclipse.jface.text.IViewportListener;
import org.eclipse.jface.text.source.SourceViewer;

/** Has the {@link FigureMinings} renewed when they change, or when others scroll into view. */
final class MiningUpdates implements Attachment {
  private final SourceViewer viewer;
  private final LiveBuffer buffer;
  private final IViewportListener scrolling = pixels -> scrolled();
  private int page;

  MiningUpdates(SourceViewer viewer, LiveBuffer buffer) {
    this.viewer = viewer;
    this.buffer = buffer;
    viewer.addViewportListener(scrolling);
  }

  private void scrolled() {
    if (page != FigureMinings.page(viewer)) {
      page = FigureMinings.page(viewer);
      viewer.updateCodeMinings();
    }
  }

  @Override
  public void refresh() {
    if (buffer.snapshot().reading().isPresent()) {
      viewer.updateCodeMinings();
    } else {
      viewer.getTextWidget().redraw();
    }
  }

  @Override
  public void detach() {
    viewer.removeViewportListener(scrolling);
  }
}
