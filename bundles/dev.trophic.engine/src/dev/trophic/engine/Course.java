package dev.trophic.engine;

/** What each step of one sequence injected and lost. Players write into it directly, for speed. */
final class Course {
  final int[] positions;
  final long[] losses;
  long startWeight;
  int steps;

  private final Scenario scenario;

  Course(Scenario scenario) {
    this.scenario = scenario;
    positions = new int[scenario.injectedCount()];
    losses = new long[positions.length];
  }

  /** Takes over the steps of a run. */
  Course copy(Run run) {
    startWeight = run.upWeightAfter(0);
    steps = run.steps();
    for (int step = 0; step < steps; step++) {
      positions[step] = run.positionAt(step + 1);
      losses[step] = run.upWeightAfter(step) - run.upWeightAfter(step + 1);
    }
    return this;
  }

  /** The sequence's {@code r}. */
  double robustness() {
    long up = startWeight;
    double area = 0;
    for (int step = 0; step < steps; step++) {
      up -= losses[step];
      area += up;
    }
    return (area + (double) up * (positions.length - steps)) / scenario.fullArea();
  }
}
