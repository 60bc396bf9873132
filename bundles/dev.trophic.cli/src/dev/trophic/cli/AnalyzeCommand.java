package dev.trophic.cli;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.AnalysisSettings;
import dev.trophic.analysis.ScenarioAnalysis;
import dev.trophic.cli.OptionValues.Sequence;
import dev.trophic.engine.Step;
import dev.trophic.model.results.Assessment;
import dev.trophic.report.AssessmentText;
import dev.trophic.report.CsvReport;
import dev.trophic.report.JsonReports;
import dev.trophic.report.sections.Section;
import dev.trophic.workspace.studies.Studies;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code trophic analyze}. */
@Command(
    name = "analyze",
    description = "Robustness, sensitivities, single points of failure and the worst sequences.")
final class AnalyzeCommand extends AnalysisCommand {
  private static final int MAX_RUNS = 1_000_000_000;
  private static final int MAX_THREADS = 1024;
  private static final int MAX_TOP = 10_000;

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      order = 20,
      description = "One of ${COMPLETION-CANDIDATES} (default: auto, exact where that is quick).")
  private AnalysisSettings.Approach method = AnalysisSettings.Approach.AUTO;

  @Option(
      names = {"-r", "--runs"},
      paramLabel = "N",
      order = 21,
      description = "Sample this many sequences.")
  private @Nullable Integer runs;

  @Mixin private final SeedOption seed = new SeedOption();

  @Option(
      names = "--threads",
      paramLabel = "N",
      order = 23,
      description = "How many threads sample (default: all cores). Never changes a result.")
  private int threads = AnalysisSettings.defaults().threads();

  @Option(
      names = "--top",
      paramLabel = "N",
      order = 24,
      description = "How many threats to find, and rows to show (default: ${DEFAULT-VALUE}).")
  private int top = AnalysisSettings.DEFAULT_TOP;

  @Option(
      names = "--sequence",
      paramLabel = "A,B,C",
      order = 25,
      description = "Analyse this one failure sequence.")
  private @Nullable Sequence sequence;

  @Option(
      names = {"-t", "--trace"},
      paramLabel = "CSV",
      order = 26,
      description = "Write each step of each sampled or given sequence to this file.")
  private @Nullable Path trace;

  @Mixin private final FormatOption format = new FormatOption(Format.CSV, Format.HTML);

  @Override
  void checkOptions() {
    OptionValues.requireRange("--runs", runs, 1, MAX_RUNS);
    OptionValues.requireRange("--threads", threads, 1, MAX_THREADS);
    OptionValues.requireRange("--top", top, 0, MAX_TOP);
    if (runs != null && method == AnalysisSettings.Approach.EXACT) {
      throw new RefusedException(
          "--runs asks for a sample, and --method exact for none; give one of them");
    } else if (sequence != null && (runs != null || method == AnalysisSettings.Approach.SAMPLED)) {
      throw new RefusedException(
          "--sequence analyses one given sequence; leave out --runs and --method");
    }
    Path traceFile = trace;
    if (traceFile != null && isOutput(traceFile)) {
      throw new RefusedException("--trace and --output name the same file");
    }
  }

  @Override
  void run(Analysis analysis, List<ScenarioAnalysis> scenarios) {
    if (format.get() == Format.HTML) {
      List<Section> sections =
          Studies.deploymentPage(document().deployment(), analysis, selected(), this::assess, top);
      writeTrace(scenarios);
      emitHtml(Studies.title(document()), sections);
      return;
    }
    List<Assessment> results = scenarios.stream().map(this::assess).toList();
    writeTrace(scenarios);
    switch (format.get()) {
      case JSON -> emit(writer -> JsonReports.assessments(results, writer));
      case CSV -> emit(writer -> CsvReport.assessments(results, writer));
      default -> emitText(page -> results.forEach(each -> AssessmentText.write(each, top, page)));
    }
  }

  private void writeTrace(List<ScenarioAnalysis> scenarios) {
    Path file = trace;
    if (file != null) {
      writeBeside(file, writer -> trace(scenarios, CsvReport.trace(writer)));
    }
  }

  private Assessment assess(ScenarioAnalysis scenario) {
    List<String> steps = steps();
    if (steps.isEmpty()) {
      return scenario.assess(settings());
    } else if (!scenario.isComplete(steps)) {
      status()
          .warn(
              "in scenario "
                  + quote(scenario.name())
                  + ", the sequence could go on; what is up after its last step counts as staying up");
    }
    return scenario.follow(steps);
  }

  private void trace(List<ScenarioAnalysis> scenarios, CsvReport table) throws IOException {
    try {
      for (ScenarioAnalysis scenario : scenarios) {
        Consumer<Step> rows =
            step -> {
              try {
                table.row(
                    scenario.name(),
                    step.run(),
                    step.number(),
                    step.component(),
                    step.loss(),
                    step.upWeight());
              } catch (IOException failure) {
                throw new UncheckedIOException(failure);
              }
            };
        if (sequence == null) {
          scenario.trace(settings(), rows);
        } else {
          scenario.trace(steps(), rows);
        }
      }
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
  }

  private List<String> steps() {
    Sequence given = sequence;
    return given == null ? List.of() : given.names();
  }

  private AnalysisSettings settings() {
    Integer count = runs;
    return count == null
        ? new AnalysisSettings(method, 0, seed.get(), threads, top)
        : new AnalysisSettings(AnalysisSettings.Approach.SAMPLED, count, seed.get(), threads, top);
  }
}
