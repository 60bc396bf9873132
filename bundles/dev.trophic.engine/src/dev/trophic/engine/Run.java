package dev.trophic.engine;

import java.util.stream.IntStream;

/**
 * One failure sequence in progress. Injected components go by their position in the scenario. Steps
 * can be taken back. Not thread-safe.
 */
final class Run {
  private final Scenario scenario;
  private final Cascade cascade;
  private final int[] marks;
  private final long[] upWeight;
  private final int[] upInjected;
  private int steps;

  Run(Scenario scenario) {
    this.scenario = scenario;
    cascade = Cascade.of(scenario.topology().circuit());
    marks = new int[scenario.injectedCount() + 1];
    upWeight = new long[marks.length];
    upInjected = new int[marks.length];
    account(0, scenario.observedWeight(), scenario.injectedCount());
  }

  Cascade cascade() {
    return cascade;
  }

  int steps() {
    return steps;
  }

  /** The observed weight that is up now. */
  long upWeight() {
    return upWeight[steps];
  }

  /** The observed weight that was up after a step, or at the start for 0. */
  long upWeightAfter(int step) {
    return upWeight[Math.min(step, steps)];
  }

  int upInjected() {
    return upInjected[steps];
  }

  boolean isUp(int position) {
    return cascade.isUp(scenario.injectedAt(position));
  }

  boolean hasEnded() {
    return upWeight[steps] == 0 || upInjected[steps] == 0;
  }

  /** Injects a component that is up, and returns the observed weight lost. */
  long inject(int position) {
    int before = steps++;
    cascade.fail(scenario.injectedAt(position));
    cascade.settle();
    account(marks[before], upWeight[before], upInjected[before]);
    return upWeight[before] - upWeight[steps];
  }

  /** Takes back all but the first {@code kept} steps. */
  void rewind(int kept) {
    steps = kept;
    cascade.undo(marks[kept]);
  }

  /** The sequence's {@code r}, if it ends here. */
  double robustness() {
    double area = (double) upWeight[steps] * (scenario.injectedCount() - steps);
    for (int step = 1; step <= steps; step++) {
      area += upWeight[step];
    }
    return area / scenario.fullArea();
  }

  /** The natural logarithm of the chance that a sequence begins with the steps taken. */
  double logProbability() {
    // Adding rates from the end backwards cannot cancel, as taking them off a total would.
    double rate = upRate();
    double logProbability = 0;
    for (int step = steps; step > 0; step--) {
      for (int place = marks[step - 1]; place < marks[step]; place++) {
        int position = scenario.position(cascade.changed(place));
        rate += position < 0 ? 0 : scenario.rateAt(position);
      }
      logProbability += Math.log(scenario.rateAt(positionAt(step)) / rate);
    }
    return logProbability;
  }

  /** The failure rates of the injected components that are up, added. */
  double upRate() {
    double rate = 0;
    for (int position = 0; position < scenario.injectedCount(); position++) {
      rate += isUp(position) ? scenario.rateAt(position) : 0;
    }
    return rate;
  }

  /** What a step injected. Steps count from 1. */
  int positionAt(int step) {
    return scenario.position(cascade.changed(marks[step - 1]));
  }

  int[] path() {
    return IntStream.rangeClosed(1, steps).map(this::positionAt).toArray();
  }

  private void account(int from, long weightBefore, int injectedBefore) {
    long weight = weightBefore;
    int injected = injectedBefore;
    int end = cascade.mark();
    for (int place = from; place < end; place++) {
      int gate = cascade.changed(place);
      weight -= scenario.weight(gate);
      injected -= scenario.position(gate) < 0 ? 0 : 1;
    }
    marks[steps] = end;
    upWeight[steps] = weight;
    upInjected[steps] = injected;
  }
}
