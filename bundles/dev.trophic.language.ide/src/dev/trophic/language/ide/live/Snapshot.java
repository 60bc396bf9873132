package dev.trophic.language.ide.live;

import dev.trophic.language.ide.text.Reading;
import dev.trophic.model.diagnostics.Finding;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is known of a text at one moment.
 *
 * @param version grows with each edit
 * @param stage how far the analysis of that version has come
 * @param reading of that version, unless the stage is {@link Stage#EDITED}
 * @param findings the last that are worth showing
 * @param hasCurrentFindings whether those were made for this version
 * @param outcome the last good results; {@link Stage#isStale} tells whether they are current
 * @param saved the robustness of each scenario in the saved text
 */
public record Snapshot(
    long version,
    Stage stage,
    Optional<Reading> reading,
    List<Finding> findings,
    boolean hasCurrentFindings,
    Optional<Outcome> outcome,
    Map<String, Double> saved) {
  static final Snapshot FIRST =
      new Snapshot(0, Stage.EDITED, Optional.empty(), List.of(), false, Optional.empty(), Map.of());

  /** The findings for a reading: all of them if they are known, and otherwise its own. */
  public List<Finding> findingsOf(Reading read) {
    return hasCurrentFindings && reading.equals(Optional.of(read))
        ? findings
        : read.document().findings();
  }

  Snapshot edited() {
    return new Snapshot(
        version + 1, Stage.EDITED, Optional.empty(), findings, false, outcome, saved);
  }

  Snapshot broken(Reading read) {
    return new Snapshot(
        version, Stage.BROKEN, Optional.of(read), read.document().findings(), true, outcome, saved);
  }

  /**
   * Mended errors go at once. Other findings wait for the full check, so that they do not flicker.
   */
  Snapshot estimated(Reading read, Outcome estimate) {
    boolean mended = findings.stream().anyMatch(finding -> finding.rule().blocksAnalysis());
    return new Snapshot(
        version,
        Stage.ESTIMATED,
        Optional.of(read),
        mended ? read.document().findings() : findings,
        mended,
        Optional.of(estimate),
        saved);
  }

  Snapshot checked(List<Finding> all) {
    return new Snapshot(version, stage, reading, all, true, outcome, saved);
  }

  Snapshot refined(Outcome refined) {
    return new Snapshot(
        version, Stage.REFINED, reading, findings, hasCurrentFindings, Optional.of(refined), saved);
  }

  Snapshot withSaved(Map<String, Double> robustness) {
    return new Snapshot(version, stage, reading, findings, hasCurrentFindings, outcome, robustness);
  }
}
