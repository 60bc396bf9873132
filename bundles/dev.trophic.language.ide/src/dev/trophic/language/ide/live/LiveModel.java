package dev.trophic.language.ide.live;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.AnalysisSettings;
import dev.trophic.analysis.ScenarioAnalysis;
import dev.trophic.engine.Monitor;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.results.Assessment;
import dev.trophic.report.picture.TopologyOutline;
import dev.trophic.workspace.Observations;
import dev.trophic.workspace.Workspace;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The analysis of a text that keeps changing. Its owner reports each edit at once, and calls {@link
 * #analyse} on a background thread, which may do its work while it waits for typing to pause. A
 * result for an older text is never published. Safe on any thread.
 */
public final class LiveModel {
  /** How long typing must pause before anything is published, so that half a word is no error. */
  public static final int PAUSE_MILLISECONDS = 150;

  /** How long the estimate has the processor to itself, to get on the screen. */
  private static final int SHOWING_MILLISECONDS = 100;

  private static final long NAP_NANOSECONDS = 2_000_000;

  private final Workspace workspace;
  private final Supplier<Optional<Path>> file;
  private final Observations observations;
  private final Consumer<LiveState> listener;
  private volatile LiveState state = LiveState.FIRST;
  private volatile @Nullable SourceSet lastRead;
  private volatile long pauseEnds = System.nanoTime();

  /** The saved text, until its figures are known. */
  private @Nullable String baseline;

  /**
   * Begins with no text.
   *
   * @param file where the text is saved, from which it includes others
   * @param listener hears of each state in order, and must return quickly
   */
  public LiveModel(
      Workspace workspace,
      Supplier<Optional<Path>> file,
      Observations observations,
      Consumer<LiveState> listener) {
    this.workspace = workspace;
    this.file = file;
    this.observations = observations;
    this.listener = listener;
  }

  public Observations observations() {
    return observations;
  }

  public LiveState state() {
    return state;
  }

  /** Marks all figures as stale, cancels the work on them, and returns the new version. */
  public synchronized long edited() {
    pauseEnds = in(PAUSE_MILLISECONDS);
    publish(state.edited());
    return state.version();
  }

  /**
   * Makes a text the one against which changes are measured. The next {@link #analyse} completes
   * that.
   */
  public synchronized void saved(String text) {
    baseline = text;
    publish(state.withSaved(Map.of()));
  }

  /** A text parsed, which is at hand if the analysis has got that far. */
  public ParsedText read(String text) {
    return state
        .parsed()
        .filter(known -> known.text().equals(text))
        .orElseGet(() -> ParsedText.of(workspace, source(text)));
  }

  /** The files of the model as they are now, with a text in place of its own. */
  public SourceSet sources(String text) {
    return workspace.gather(source(text));
  }

  private SourceText source(String text) {
    return file.get()
        .map(path -> workspace.files().source(path, text))
        .orElseGet(() -> new SourceText("", text));
  }

  /** The file that stands for the whole model, beside which its drills are recorded. */
  public Optional<Path> topFile() {
    SourceSet read = lastRead;
    return read == null || read.top() == read.own() ? file.get() : read.top().location();
  }

  /** Whether other files have changed, come or gone since the analysis last read them. */
  public boolean isBehindFiles() {
    SourceSet read = lastRead;
    return read != null && !read.isLike(sources(read.own().text()));
  }

  /**
   * Publishes an estimate, the findings and then the full results, unless an edit or the monitor
   * cancels that.
   */
  public void analyse(long version, String text, Monitor outer) {
    Monitor monitor = () -> state.version() != version || outer.isCancelled();
    try {
      monitor.checkCancelled();
      if (state.stage() != AnalysisStage.REFINED) {
        ParsedText parsed = read(text);
        lastRead = parsed.sources();
        analyse(parsed, version, monitor);
      }
      measureBaseline(version, text, monitor);
    } catch (CancellationException superseded) {
      // What is on show says that it is stale, or an estimate.
    }
  }

  private void analyse(ParsedText parsed, long version, Monitor monitor) {
    Document document = parsed.document();
    if (!document.isAnalysable()) {
      restUntil(pauseEnds, monitor);
      update(version, last -> last.broken(parsed));
      return;
    }
    monitor.checkCancelled();
    Analysis analysis = workspace.analyse(document.deployment(), monitor);
    TopologyOutline structure = new TopologyOutline(document.deployment());
    List<ScenarioAnalysis> scenarios = analysis.scenarios().stream().map(analysis::of).toList();
    LiveResults estimate = LiveResults.of(structure, analysis.outages(), scenarios, false);
    restUntil(pauseEnds, monitor);
    update(version, last -> last.estimated(parsed, estimate));
    restUntil(in(SHOWING_MILLISECONDS), monitor);
    List<Finding> findings =
        document
            .with(analysis.check(analysis.scenarios()))
            .with(observations.problems(analysis))
            .findings();
    update(version, last -> last.checked(findings));

    LiveResults refined = LiveResults.of(structure, analysis.outages(), scenarios, true);
    update(version, last -> last.refined(refined));
  }

  private static long in(int milliseconds) {
    return System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(milliseconds);
  }

  private static void restUntil(long time, Monitor monitor) {
    while (time - System.nanoTime() > 0) {
      monitor.checkCancelled();
      LockSupport.parkNanos(NAP_NANOSECONDS);
    }
  }

  private void measureBaseline(long version, String current, Monitor monitor) {
    String text;
    LiveState known;
    synchronized (this) {
      text = baseline;
      known = state;
    }
    if (text == null || known.version() != version) {
      return;
    }
    Map<String, Double> robustness = new HashMap<>();
    for (Assessment each : text.equals(current) ? assessments(known) : assessments(text, monitor)) {
      robustness.put(each.getScenario(), each.getRobustness());
    }
    synchronized (this) {
      if (text.equals(baseline)) {
        baseline = null;
        publish(state.withSaved(robustness));
      }
    }
  }

  private static List<Assessment> assessments(LiveState known) {
    return known.stage() == AnalysisStage.REFINED
        ? known.outcome().orElseThrow().scenarios().stream()
            .map(ScenarioOutcome::assessment)
            .toList()
        : List.of();
  }

  private List<Assessment> assessments(String text, Monitor monitor) {
    Document document = read(text).document();
    if (!document.isAnalysable()) {
      return List.of();
    }
    Analysis analysis = workspace.analyse(document.deployment(), monitor);
    return analysis.scenarios().stream()
        .map(each -> analysis.of(each).assess(AnalysisSettings.inBackground()))
        .toList();
  }

  private synchronized void update(long version, UnaryOperator<LiveState> change) {
    if (state.version() != version) {
      throw new CancellationException();
    }
    publish(change.apply(state));
  }

  private void publish(LiveState next) {
    state = next;
    listener.accept(next);
  }
}
