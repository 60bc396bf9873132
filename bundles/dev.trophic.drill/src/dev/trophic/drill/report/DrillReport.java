package dev.trophic.drill.report;

import dev.trophic.analysis.Analysis;
import dev.trophic.drill.PartIndex;
import dev.trophic.drill.findings.Diagnosis;
import dev.trophic.drill.findings.Disagreement;
import dev.trophic.drill.findings.IndicatorComparison;
import dev.trophic.drill.history.DrillRecord;
import dev.trophic.drill.trace.DrillVerdict;
import dev.trophic.drill.trace.ExperimentTrace;
import dev.trophic.drill.trace.MeasuredOutage;
import dev.trophic.drill.trace.ProbeRound;
import dev.trophic.engine.Monitor;
import dev.trophic.engine.NaturalOrder;
import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All there is to say of one drill, against the model as it is now.
 *
 * @param document the model as text of the language, which corrections refer to
 */
public record DrillReport(
    DrillRecord drill,
    Document document,
    PartIndex partIndex,
    Optional<IndicatorComparison> comparison,
    List<Disagreement> disagreements) {
  /** Takes a model that can be analysed, in any format. */
  public static DrillReport of(DrillRecord drill, Document model) {
    Document document =
        ModelEditor.canEdit(model)
            ? model
            : TrophicLanguage.read(
                new SourceText(model.source().file(), DeploymentPrinter.print(model.deployment())));
    Analysis analysis = new Analysis(document.deployment(), Monitor.NONE);
    PartIndex partIndex = new PartIndex(document.deployment(), analysis);
    return new DrillReport(
        drill,
        document,
        partIndex,
        IndicatorComparison.of(drill, analysis, partIndex),
        Diagnosis.of(drill.traces(), partIndex));
  }

  /** Whether a drill that passed in its day refutes the model as it is now. */
  public boolean refutesSince() {
    return drill.verdict().equals(Optional.of(DrillVerdict.PASSED)) && !disagreements.isEmpty();
  }

  /** Empty while the drill has not ended. */
  public Optional<DrillVerdict> verdict() {
    return refutesSince() ? Optional.of(DrillVerdict.FAILED) : drill.verdict();
  }

  /** Its verdict, or else "running" or "unfinished". */
  public String status() {
    return verdict().map(DrillVerdict::label).orElseGet(drill::status);
  }

  /** The corrected declaration, if one is proposed. */
  public Optional<String> proposal(Disagreement disagreement) {
    return disagreement
        .correction()
        .map(correction -> correction.declaration(document, disagreement.part()));
  }

  /** In seconds, and infinite for never. Empty if the model states no times. */
  Optional<Double> predictedOutage(ExperimentTrace trace, int step, MeasuredOutage measured) {
    return partIndex.times().outage(trace.victims().subList(0, step + 1), measured.component());
  }

  /** What the model says is down after a step, in some placement. */
  Set<String> possiblyDown(ExperimentTrace trace, int step) {
    return partIndex.mayBeDown(trace.victims().subList(0, step + 1));
  }

  /** Those of a step's probed parts that the model says are down. */
  List<String> predictedDown(ExperimentTrace trace, int step) {
    ProbeRound seen = trace.steps().get(step).after();
    Set<String> down = partIndex.down(trace.victims().subList(0, step + 1));
    return Stream.concat(seen.up().stream(), seen.down().stream())
        .filter(down::contains)
        .sorted(NaturalOrder::compare)
        .toList();
  }
}
