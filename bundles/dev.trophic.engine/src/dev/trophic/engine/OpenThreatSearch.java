package dev.trophic.engine;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The search for threats where the states are too many to list. Its bound only assumes that one
 * more step ends everything, so it proves a ranking when short sequences lead it.
 */
final class OpenThreatSearch extends ThreatSearch {
  private final Run run;
  private final double highestRate;

  OpenThreatSearch(Scenario scenario, Ranking ranking, Budget budget) {
    super(scenario, ranking, budget);
    run = new Run(scenario);
    highestRate =
        IntStream.range(0, scenario.injectedCount())
            .mapToDouble(scenario::rateAt)
            .max()
            .orElseThrow();
  }

  @Override
  void extend(Prefix prefix) {
    run.rewind(0);
    Arrays.stream(prefix.bound().path()).forEach(run::inject);
    int steps = run.steps();
    double total = run.upRate();
    budget.spend(scenario.injectedCount());
    for (int position = 0; position < scenario.injectedCount() && !budget.isSpent(); position++) {
      if (run.isUp(position)) {
        int mark = run.cascade().mark();
        run.inject(position);
        budget.spend(run.cascade().takeWork());
        int[] path = prefix.pathTo(position);
        double logProbability =
            prefix.logProbability() + Math.log(scenario.rateAt(position) / total);
        double area = prefix.area() + run.upWeight();
        if (run.hasEnded()) {
          finish(path, logProbability, area, run.upWeight());
        } else {
          double best = logProbability + Math.log(bestNextChance(total, mark));
          Ranking.Rank bound = Ranking.Rank.of(path, best, area / scenario.fullArea());
          postpone(new Prefix(bound, logProbability, area, 0));
        }
        run.rewind(steps);
      }
    }
  }

  private double bestNextChance(double rateBefore, int mark) {
    double rate = rateBefore;
    for (int place = mark; place < run.cascade().mark(); place++) {
      int position = scenario.position(run.cascade().changed(place));
      rate -= position < 0 ? 0 : scenario.rateAt(position);
    }
    // A small difference of large rates has lost its precision, and bounds nothing.
    return rate < rateBefore * 1e-4 ? 1 : Math.min(1, highestRate / rate);
  }
}
