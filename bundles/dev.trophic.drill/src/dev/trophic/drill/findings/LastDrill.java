package dev.trophic.drill.findings;

import dev.trophic.analysis.Analysis;
import dev.trophic.drill.DrillException;
import dev.trophic.drill.Roster;
import dev.trophic.drill.history.DrillRecord;
import dev.trophic.drill.history.History;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Rule;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What the last drill of a model says against it, as warnings. They go as soon as the text agrees.
 * It only reads the history, and again only when that has changed. Thread-safe.
 */
public final class LastDrill {
  /** For a text that is no file. */
  public static final LastDrill NONE = new LastDrill(Optional::empty);

  private final Supplier<Optional<Path>> model;
  private List<?> stamp = List.of();
  private Optional<DrillRecord> drill = Optional.empty();

  /** Follows a model whose file may move. */
  public LastDrill(Supplier<Optional<Path>> model) {
    this.model = model;
  }

  public static LastDrill of(Path model) {
    return new LastDrill(() -> Optional.of(model));
  }

  public List<Disagreement> disagreements(Deployment deployment, Analysis analysis) {
    return (deployment.getDrills().isEmpty() ? Optional.<DrillRecord>empty() : latest())
        .map(each -> Diagnosis.of(each, new Roster(deployment, analysis)))
        .orElse(List.of());
  }

  public List<Problem> problems(Deployment deployment, Analysis analysis) {
    return disagreements(deployment, analysis).stream()
        .map(
            each ->
                Rule.DRILL_DISAGREES.atName(each.part(), "in the last drill, " + each.message()))
        .toList();
  }

  private synchronized Optional<DrillRecord> latest() {
    Optional<Path> file = model.get();
    List<?> now =
        file.map(History::beside)
            .map(Path::toFile)
            .<List<?>>map(each -> List.of(each, each.length(), each.lastModified()))
            .orElse(List.of());
    if (!now.equals(stamp)) {
      stamp = now;
      try {
        drill = file.map(History::of).flatMap(History::lastMeasured);
      } catch (DrillException unreadable) {
        // The model is none the worse for it, and whoever asks for the history is told.
        drill = Optional.empty();
      }
    }
    return drill;
  }
}
