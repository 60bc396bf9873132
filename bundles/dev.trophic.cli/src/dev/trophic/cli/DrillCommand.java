package dev.trophic.cli;

import dev.trophic.analysis.Analysis;
import dev.trophic.drill.DrillFolder;
import dev.trophic.drill.DrillScope;
import dev.trophic.drill.ResolvedDrill;
import dev.trophic.drill.history.DrillRecord;
import dev.trophic.drill.history.History;
import dev.trophic.drill.plan.DrillPlan;
import dev.trophic.drill.plan.DrillPlanner;
import dev.trophic.drill.report.DrillJUnit;
import dev.trophic.drill.report.DrillJson;
import dev.trophic.drill.report.DrillReport;
import dev.trophic.drill.report.DrillSections;
import dev.trophic.drill.report.HistorySections;
import dev.trophic.drill.run.DrillLocks;
import dev.trophic.drill.run.DrillRunner;
import dev.trophic.drill.run.DryRun;
import dev.trophic.drill.trace.DrillVerdict;
import dev.trophic.files.AtomicFile;
import dev.trophic.model.Scenario;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.report.sections.Section;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trophic drill}. */
@Command(
    name = "drill",
    description = "Inject faults into the running system, and compare it with the model.")
final class DrillCommand extends Subcommand {

  /** The values of {@code --kill-switch}. */
  enum Switch {
    ON,
    OFF
  }

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "The model. Its commands run in its folder.")
  private @Nullable Path file;

  @Mixin private final ScenarioOptions scenario = new ScenarioOptions();
  @Mixin private final DrillOptions choice = new DrillOptions();

  @Option(names = "--dry-run", order = 30, description = "Print every step, and run none.")
  private boolean dryRun;

  @Option(
      names = "--explore",
      order = 31,
      description = "Only record: check no assertions, and do not fail if the model is wrong.")
  private boolean explore;

  @Option(
      names = "--fail-on-disagreement",
      order = 32,
      description = "With --explore: exit 1 where the system does not do what the model says.")
  private boolean strict;

  @Option(names = "--list", order = 40, description = "List the model's drills so far.")
  private boolean list;

  @Option(
      names = "--show",
      paramLabel = "ID",
      order = 41,
      description = "Report a past drill again, by its id or as 'last'.")
  private @Nullable String show;

  @Option(
      names = "--recover",
      order = 42,
      description = "Restore and tear down what a drill has left.")
  private boolean recover;

  @Option(
      names = "--forget",
      order = 43,
      description = "With --recover: run nothing, since you have cleaned up by hand.")
  private boolean forget;

  @Option(
      names = "--kill-switch",
      paramLabel = "on|off",
      order = 44,
      description = "Stop all your drills and block new ones, or allow them again.")
  private @Nullable Switch killSwitch;

  @Mixin private final FormatOption format = new FormatOption(Format.JUNIT, Format.HTML);

  @Override
  List<Path> inputs() {
    Path model = file;
    return model == null ? List.of() : List.of(model, History.beside(model));
  }

  @Override
  public Integer call() {
    checkOptions();
    Path model = file;
    String id = show;
    if (killSwitch != null) {
      DrillLocks.ofUser().setKillSwitch(killSwitch == Switch.ON);
      String state =
          killSwitch == Switch.ON ? "on: drills stop and clean up, and none begins." : "off.";
      status().tell("The kill switch is " + state);
      return ExitStatus.OK;
    } else if (model == null || model.getFileName() == null) {
      throw new RefusedException("name the model to drill");
    } else if (list) {
      History history = history(model);
      emit(
          List.of(HistorySections.list(history)),
          writer -> DrillJson.writeHistory(history.drills(), writer));
      return ExitStatus.OK;
    } else if (id != null) {
      return report(find(history(model), id), load(model));
    }
    return recover ? recover(model) : run(model);
  }

  private void checkOptions() {
    scenario.check();
    choice.check();
    long modes =
        Stream.of(list, show != null, recover, killSwitch != null, choice.isGiven() || explore)
            .filter(given -> given)
            .count();
    if (modes > 1) {
      throw new RefusedException(
          "--list, --show, --recover and --kill-switch go neither together nor with a choice of experiments");
    } else if (forget && (!recover || dryRun)) {
      throw new RefusedException("--forget goes with --recover, and not with --dry-run");
    } else if (dryRun && killSwitch != null) {
      throw new RefusedException("--kill-switch has no dry run");
    } else if (format.get() == Format.JUNIT && (list || recover || dryRun)) {
      throw new RefusedException("--format junit is for the result of a drill");
    }
  }

  private int run(Path model) {
    checkOutput();
    Document document = load(model);
    warn(document);
    Analysis analysis = analyse(document);
    ResolvedDrill resolved = choice.resolved(document.deployment());
    DrillFolder.require(document, resolved.drill());
    DrillPlanner planner =
        new DrillPlanner(resolved, analysis, choose(scenario.select(analysis), resolved));
    DrillPlan plan = choice.plan(planner);
    if (dryRun) {
      List<DryRun.Item> steps = DryRun.of(resolved, planner, plan, explore);
      emit(
          List.of(DrillSections.plan(plan), DrillSections.dryRun(steps)),
          writer -> DrillJson.writeDryRun(plan.experiments(), steps, writer));
      return ExitStatus.OK;
    }
    history(model);
    String count = Phrases.count(plan.experiments().size(), "experiment");
    status().tell("Drill " + Phrases.printable(resolved.drill().getName()) + ": " + count);
    return InterruptHandler.during(
        status(),
        stop -> report(driver(model).run(resolved, planner, plan, explore, stop), document));
  }

  /**
   * The first. For a drill of expectations it is the first that has one which it can test, on parts
   * that it can fail and probe.
   */
  private Scenario choose(List<Scenario> scenarios, ResolvedDrill resolved) {
    List<Scenario> testable =
        scenarios.stream()
            .filter(each -> resolved.testsExpectations() && DrillPlanner.isTestable(each))
            .toList();
    Scenario chosen =
        testable.stream()
            .filter(each -> !DrillScope.of(resolved, each).isEmpty())
            .findFirst()
            .orElse((testable.isEmpty() ? scenarios : testable).get(0));
    for (Scenario each : testable) {
      if (each != chosen) {
        status()
            .tell(
                "Scenario "
                    + Phrases.quote(each.getName())
                    + " is not tested; "
                    + (DrillScope.of(resolved, each).isEmpty()
                        ? "the drill lacks controls for its parts."
                        : "choose it with --scenario."));
      }
    }
    return chosen;
  }

  private int report(DrillRecord drill, Document document) {
    DrillReport report = DrillReport.of(drill, document);
    if (format.get() == Format.JUNIT) {
      emit(writer -> DrillJUnit.write(report, strict, writer));
    } else {
      emit(DrillSections.of(report), writer -> DrillJson.write(report, writer));
    }
    boolean held =
        report.verdict().filter(DrillVerdict::isGood).isPresent()
            && (!strict || report.disagreements().isEmpty());
    return held ? ExitStatus.OK : ExitStatus.NOT_MET;
  }

  private int recover(Path model) {
    History history = history(model);
    if (dryRun) {
      List<DryRun.Item> steps = DryRun.ofRecovery(history);
      emit(
          List.of(
              history.unsettled().isEmpty()
                  ? HistorySections.recovery(Map.of())
                  : DrillSections.dryRun(steps)),
          writer -> DrillJson.writeDryRun(List.of(), steps, writer));
      return ExitStatus.OK;
    }
    return InterruptHandler.during(
        status(),
        stop -> {
          Map<DrillRecord, List<String>> outcomes = driver(model).recover(forget);
          emit(
              List.of(HistorySections.recovery(outcomes)),
              writer -> DrillJson.writeRecovery(outcomes, writer));
          return outcomes.values().stream().allMatch(List::isEmpty)
              ? ExitStatus.OK
              : ExitStatus.NOT_MET;
        });
  }

  private DrillRunner driver(Path model) {
    return new DrillRunner(model, DrillLocks.ofUser(), new DrillConsole(status()));
  }

  private History history(Path model) {
    History history = History.of(model);
    history.warnings().forEach(status()::warn);
    if (history.drills().isEmpty() && !Files.exists(model)) {
      throw new RefusedException(
          "there is no file " + Phrases.quote(model.toString()) + ", and no history of one");
    }
    return history;
  }

  private static DrillRecord find(History history, String id) {
    return history.drills().stream()
        .filter(drill -> "last".equals(id) || drill.id().equals(id))
        .reduce((earlier, later) -> later)
        .orElseThrow(
            () ->
                new RefusedException(
                    history.file()
                        + " has no drill "
                        + Phrases.quote(id)
                        + "; --list shows the ids"));
  }

  private void emit(List<Section> sections, AtomicFile.Content json) {
    switch (format.get()) {
      case HTML -> emitHtml("Drill of " + Objects.requireNonNull(file).getFileName(), sections);
      case JSON -> emit(json);
      default -> emitSections(sections);
    }
  }
}
