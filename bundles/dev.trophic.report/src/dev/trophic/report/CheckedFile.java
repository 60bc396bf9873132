package dev.trophic.report;

import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Severity;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Verdict;
import java.util.List;
import java.util.Map;

/**
 * What checking one file found.
 *
 * @param file as the user named it
 * @param findings all diagnostics
 * @param expectations the verdicts by scenario; none if the model cannot be analysed
 */
public record CheckedFile(
    String file, List<Finding> findings, Map<String, List<ExpectationResult>> expectations) {
  /** The findings that kept the model from being analysed. */
  public List<Finding> blockers() {
    return findings.stream().filter(finding -> finding.rule().blocksAnalysis()).toList();
  }

  public long count(Verdict verdict) {
    return expectations.values().stream()
        .flatMap(List::stream)
        .filter(each -> each.getVerdict() == verdict)
        .count();
  }

  public long count(Severity severity) {
    return findings.stream().filter(finding -> finding.severity() == severity).count();
  }

  public boolean passes() {
    return count(Severity.ERROR) == 0;
  }
}
