package dev.trophic.cli;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.ScenarioAnalysis;
import dev.trophic.analysis.Settings;
import dev.trophic.interchange.ExportException;
import dev.trophic.interchange.ExportFormat;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Severity;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.results.Assessment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code trophic export}. */
@Command(name = "export", description = "Write a model in another tool's format.")
final class ExportCommand extends AnalysisCommand {
  /** The values of {@code --to}, for the help. */
  static final class Formats implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(ExportFormat.values()).map(ExportFormat::id).iterator();
    }
  }

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      required = true,
      order = 1,
      completionCandidates = Formats.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  private String to = "";

  @Override
  void checkOptions() {
    format();
  }

  @Override
  void run(Analysis analysis, List<ScenarioAnalysis> scenarios) {
    ExportFormat format = format();
    List<Assessment> assessments =
        format.holdsResults()
            ? scenarios.stream().map(each -> each.assess(Settings.defaults())).toList()
            : List.of();
    Document document = withSelectedScenarios();
    List<String> notes = new ArrayList<>();
    try {
      emit(writer -> format.write(document, assessments, writer, notes::add));
    } catch (ExportException impossible) {
      throw new Refusal(Objects.requireNonNullElse(impossible.getMessage(), ""));
    }
    notes.forEach(note -> status().report(Severity.WARNING, note));
  }

  private ExportFormat format() {
    List<String> ids = Arrays.stream(ExportFormat.values()).map(ExportFormat::id).toList();
    String advice = Suggestions.orElse(to, ids, "use one of " + String.join(", ", ids));
    return ExportFormat.of(to)
        .orElseThrow(() -> new Refusal("there is no format " + quote(to) + advice));
  }
}
