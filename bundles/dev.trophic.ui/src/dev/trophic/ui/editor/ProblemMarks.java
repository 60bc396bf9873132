package dev.trophic.ui.editor;

import dev.trophic.language.ide.live.LiveState;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.LiveBuffer;
import dev.trophic.ui.problems.Markers;
import dev.trophic.ui.problems.SavedModels;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;

/** Shows the findings: as markers, or as annotations if the file is outside the workspace. */
final class ProblemMarks implements ViewerFeature {
  private static final String ANNOTATION = "org.eclipse.ui.workbench.texteditor.";

  private final LiveBuffer buffer;
  private final Optional<IFile> file;
  private final Annotations annotations;
  private final BackgroundWorker background = new BackgroundWorker("Marking problems");
  private @Nullable List<Finding> shown;
  private long shownVersion;

  ProblemMarks(ISourceViewer viewer, LiveBuffer buffer) {
    this.buffer = buffer;
    file = buffer.file();
    annotations = new Annotations(viewer);
  }

  @Override
  public void refresh() {
    LiveState state = buffer.state();
    List<Finding> findings = state.findings();
    if (!state.hasCurrentFindings() || findings == shown && state.version() == shownVersion) {
      return;
    }
    shown = findings;
    shownVersion = state.version();
    if (file.isPresent()) {
      background.request(() -> Markers.replace(file.get(), state.marks(), () -> isCurrent(state)));
    } else {
      annotations.replace(
          Markers.shown(state.marks()).stream()
              .collect(
                  Collectors.toMap(
                      each ->
                          new Annotation(
                              ANNOTATION + each.severity().label(), false, each.message()),
                      Finding::span)));
    }
  }

  private boolean isCurrent(LiveState state) {
    return buffer.state().version() == state.version()
        && LiveBuffer.of(buffer.document()).isPresent();
  }

  @Override
  public void detach() {
    background.cancel();
    annotations.replace(Map.of());
    if (!PlatformUI.getWorkbench().isClosing()) {
      // Only after this event has the buffer let go of the file.
      Display.getCurrent().asyncExec(() -> file.ifPresent(SavedModels::release));
    }
  }
}
