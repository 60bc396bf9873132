package dev.trophic.cli;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.ScenarioAnalysis;
import dev.trophic.model.Scenario;
import dev.trophic.model.Selector;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.semantics.Names;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that analyses one model under one or more scenarios. */
abstract class AnalysisCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "The model, in any readable format.")
  private Path file = Path.of("");

  @Option(
      names = "--scenario",
      paramLabel = "NAME",
      order = 10,
      description = "Run this scenario only, not each declared one.")
  private @Nullable String scenario;

  @Option(
      names = {"-o", "--observe"},
      paramLabel = "SELECTOR",
      order = 11,
      description = "Observe these kinds, tags or names, such as 'service except admin' or '*'.")
  private @Nullable Selector observe;

  @Option(
      names = {"-c", "--inject", "--control"},
      paramLabel = "SELECTOR",
      order = 12,
      description = "Inject failures into these.")
  private @Nullable Selector inject;

  private Optional<Document> loaded = Optional.empty();

  /** Refuses options that make no sense, before any file is read. */
  void checkOptions() {}

  abstract void run(Analysis analysis, List<ScenarioAnalysis> scenarios);

  @Override
  final List<Path> inputs() {
    return List.of(file);
  }

  @Override
  public final Integer call() {
    if (scenario != null && (observe != null || inject != null)) {
      throw new Refusal("give either --scenario, or --observe and --inject");
    }
    checkOptions();
    Document document = load(file);
    loaded = Optional.of(document);
    Analysis analysis = new Analysis(document.deployment(), status());
    List<Scenario> scenarios = select(analysis);
    warn(document.with(analysis.warnings(scenarios)));
    run(analysis, scenarios.stream().map(analysis::of).toList());
    return ExitStatus.OK;
  }

  /** The model, with only the scenario that the options choose, if they choose one. */
  final Document withSelectedScenarios() {
    Document document = loaded.orElseThrow();
    List<Scenario> declared = document.deployment().getScenarios();
    String name = scenario;
    if (name != null) {
      declared.removeIf(each -> !each.getName().equals(Names.normalize(name)));
    } else if (observe != null || inject != null) {
      declared.clear();
      declared.add(Analysis.scenario("custom", observe, inject));
    }
    return document;
  }

  private List<Scenario> select(Analysis analysis) {
    String name = scenario;
    if (name != null) {
      return List.of(analysis.scenario(name));
    }
    return observe == null && inject == null
        ? analysis.scenarios()
        : List.of(Analysis.scenario("custom", observe, inject));
  }
}
