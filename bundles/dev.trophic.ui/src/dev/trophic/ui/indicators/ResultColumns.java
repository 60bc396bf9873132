package dev.trophic.ui.indicators;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.CutSet;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.PartAvailability;
import dev.trophic.model.results.Sensitivity;
import dev.trophic.model.results.SinglePointOfFailure;
import dev.trophic.model.results.Threat;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.CutSizes;
import dev.trophic.report.NumberFormats;
import dev.trophic.report.PlacementText;
import dev.trophic.report.picture.HeatMap;
import dev.trophic.report.sections.AvailabilitySections;
import dev.trophic.report.sections.UptimeText;
import dev.trophic.ui.views.Column;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The columns of each kind of result. */
final class ResultColumns {
  /** The column of {@link #sensitivities} that has the bars. */
  static final int BARS = 2;

  private static final int VICTIMS_SHOWN = 8;

  private ResultColumns() {}

  static List<Column<Sensitivity>> sensitivities() {
    ToDoubleFunction<Sensitivity> value = row -> row.getValue() == null ? -1 : row.getValue();
    return List.of(
        Column.text("Component", 5, Sensitivity::getComponent),
        Column.number(
            "Sensitivity",
            row -> row.getValue() == null ? "not sampled" : NumberFormats.fixed(row.getValue(), 3),
            value),
        new Column<>("", 3, true, row -> "", Comparator.comparingDouble(value)),
        Column.count("Blast radius", Sensitivity::getBlastRadius));
  }

  static List<Column<Threat>> threats() {
    return List.of(
        Column.text("Failures, in order", 1, row -> String.join(", ", row.getSequence())),
        Column.number(
            "Threat",
            row -> NumberFormats.fromLog(NumberFormats.logThreat(row)),
            NumberFormats::logThreat),
        Column.number(
            "Probability",
            row -> NumberFormats.fromLog(row.getLogProbability()),
            Threat::getLogProbability),
        Column.number(
            "Robustness",
            row -> NumberFormats.fixed(row.getRobustness(), 4),
            Threat::getRobustness));
  }

  static List<Column<SinglePointOfFailure>> singlePoints() {
    return List.of(
        Column.text("Component", 1, SinglePointOfFailure::getComponent),
        Column.count("Blast radius", SinglePointOfFailure::getBlastRadius),
        Column.text(
            "Takes down",
            2,
            row ->
                HeatMap.harmsOthers(row)
                    ? PlacementText.marked(
                        Phrases.list(row.getVictims(), VICTIMS_SHOWN, row.getVictimCount()),
                        row.getOccurrence())
                    : "only itself"),
        Column.text(
            "For how long",
            2,
            row -> row.getRecovery() == null ? "" : row.getRecovery().getSummary()));
  }

  static List<Column<CutSet>> cuts() {
    return List.of(
        Column.text(
            "Failures",
            2,
            row ->
                row.getComponents().isEmpty()
                    ? "none: down from the start"
                    : String.join(", ", row.getComponents())),
        Column.count("Size", row -> row.getComponents().size()),
        Column.text(
            "Takes down",
            1,
            row -> PlacementText.marked(CutSizes.target(row), row.getOccurrence())));
  }

  static List<Column<PartAvailability>> availability() {
    return List.of(
        Column.text("Part", 2, PartAvailability::getPart),
        new Column<>(
            "Availability",
            1,
            true,
            UptimeText::percent,
            Comparator.comparingDouble(PartAvailability::getLowerBound)),
        Column.number("Down a year", UptimeText::downtime, row -> -row.getLowerBound()),
        Column.text(
            "Costs most",
            6,
            row ->
                (UptimeText.ofWeakest(row).isEmpty()
                        ? ""
                        : UptimeText.ofWeakest(row) + " " + PlacementText.WEAKEST + ": ")
                    + AvailabilitySections.costs(row)));
  }

  static List<Column<ExpectationResult>> expectations() {
    return List.of(
        Column.sentences("Expectation", 1, ExpectationResult::getExpectation),
        Column.text(
            "Verdict", 0, row -> sign(row.getVerdict()) + " " + row.getVerdict().getLiteral()),
        Column.sentences("Reason", 4, PlacementText::reason));
  }

  private static String sign(Verdict verdict) {
    return switch (verdict) {
      case HOLDS -> "✓";
      case FAILS -> "✗";
      case UNDECIDED -> "?";
    };
  }
}
