package dev.trophic.design.workbench;

import dev.trophic.design.text.SharedAnalysis;
import dev.trophic.language.ide.live.AnalysisStage;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.model.results.Outage;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.EditorTracker;
import dev.trophic.ui.live.FailureSelection;
import dev.trophic.ui.live.LiveBuffer;
import dev.trophic.ui.live.OpenModel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;

/** The analysis that the views have of the model behind a diagram. Use it on the UI thread. */
final class BufferAnalysis implements SharedAnalysis {
  /** Results are large, so they are told apart by identity. */
  private record Request(LiveState state, String scenario, FailureSelection selection) {
    boolean isLike(Request other) {
      return state == other.state
          && scenario.equals(other.scenario)
          && selection.equals(other.selection);
    }

    Results answer() {
      Optional<Outage> outage =
          state
              .outcome()
              .filter(any -> !selection.failed().isEmpty())
              .map(
                  outcome ->
                      selection
                          .within(outcome.structure())
                          .outage(outcome.outages(), outcome.chosen(scenario)));
      // Each edit is saved at once, so the change since the last save says nothing.
      LiveState plain =
          new LiveState(
              state.version(),
              state.stage(),
              state.parsed(),
              state.findings(),
              state.hasCurrentFindings(),
              state.outcome(),
              Map.of());
      return new Results(plain, scenario, selection.failed(), outage);
    }
  }

  private final Runnable onResults;
  private final EditorTracker tracker = new EditorTracker(this::update, () -> {});
  private Optional<BackgroundWorker> worker = Optional.empty();
  private Optional<Request> request = Optional.empty();

  /** The last ones stay on show while the next are computed. */
  private volatile Optional<Results> results = Optional.empty();

  BufferAnalysis(Runnable onResults) {
    this.onResults = onResults;
  }

  /** The choices outlast the opening and closing of the text editor, which has its own buffer. */
  void follow(Optional<IEditorPart> diagram) {
    Optional<LiveBuffer> before = buffer();
    tracker.follow(diagram.orElse(null));
    Optional<LiveBuffer> now = buffer();
    if (now.isEmpty()) {
      worker.ifPresent(BackgroundWorker::cancel);
      request = Optional.empty();
      results = Optional.empty();
    } else if (before.isPresent() && !before.equals(now)) {
      now.get().choose(before.get().scenario());
      now.get().select(before.get().selection());
    }
  }

  private Optional<LiveBuffer> buffer() {
    return tracker.model().map(OpenModel::buffer);
  }

  private void update() {
    buffer()
        .map(buffer -> new Request(buffer.state(), buffer.scenario(), buffer.selection()))
        .filter(next -> next.state().stage() != AnalysisStage.EDITED)
        .filter(next -> request.filter(next::isLike).isEmpty())
        .ifPresent(this::compute);
  }

  private void compute(Request next) {
    request = Optional.of(next);
    BackgroundWorker known =
        worker.orElseGet(() -> new BackgroundWorker("Updating the diagram's figures"));
    worker = Optional.of(known);
    known.request(
        next::answer,
        answer -> {
          results = Optional.of(answer);
          onResults.run();
        });
  }

  @Override
  public Optional<Results> results() {
    return results;
  }

  @Override
  public void choose(String scenario) {
    buffer().ifPresent(buffer -> buffer.choose(scenario));
  }

  @Override
  public void toggleFailure(List<String> names) {
    buffer().ifPresent(buffer -> buffer.select(buffer.selection().toggled(names)));
  }

  @Override
  public void restoreAll() {
    buffer().ifPresent(buffer -> buffer.select(FailureSelection.NONE));
  }

  /** Once the tool that asks has ended. */
  @Override
  public void goTo(String name) {
    Display.getCurrent().asyncExec(() -> tracker.model().ifPresent(model -> model.goTo(name)));
  }
}
