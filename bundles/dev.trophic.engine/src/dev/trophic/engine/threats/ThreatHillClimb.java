package dev.trophic.engine.threats;

import dev.trophic.engine.Blast;
import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.IndexedScenario;
import dev.trophic.engine.circuit.IntList;
import dev.trophic.engine.circuit.Names;
import dev.trophic.engine.circuit.Run;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Looks for bad sequences by hill climbing, for models in which even the worst are too long for
 * branch and bound. It varies an order of all injected components; the sequence injects each in
 * turn, unless it is already down.
 */
final class ThreatHillClimb {
  /** After so many changes in a row that did not help, the climb starts again elsewhere. */
  private static final int MAX_IDLE_TRIES = 300;

  private final IndexedScenario scenario;
  private final Ranking ranking;
  private final Budget budget;
  private final Run run;
  private final SplittableRandom random = new SplittableRandom(0);

  ThreatHillClimb(IndexedScenario scenario, Ranking ranking, Budget budget) {
    this.scenario = scenario;
    this.ranking = ranking;
    this.budget = budget;
    run = new Run(scenario);
  }

  /** Climbs from the order of the greatest damage first, and then from random ones. */
  void climb(List<Blast> blasts) {
    double[] damage = new double[scenario.injectedCount()];
    Names names = scenario.topology().names();
    for (Blast blast : blasts) {
      String name = blast.component();
      int position = names.all().contains(name) ? scenario.position(names.number(name)) : -1;
      if (position >= 0) {
        damage[position] = (blast.radius() + 1) * scenario.rateAt(position);
      }
    }
    int[] order =
        IntStream.range(0, damage.length)
            .boxed()
            .sorted(Comparator.comparingDouble(position -> -damage[position]))
            .mapToInt(position -> position)
            .toArray();
    do {
      climbFrom(order);
      for (int i = order.length - 1; i > 0; i--) {
        int other = random.nextInt(i + 1);
        int swapped = order[i];
        order[i] = order[other];
        order[other] = swapped;
      }
    } while (!budget.isSpent());
  }

  private void climbFrom(int[] start) {
    int[] order = start.clone();
    Ranking.Rank best = evaluate(order);
    // Bringing the last step to the front, again and again, drops the steps that did not matter.
    int[] rotated = order.clone();
    for (int kept = 0; kept < run.steps() && kept < MAX_IDLE_TRIES && !budget.isSpent(); kept++) {
      move(rotated, run.steps() - 1, 0);
      Ranking.Rank rank = evaluate(rotated);
      if (rank.compareTo(best) < 0) {
        best = rank;
        order = rotated.clone();
      }
    }
    for (int idle = 0; idle < MAX_IDLE_TRIES && !budget.isSpent(); idle++) {
      int[] changed = vary(order, best.path().length);
      Ranking.Rank rank = evaluate(changed);
      if (rank.compareTo(best) < 0) {
        best = rank;
        order = changed;
        idle = 0;
      }
    }
  }

  private int[] vary(int[] order, int steps) {
    int[] changed = order.clone();
    int step = random.nextInt(steps);
    switch (random.nextInt(3)) {
      case 0 -> move(changed, step, order.length - 1);
      case 1 -> move(changed, step, random.nextInt(steps));
      default -> move(changed, random.nextInt(order.length), step);
    }
    return changed;
  }

  /** Evaluates an order, and rearranges it to begin with the steps that were taken. */
  private Ranking.Rank evaluate(int[] order) {
    run.rewind(0);
    IntList skipped = new IntList();
    for (int i = 0; !run.hasEnded(); i++) {
      if (run.isUp(order[i])) {
        run.inject(order[i]);
      } else {
        skipped.add(order[i]);
      }
    }
    int[] path = run.path();
    System.arraycopy(path, 0, order, 0, path.length);
    System.arraycopy(skipped.toArray(), 0, order, path.length, skipped.size());
    budget.spend(run.cascade().takeWork() + order.length + 8L * path.length);
    return ranking.offer(path, run.logProbability(), run.robustness());
  }

  private static void move(int[] order, int from, int to) {
    int moved = order[from];
    if (from < to) {
      System.arraycopy(order, from + 1, order, from, to - from);
    } else {
      System.arraycopy(order, to, order, to + 1, from - to);
    }
    order[to] = moved;
  }
}
