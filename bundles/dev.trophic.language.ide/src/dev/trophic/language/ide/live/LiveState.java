package dev.trophic.language.ide.live;

import dev.trophic.language.ide.text.FileFindings;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Finding;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is known of a text at one moment.
 *
 * @param version grows with each edit
 * @param stage how far the analysis of that version has come
 * @param parsed the text of that version, unless the stage is {@link AnalysisStage#EDITED}
 * @param findings the last that are worth showing
 * @param hasCurrentFindings whether those were made for this version
 * @param outcome the last good results; {@link AnalysisStage#isStale} tells whether they are
 *     current
 * @param saved the robustness of each scenario in the saved text
 */
public record LiveState(
    long version,
    AnalysisStage stage,
    Optional<ParsedText> parsed,
    List<Finding> findings,
    boolean hasCurrentFindings,
    Optional<LiveResults> outcome,
    Map<String, Double> saved) {
  static final LiveState FIRST =
      new LiveState(
          0, AnalysisStage.EDITED, Optional.empty(), List.of(), false, Optional.empty(), Map.of());

  /** The findings to mark in this file, if they were made for this version. */
  public List<Finding> marks() {
    return parsed.map(read -> FileFindings.of(read.sources(), findings)).orElse(List.of());
  }

  /** The findings for a parsed text: all of them if they are known, and otherwise its own. */
  public List<Finding> findingsOf(ParsedText read) {
    return hasCurrentFindings && parsed.equals(Optional.of(read))
        ? findings
        : read.document().findings();
  }

  LiveState edited() {
    return new LiveState(
        version + 1, AnalysisStage.EDITED, Optional.empty(), findings, false, outcome, saved);
  }

  LiveState broken(ParsedText read) {
    return new LiveState(
        version,
        AnalysisStage.BROKEN,
        Optional.of(read),
        read.document().findings(),
        true,
        outcome,
        saved);
  }

  /**
   * Mended errors go at once. Other findings wait for the full check, so that they do not flicker.
   */
  LiveState estimated(ParsedText read, LiveResults estimate) {
    boolean mended = findings.stream().anyMatch(finding -> finding.rule().blocksAnalysis());
    return new LiveState(
        version,
        AnalysisStage.ESTIMATED,
        Optional.of(read),
        mended ? read.document().findings() : findings,
        mended,
        Optional.of(estimate),
        saved);
  }

  LiveState checked(List<Finding> all) {
    return new LiveState(version, stage, parsed, all, true, outcome, saved);
  }

  LiveState refined(LiveResults refined) {
    return new LiveState(
        version,
        AnalysisStage.REFINED,
        parsed,
        findings,
        hasCurrentFindings,
        Optional.of(refined),
        saved);
  }

  LiveState withSaved(Map<String, Double> robustness) {
    return new LiveState(version, stage, parsed, findings, hasCurrentFindings, outcome, robustness);
  }
}
