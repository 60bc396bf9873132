package dev.trophic.engine;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Draws the injected components without replacement, in proportion to their failure rates, in
 * constant expected time. Rates within a factor of two share a bin: a draw picks a bin, then a
 * member, and keeps it with a chance of at least one half.
 */
final class Roulette {
  private final Scenario scenario;
  private final int[][] members;
  private final int[][] pools;
  private final double[] ceilings;
  private final int[] left;

  Roulette(Scenario scenario) {
    this.scenario = scenario;
    Map<Integer, IntList> bins = new TreeMap<>();
    for (int position = 0; position < scenario.injectedCount(); position++) {
      int exponent = Math.getExponent(scenario.rateAt(position));
      bins.computeIfAbsent(exponent, key -> new IntList()).add(position);
    }
    members = bins.values().stream().map(IntList::toArray).toArray(int[][]::new);
    pools = bins.values().stream().map(IntList::toArray).toArray(int[][]::new);
    ceilings =
        bins.values().stream()
            .mapToDouble(bin -> bin.stream().mapToDouble(scenario::rateAt).max().orElseThrow())
            .toArray();
    left = new int[members.length];
  }

  /** Plays one whole sequence, which depends on nothing but the seed and its number. */
  void play(Run run, long seed, int number) {
    SplittableRandom random =
        new SplittableRandom(new SplittableRandom(seed).nextLong() + number).split();
    for (int bin = 0; bin < members.length; bin++) {
      left[bin] = members[bin].length;
      System.arraycopy(members[bin], 0, pools[bin], 0, left[bin]);
    }
    run.rewind(0);
    while (!run.hasEnded()) {
      int bin = members.length == 1 ? 0 : drawBin(random);
      int slot = random.nextInt(left[bin]);
      int position = pools[bin][slot];
      if (run.isUp(position)) {
        double rate = scenario.rateAt(position);
        if (rate < ceilings[bin] && random.nextDouble() * ceilings[bin] >= rate) {
          continue;
        }
        run.inject(position);
      }
      pools[bin][slot] = pools[bin][--left[bin]];
    }
  }

  private int drawBin(SplittableRandom random) {
    double total = 0;
    for (int bin = 0; bin < left.length; bin++) {
      total += left[bin] * ceilings[bin];
    }
    double ball = random.nextDouble() * total;
    int chosen = 0;
    for (int bin = 0; bin < left.length && ball >= 0; bin++) {
      if (left[bin] > 0) {
        chosen = bin;
        ball -= left[bin] * ceilings[bin];
      }
    }
    return chosen;
  }
}
