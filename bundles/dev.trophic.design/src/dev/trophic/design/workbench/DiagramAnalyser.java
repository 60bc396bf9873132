package dev.trophic.design.workbench;

import dev.trophic.language.ide.live.AnalysisStage;
import dev.trophic.language.ide.live.LiveModel;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.setup.Trophic;
import dev.trophic.ui.live.FamilyJob;
import dev.trophic.workspace.Observations;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;

/** Analyses the latest text in the background. */
final class DiagramAnalyser {
  private record Request(long version, String text) {}

  private final LiveModel live;
  private final Job job;
  private volatile @Nullable Request request;

  /** The last results, which stay on show while the next are computed. */
  private volatile LiveState shown;

  DiagramAnalyser(String file, Runnable onResult) {
    job = new FamilyJob("Analysing " + file, DiagramSynchronizer.FAMILY, this::run);
    live =
        new LiveModel(
            Trophic.WORKSPACE,
            Optional::empty,
            Observations.NONE,
            state -> {
              if (state.stage() != AnalysisStage.EDITED) {
                shown = state;
                onResult.run();
              }
            });
    shown = live.state();
  }

  LiveState shown() {
    return shown;
  }

  /** Does nothing if that is the text already. */
  synchronized void analyse(String text) {
    Request last = request;
    if (last == null || !last.text().equals(text)) {
      request = new Request(live.edited(), text);
      job.schedule();
    }
  }

  /** Cancels the work, which the next {@link #analyse} takes up again. */
  synchronized void stop() {
    request = null;
    job.cancel();
  }

  private void run(IProgressMonitor progress) {
    Request current = request;
    if (current != null) {
      live.analyse(current.version(), current.text(), progress::isCanceled);
    }
  }
}
