package dev.trophic.ui.drills;

import dev.trophic.drill.history.DrillRecord;
import dev.trophic.drill.report.DrillReport;
import dev.trophic.drill.report.DrillSections;
import dev.trophic.drill.trace.ExperimentTrace;
import dev.trophic.drill.trace.InjectedFault;
import dev.trophic.ui.live.FailureSelection;
import dev.trophic.ui.views.Column;
import dev.trophic.ui.views.ResultTable;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The drills of a model, beside the steps of the selected one. */
final class DrillHistoryPane {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT)
          .withZone(ZoneId.systemDefault());

  /** A fault with what it did, or an experiment that injected none. */
  private record Row(
      String place,
      String fault,
      String verdict,
      String effect,
      Optional<FailureSelection> state) {}

  private final SashForm sash;
  private final ResultTable<DrillRecord> drills;
  private final ResultTable<Row> steps;
  private Optional<DrillRecord> selected = Optional.empty();
  private String newest = "";

  /**
   * Creates the two tables.
   *
   * @param chosen learns which drill is selected
   * @param shown learns the state of the selected step
   */
  DrillHistoryPane(
      Composite parent,
      Consumer<DrillRecord> chosen,
      Consumer<FailureSelection> shown,
      Runnable opened) {
    sash = new SashForm(parent, SWT.HORIZONTAL);
    drills =
        new ResultTable<>(
            sash,
            "Drills",
            List.of(
                Column.text("Started", 0, drill -> TIME.format(drill.started())),
                Column.sentences("Verdict", 1, DrillRecord::status)));
    steps =
        new ResultTable<>(
            sash,
            "Steps",
            List.of(
                Column.text("Step", 0, Row::place),
                Column.sentences("Fault", 1, Row::fault),
                Column.text("Verdict", 0, Row::verdict),
                Column.sentences("Went down with it", 3, Row::effect)));
    sash.setWeights(2, 3);
    drills.onSelect(
        drill -> {
          selected = Optional.of(drill);
          chosen.accept(drill);
        });
    drills.onOpen(drill -> opened.run());
    steps.onSelect(row -> row.state().ifPresent(shown));
  }

  Control control() {
    return sash;
  }

  Optional<DrillRecord> selected() {
    return selected;
  }

  /** Lists the newest first. A new drill takes the selection. */
  void show(List<DrillRecord> history) {
    List<DrillRecord> rows = new ArrayList<>(history);
    Collections.reverse(rows);
    String top = rows.isEmpty() ? "" : rows.get(0).id();
    String wanted = top.equals(newest) ? selected.map(DrillRecord::id).orElse(top) : top;
    newest = top;
    drills.show(rows);
    selected = rows.stream().filter(drill -> drill.id().equals(wanted)).findFirst();
    selected.ifPresentOrElse(drills::select, () -> steps.show(List.of()));
  }

  /** Makes the rows of a drill on any thread, and returns what shows them on the UI thread. */
  Runnable prepare(DrillReport report) {
    List<Row> rows = new ArrayList<>();
    List<ExperimentTrace> traces = report.drill().traces();
    for (int number = 1; number <= traces.size(); number++) {
      ExperimentTrace trace = traces.get(number - 1);
      for (int step = 0; step < trace.steps().size(); step++) {
        InjectedFault injection = trace.steps().get(step);
        String place = number + "." + (step + 1);
        FailureSelection state =
            FailureSelection.measured(
                "Drill, step " + place, trace.victims().subList(0, step + 1), injection.after());
        rows.add(
            new Row(
                place,
                injection.victim(),
                step == 0 ? trace.verdict().label() : "",
                DrillSections.effect(report, trace, step),
                Optional.of(state)));
      }
      if (trace.steps().isEmpty()) {
        rows.add(
            new Row(
                String.valueOf(number),
                trace.title(),
                trace.verdict().label(),
                "",
                Optional.empty()));
      }
    }
    return () -> steps.show(rows);
  }
}
