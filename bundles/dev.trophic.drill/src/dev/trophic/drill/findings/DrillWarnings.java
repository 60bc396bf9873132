package dev.trophic.drill.findings;

import dev.trophic.analysis.Analysis;
import dev.trophic.drill.DrillException;
import dev.trophic.drill.PartIndex;
import dev.trophic.drill.history.DrillRecord;
import dev.trophic.drill.history.History;
import dev.trophic.drill.trace.ExperimentTrace;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.drills.Drill;
import dev.trophic.workspace.Observations;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * What the last drill of a model says against it, as warnings. They go as soon as the text agrees.
 * It only reads the history, and again only when that has changed. Thread-safe.
 */
public final class DrillWarnings implements Observations {

  /** What a history tells: its last measurements, and what is wrong with the file. */
  private record Known(List<ExperimentTrace> traces, List<String> damage) {
    static final Known NOTHING = new Known(List.of(), List.of());
  }

  private final Supplier<Optional<Path>> model;
  private List<?> stamp = List.of();
  private Known known = Known.NOTHING;

  /** Follows a model whose file may move. */
  public DrillWarnings(Supplier<Optional<Path>> model) {
    this.model = model;
  }

  @Override
  public Map<String, UnaryOperator<ModelEditor>> corrections(Finding finding, Analysis analysis) {
    Map<String, UnaryOperator<ModelEditor>> edits = new LinkedHashMap<>();
    disagreements(analysis, false).stream()
        .filter(each -> finding.message().endsWith(each.message()))
        .flatMap(each -> each.correction().stream())
        .forEach(each -> edits.put(each.label(), each.edit()));
    return edits;
  }

  /**
   * An outage that the model once allowed for, and now denies, was most likely mended since. So its
   * experiments are kept apart, and correct nothing.
   */
  private List<Disagreement> disagreements(Analysis analysis, boolean ofConfirmedOutages) {
    Deployment deployment = analysis.deployment();
    List<ExperimentTrace> traces =
        deployment.getDrills().isEmpty()
            ? List.of()
            : latest().traces().stream()
                .filter(each -> each.confirmedOutage() == ofConfirmedOutages)
                .toList();
    return traces.isEmpty() ? List.of() : Diagnosis.of(traces, new PartIndex(deployment, analysis));
  }

  @Override
  public List<Problem> problems(Analysis analysis) {
    List<Problem> problems = new ArrayList<>();
    for (Drill drill : analysis.deployment().getDrills().stream().limit(1).toList()) {
      latest()
          .damage()
          .forEach(message -> problems.add(Rule.DAMAGED_HISTORY.atName(drill, message)));
      if (!disagreements(analysis, true).isEmpty()) {
        problems.add(
            Rule.DRILL_DISAGREES.atName(
                drill,
                "the last drill confirmed an outage that the model no longer has; once the fix is rolled out, run it again"));
      }
    }
    disagreements(analysis, false)
        .forEach(
            each ->
                problems.add(
                    Rule.DRILL_DISAGREES.atName(
                        each.part(), "in the last drill, " + each.message())));
    return problems;
  }

  private synchronized Known latest() {
    Optional<Path> file = model.get();
    List<?> now =
        file.map(History::beside)
            .map(Path::toFile)
            .<List<?>>map(each -> List.of(each, each.length(), each.lastModified()))
            .orElse(List.of());
    if (!now.equals(stamp)) {
      stamp = now;
      known = file.map(DrillWarnings::read).orElse(Known.NOTHING);
    }
    return known;
  }

  private static Known read(Path model) {
    try {
      History history = History.of(model);
      return new Known(
          history.lastMeasured().map(DrillRecord::traces).orElse(List.of()), history.warnings());
    } catch (DrillException unreadable) {
      return new Known(List.of(), List.of(String.valueOf(unreadable.getMessage())));
    }
  }
}
