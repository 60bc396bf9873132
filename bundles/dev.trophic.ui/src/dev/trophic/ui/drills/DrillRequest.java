package dev.trophic.ui.drills;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.AnalysisException;
import dev.trophic.analysis.AnalysisSettings;
import dev.trophic.drill.DrillException;
import dev.trophic.drill.DrillFolder;
import dev.trophic.drill.ResolvedDrill;
import dev.trophic.drill.plan.DrillPlan;
import dev.trophic.drill.plan.DrillPlanner;
import dev.trophic.drill.plan.Strategy;
import dev.trophic.drill.report.DrillSections;
import dev.trophic.drill.run.DrillRunner;
import dev.trophic.drill.run.DryRun;
import dev.trophic.drill.steps.StopSignal;
import dev.trophic.engine.Monitor;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.SelectorParser;
import dev.trophic.report.SectionText;
import dev.trophic.report.TextPage;
import dev.trophic.report.sections.Section;
import dev.trophic.setup.Trophic;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A drill as the user has chosen it.
 *
 * @param count of threats or random sequences
 * @param sequences separated by semicolons
 */
record DrillRequest(
    String drill,
    String scenario,
    Strategy strategy,
    int count,
    String sequences,
    boolean exploratory) {
  /** A plan with the text that shows it, or only the reason why there is none. */
  record Proposal(String text, Optional<BiConsumer<DrillRunner, StopSignal>> work) {}

  /** Plans it on a model that nobody else uses. */
  Proposal propose(Document document) {
    try {
      Analysis analysis = Trophic.WORKSPACE.analyse(document.deployment(), Monitor.NONE);
      ResolvedDrill resolved = ResolvedDrill.of(document.deployment(), drill);
      DrillFolder.require(document, resolved.drill());
      DrillPlanner planner = new DrillPlanner(resolved, analysis, analysis.scenario(scenario));
      DrillPlan plan = plan(planner);
      return new Proposal(
          text(
              List.of(
                  DrillSections.plan(plan),
                  DrillSections.dryRun(DryRun.of(resolved, planner, plan, exploratory)))),
          Optional.of((runner, stop) -> runner.run(resolved, planner, plan, exploratory, stop)));
    } catch (DrillException | AnalysisException | IllegalArgumentException refused) {
      return new Proposal(Phrases.sentence(refused.getMessage()), Optional.empty());
    }
  }

  /**
   * The first request that can run, or else this one. It tries the claims, then the threats, and
   * then one fault, each with this scenario before the others, and with each drill.
   */
  DrillRequest runnable(Document document) {
    Set<String> scenarios = new LinkedHashSet<>(List.of(scenario));
    document.deployment().getScenarios().forEach(each -> scenarios.add(each.getName()));
    for (Strategy kind : List.of(Strategy.CLAIMS, Strategy.THREATS, Strategy.GIVEN)) {
      for (String tried : scenarios) {
        for (Drill each : document.deployment().getDrills()) {
          String victim = kind == Strategy.GIVEN ? firstVictim(document, each.getName()) : "";
          DrillRequest request =
              new DrillRequest(each.getName(), tried, kind, count, victim, exploratory);
          if (request.propose(document).work().isPresent()) {
            return request;
          }
        }
      }
    }
    return this;
  }

  private static String firstVictim(Document document, String drill) {
    try {
      ResolvedDrill resolved = ResolvedDrill.of(document.deployment(), drill);
      return Parts.of(document.deployment()).stream()
          .flatMap(part -> resolved.victims(Instance.of(part)).stream())
          .map(Instance::name)
          .findFirst()
          .orElse("");
    } catch (DrillException unusable) {
      return "";
    }
  }

  static String text(List<Section> sections) {
    TextPage page = new TextPage(false);
    SectionText.write(sections, page);
    return page.toString();
  }

  private DrillPlan plan(DrillPlanner planner) {
    return switch (strategy) {
      case CLAIMS -> planner.usual();
      case THREATS -> planner.threats(count);
      case RANDOM -> planner.random(count, AnalysisSettings.DEFAULT_SEED);
      case ALL -> planner.all();
      case GIVEN -> {
        if (sequences.replace(';', ' ').isBlank()) {
          throw new DrillException(
              "name what to fail, as in 'web[1], db'; a semicolon begins another experiment");
        }
        yield planner.given(
            Stream.of(sequences.split(";"))
                .filter(each -> !each.isBlank())
                .map(SelectorParser::names)
                .toList());
      }
    };
  }
}
