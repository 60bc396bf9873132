package dev.trophic.cli;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.ScenarioAnalysis;
import dev.trophic.analysis.Settings;
import dev.trophic.interchange.ExportException;
import dev.trophic.interchange.ExportFormat;
import dev.trophic.interchange.runtime.CloudMlRuntime;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Severity;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.results.Assessment;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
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

  @Option(
      names = "--push",
      paramLabel = "ADDRESS",
      order = 2,
      description = "Load the model into the CloudML runtime at ws://HOST:PORT, without deploying.")
  private @Nullable String push;

  private Optional<CloudMlRuntime> runtime = Optional.empty();

  @Override
  void checkOptions() {
    if (format() != ExportFormat.CLOUDML && push != null) {
      throw new Refusal("--push goes with --to cloudml");
    }
    String address = push;
    try {
      runtime = address == null ? Optional.empty() : Optional.of(new CloudMlRuntime(address));
    } catch (IllegalArgumentException invalid) {
      throw new Refusal(String.valueOf(invalid.getMessage()));
    }
  }

  @Override
  void run(Analysis analysis, List<ScenarioAnalysis> scenarios) {
    ExportFormat format = format();
    List<Assessment> assessments =
        format.holdsResults()
            ? scenarios.stream().map(each -> each.assess(Settings.defaults())).toList()
            : List.of();
    Document document = withSelectedScenarios();
    Set<String> notes = new LinkedHashSet<>();
    try {
      if (runtime.isEmpty() || hasOutputFile()) {
        emit(writer -> format.write(document, assessments, writer, notes::add));
      }
      runtime.ifPresent(target -> push(target, document, assessments, notes::add));
    } catch (ExportException impossible) {
      throw new Refusal(Objects.requireNonNullElse(impossible.getMessage(), ""));
    }
    notes.forEach(note -> status().report(Severity.WARNING, note));
  }

  private void push(
      CloudMlRuntime target,
      Document document,
      List<Assessment> assessments,
      Consumer<String> notes) {
    try (target) {
      if (target.load(document.deployment(), assessments, notes)) {
        status().report(Severity.INFO, target.name() + " holds the model; nothing is deployed");
      } else {
        notes.accept(target.name() + " was sent the model, but does not say whether it holds it");
      }
    } catch (IOException failure) {
      throw new Refusal(String.valueOf(failure.getMessage()));
    } catch (InterruptedException ended) {
      Thread.currentThread().interrupt();
    }
  }

  private ExportFormat format() {
    List<String> ids = Arrays.stream(ExportFormat.values()).map(ExportFormat::id).toList();
    String advice = Suggestions.orElse(to, ids, "use one of " + String.join(", ", ids));
    return ExportFormat.of(to)
        .orElseThrow(() -> new Refusal("there is no format " + quote(to) + advice));
  }
}
