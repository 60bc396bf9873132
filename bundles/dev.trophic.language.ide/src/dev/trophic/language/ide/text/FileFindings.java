package dev.trophic.language.ide.text;

import dev.trophic.language.includes.IncludeLine;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.Severity;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What an editor marks in one file of a model. */
public final class FileFindings {
  private FileFindings() {}

  /**
   * The findings in the own file, and one for each other file with an error that would else go
   * unseen: one that stops the figures, or any if this is the top file.
   *
   * @param findings of the same model, in any layout of its files
   */
  public static List<Finding> of(SourceSet sources, List<Finding> findings) {
    if (sources.isOneFile()) {
      return findings;
    }
    SourceText own = sources.own();
    List<Finding> marks = new ArrayList<>();
    Map<String, List<Finding>> elsewhere = new LinkedHashMap<>();
    for (Finding each : findings) {
      if (each.file().equals(own.file())) {
        marks.add(sources.adopt(each));
      } else if (each.rule().blocksAnalysis()
          || each.severity() == Severity.ERROR && own == sources.top()) {
        elsewhere.computeIfAbsent(each.file(), key -> new ArrayList<>()).add(each);
      }
    }
    elsewhere.values().forEach(errors -> marks.add(relay(sources, errors)));
    return marks;
  }

  private static Finding relay(SourceSet sources, List<Finding> errors) {
    SourceText own = sources.own();
    Finding first = errors.get(0);
    String name = SourceText.shortName(first.file());
    List<IncludeLine> lines = IncludeLine.in(own.text());
    Span span =
        Stream.concat(
                lines.stream()
                    .filter(line -> line.fileIn(sources).equals(sources.named(first.file()))),
                lines.stream())
            .map(IncludeLine::span)
            .findFirst()
            .orElse(Span.START);
    String more =
        errors.size() == 1 ? "" : " (and " + Phrases.number(errors.size() - 1) + " more there)";
    return own.finding(
        Rule.INVALID_INCLUDE,
        span,
        "in " + name + ", line " + first.start().line() + ": " + first.message() + more);
  }
}
