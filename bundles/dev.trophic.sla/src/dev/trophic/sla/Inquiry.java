package dev.trophic.sla;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.engine.Monitor;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.workflows.Workflow;
import dev.trophic.sla.cases.Box;
import dev.trophic.sla.cases.Failures;
import dev.trophic.sla.cases.Goal;
import dev.trophic.sla.cases.Route;
import dev.trophic.sla.cases.Supply;
import dev.trophic.sla.cases.TestCase;
import dev.trophic.sla.estimates.Prognosis;
import dev.trophic.sla.results.Method;
import dev.trophic.sla.results.SlaResult;
import dev.trophic.sla.search.CaseSpace;
import dev.trophic.sla.search.Encoding;
import dev.trophic.sla.search.Evolution;
import dev.trophic.sla.search.Fitness;
import dev.trophic.sla.search.PathDistance;
import dev.trophic.sla.search.Pursuit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The search of one workflow, goal by goal. */
final class Inquiry {
  /** What the searches leave of a goal's calls is for confirming and reducing what they find. */
  private static final double FOR_SEARCHING = 0.8;

  private final Workflow workflow;
  private final Failures failures;
  private final Failures.Survey survey;
  private final CaseSpace space;
  private final SlaSettings settings;
  private final Bench bench;
  private final Monitor monitor;

  Inquiry(
      Workflow workflow, Failures failures, SlaSettings settings, Bench bench, Monitor monitor) {
    this.workflow = workflow;
    this.failures = failures;
    this.settings = settings;
    this.bench = bench;
    this.monitor = monitor;
    survey = failures.survey(monitor);
    space = new CaseSpace(workflow, survey);
    if (settings.methods().contains(Method.EXHAUSTIVE) && space.size() > SlaSettings.MAX_CASES) {
      throw new SlaException(
          quote(workflow.getName())
              + " has more than "
              + Phrases.count(SlaSettings.MAX_CASES, "case")
              + ", which is too many to enumerate; choose another method");
    }
  }

  SlaResult result() {
    Supply healthy = failures.supply(List.of());
    List<Goal> goals =
        bench.goals(settings.failures() > 0 || healthy.served().size() < healthy.usable().size());
    List<Casebook> casebooks = new ArrayList<>();
    for (Goal goal : goals) {
      long sharing =
          goals.stream()
              .skip(casebooks.size())
              .filter(each -> each instanceof Goal.Promise && each.isMeasurable())
              .count();
      casebooks.add(investigate(goal, FOR_SEARCHING / Math.max(1, sharing)));
    }
    // A case that was measured for one goal may break another.
    casebooks.forEach(Casebook::reviewMeasured);
    List<String> notes =
        survey.complete()
            ? List.of()
            : List.of(
                "There are too many sets of failures to try each. Those of "
                    + (survey.size() + 1)
                    + " or more were only sampled.");
    return bench.result(
        Verdicts.failures(settings.failures()),
        notes,
        casebooks.stream().map(Casebook::result).toList());
  }

  private Casebook investigate(Goal goal, double share) {
    Prognosis prognosis = new Prognosis(workflow, goal, survey, monitor);
    Casebook casebook = new Casebook(prognosis, failures, bench, monitor);
    casebook.followLeads();
    List<Method> methods = methods(goal, casebook);
    for (int index = 0; index < methods.size(); index++) {
      // Each takes its part of what is left, so that all get the same.
      double part = share / (methods.size() - index * share);
      Pursuit pursuit = new Pursuit(methods.get(index), goal, bench.trials(goal), part, monitor);
      search(methods.get(index), prognosis, pursuit);
      casebook.add(pursuit);
    }
    return casebook;
  }

  /** No calls are spent on what is known already, or is watched for in all other runs. */
  private List<Method> methods(Goal goal, Casebook casebook) {
    boolean measured = bench.measurements(goal).isPresent();
    boolean watched =
        workflow.getBounds().stream().map(Goal.Promise::new).anyMatch(Goal::isMeasurable);
    if (goal instanceof Goal.Completion && survey.complete() && (!measured || watched)) {
      return List.of();
    } else if (!settings.methods().isEmpty()) {
      return settings.methods();
    } else if (measured && casebook.isBroken()) {
      return List.of();
    }
    double affordable =
        measured
            ? Math.min(settings.cases(), bench.budget() * FOR_SEARCHING / callsPerCase(casebook))
            : settings.cases();
    return List.of(space.size() <= affordable ? Method.EXHAUSTIVE : Method.WHITE_BOX);
  }

  private static int callsPerCase(Casebook casebook) {
    return Math.max(1, new Route(casebook.prognosis().riskiest()).visits().size());
  }

  private void search(Method method, Prognosis prognosis, Pursuit pursuit) {
    Encoding encoding = new Encoding(workflow, failures);
    RandomGenerator random = new SplittableRandom(settings.seed());
    switch (method) {
      case EXHAUSTIVE -> pursuit.tryAll(space, space.size());
      case RANDOM -> pursuit.tryAll(encoding.random(settings.cases(), random), settings.cases());
      case WHITE_BOX, BLACK_BOX -> {
        TestCase risky = prognosis.riskiest();
        Optional<PathDistance> path =
            method == Method.WHITE_BOX
                ? Optional.of(new PathDistance(new Route(risky)))
                : Optional.empty();
        Fitness fitness =
            Fitness.of(prognosis.forecaster(), Box.all(workflow, risky.point().supply()), path);
        Evolution.Breeding breeding =
            new Evolution.Breeding(
                settings.population(),
                settings.generations(),
                settings.crossover(),
                settings.mutation());
        new Evolution(encoding, fitness, breeding, pursuit).run(random);
      }
    }
  }
}
