package dev.trophic.sla;

import dev.trophic.engine.Monitor;
import dev.trophic.sla.cases.Box;
import dev.trophic.sla.cases.Failures;
import dev.trophic.sla.cases.Goal;
import dev.trophic.sla.cases.Run;
import dev.trophic.sla.cases.TestCase;
import dev.trophic.sla.estimates.Forecaster;
import dev.trophic.sla.estimates.Prognosis;
import dev.trophic.sla.estimates.WorstCase;
import dev.trophic.sla.findings.Breach;
import dev.trophic.sla.findings.Narrator;
import dev.trophic.sla.findings.Reduction;
import dev.trophic.sla.findings.Region;
import dev.trophic.sla.results.BoundResult;
import dev.trophic.sla.results.Progress;
import dev.trophic.sla.results.Violation;
import dev.trophic.sla.search.Measurements;
import dev.trophic.sla.search.Pursuit;
import dev.trophic.sla.search.Trials;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All that is learnt about one goal. */
final class Casebook {
  /** How many situations that break a goal on the estimates are looked into. */
  private static final int MOST_LEADS = 40;

  private static final int MOST_VIOLATIONS = 8;

  private final Prognosis prognosis;
  private final Goal goal;
  private final Failures failures;
  private final Optional<Measurements> measurements;
  private final Trials trials;
  private final int budget;
  private final Monitor monitor;
  private final List<Progress> searches = new ArrayList<>();
  private final List<Breach> breaches = new ArrayList<>();

  Casebook(Prognosis prognosis, Failures failures, Bench bench, Monitor monitor) {
    this.prognosis = prognosis;
    this.failures = failures;
    this.monitor = monitor;
    goal = prognosis.goal();
    measurements = bench.measurements(goal);
    trials = bench.trials(goal);
    budget = bench.budget();
  }

  Prognosis prognosis() {
    return prognosis;
  }

  boolean isBroken() {
    return !breaches.isEmpty();
  }

  /** Tries the cases that the estimates point to. */
  void followLeads() {
    for (TestCase lead : prognosis.leads().stream().limit(MOST_LEADS).toList()) {
      if (measurements.isEmpty() || !isBroken()) {
        trials.run(lead).ifPresent(this::review);
      }
    }
  }

  void add(Pursuit pursuit) {
    searches.add(pursuit.progress());
    pursuit.found().filter(evidence -> !isBroken()).ifPresent(this::file);
  }

  void reviewMeasured() {
    trials.measured().stream().takeWhile(run -> !isBroken()).forEach(this::review);
  }

  BoundResult result() {
    Narrator narrator = new Narrator(goal);
    List<Violation> violations =
        breaches.stream()
            .limit(MOST_VIOLATIONS)
            .map(each -> narrator.violation(each, failures))
            .toList();
    Verdicts.Ruling verdict =
        isBroken()
            ? Verdicts.broken(goal, violations.get(0), breaches.size() - violations.size())
            : measurements
                .map(each -> Verdicts.measured(goal, each, searches, budget))
                .orElseGet(() -> Verdicts.estimated(prognosis, searches));
    return new BoundResult(
        narrator.limit(),
        measurements.isPresent(),
        verdict.standing(),
        verdict.reason(),
        isBroken() && breaksOnlyThen(),
        Optional.of(prognosis).filter(each -> goal instanceof Goal.Promise).map(narrator::riskiest),
        List.copyOf(searches),
        violations);
  }

  private void review(Run run) {
    if (run.breaks(goal)) {
      trials.confirm(run, each -> each.breaks(goal)).ifPresent(this::file);
    }
  }

  /** Violations that differ only in what has failed are one. */
  private void file(Trials.Evidence found) {
    Trials.Evidence reduced = new Reduction(goal, found, failures, trials, monitor).reduce();
    TestCase simple = reduced.runs().get(0).testCase();
    Region region =
        measurements.isPresent()
            ? Region.probed(
                simple, other -> trials.run(other).filter(run -> run.breaks(goal)).isPresent())
            : Region.proven(simple.point(), prognosis.forecaster());
    Breach breach = new Breach(reduced, region, prognosis.causesLike(simple));
    for (int index = 0; index < breaches.size(); index++) {
      if (breaches.get(index).region().conditions().equals(region.conditions())) {
        breaches.set(index, breaches.get(index).and(breach));
        return;
      }
    }
    breaches.add(breach);
  }

  /** Whether the estimates prove that the goal holds outside what the violations describe. */
  private boolean breaksOnlyThen() {
    return measurements.isEmpty()
        && breaches.size() <= MOST_VIOLATIONS
        && prognosis.survey().complete()
        && prognosis.holdsWithoutFailures()
        && prognosis.doubtful().stream()
            .allMatch(entry -> breaches.stream().anyMatch(breach -> explains(breach, entry)));
  }

  private boolean explains(Breach breach, Prognosis.Entry entry) {
    Box all = Box.all(entry.risk().point().workflow(), entry.situation().supply());
    WorstCase worst = new WorstCase(new Forecaster(goal, monitor));
    return breach.covers(entry.situation())
        && breach.region().outside(all).stream()
            .noneMatch(rest -> goal.isBrokenAt(worst.in(rest).ceiling()));
  }
}
