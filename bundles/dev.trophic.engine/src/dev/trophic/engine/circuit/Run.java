package dev.trophic.engine.circuit;

/**
 * One failure sequence in progress. Injected components go by their position in the scenario. Steps
 * can be taken back. Not thread-safe.
 */
public final class Run {
  private final IndexedScenario scenario;
  private final Cascade cascade;
  private final int[] marks;
  private final long[] upWeight;
  private final int[] upInjected;
  private int steps;

  public Run(IndexedScenario scenario) {
    this.scenario = scenario;
    cascade = Cascade.of(scenario.circuit());
    marks = new int[scenario.injectedCount() + 1];
    upWeight = new long[marks.length];
    upInjected = new int[marks.length];
    account(0, scenario.observedWeight(), scenario.injectedCount());
  }

  public Cascade cascade() {
    return cascade;
  }

  public int steps() {
    return steps;
  }

  /** The observed weight that is up now. */
  public long upWeight() {
    return upWeight[steps];
  }

  /** The observed weight that was up after a step, or at the start for 0. */
  public long upWeightAfter(int step) {
    return upWeight[step];
  }

  public int upInjected() {
    return upInjected[steps];
  }

  public boolean isUp(int position) {
    return cascade.isUp(scenario.injected()[position]);
  }

  public boolean hasEnded() {
    return upWeight[steps] == 0 || upInjected[steps] == 0;
  }

  /** Injects a component that is up. */
  public void inject(int position) {
    int before = steps++;
    cascade.fail(scenario.injected()[position]);
    cascade.settle();
    account(marks[before], upWeight[before], upInjected[before]);
  }

  /** Starts again, and injects these positions in turn, skipping those that are down. */
  public Run follow(int[] order) {
    rewind(0);
    for (int i = 0; !hasEnded(); i++) {
      if (isUp(order[i])) {
        inject(order[i]);
      }
    }
    return this;
  }

  /** Takes back all but the first {@code kept} steps. */
  public void rewind(int kept) {
    steps = kept;
    cascade.undo(marks[kept]);
  }

  /** The sequence's robustness, if it ends here. */
  public double robustness() {
    double area = (double) upWeight[steps] * (scenario.injectedCount() - steps);
    for (int step = 1; step <= steps; step++) {
      area += upWeight[step];
    }
    return area / scenario.fullArea();
  }

  /** The natural logarithm of the chance that a sequence begins with the steps taken. */
  public double logProbability() {
    // Adding rates from the end backwards cannot cancel, as taking them off a total would.
    double rate = upRate();
    double logProbability = 0;
    for (int step = steps; step > 0; step--) {
      for (int place = marks[step - 1]; place < marks[step]; place++) {
        rate += scenario.rate(cascade.changed(place));
      }
      logProbability += Math.log(scenario.rateAt(positionAt(step)) / rate);
    }
    return logProbability;
  }

  /** The failure rates of the injected components that are up, added. */
  public double upRate() {
    double rate = 0;
    for (int position = 0; position < scenario.injectedCount(); position++) {
      rate += isUp(position) ? scenario.rateAt(position) : 0;
    }
    return rate;
  }

  /** What a step injected. Steps count from 1. */
  public int positionAt(int step) {
    return scenario.position(cascade.changed(marks[step - 1]));
  }

  public int[] path() {
    int[] path = new int[steps];
    for (int step = 1; step <= steps; step++) {
      path[step - 1] = positionAt(step);
    }
    return path;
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
