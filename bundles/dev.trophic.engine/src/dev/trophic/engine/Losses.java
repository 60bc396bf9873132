package dev.trophic.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The observed weight that a number of sequences lost, by step and by injected component. */
final class Losses {
  private final Scenario scenario;
  private final long[] byStep;
  private final long[] byPosition;
  private final int[] injections;
  private long runs;

  Losses(Scenario scenario) {
    this.scenario = scenario;
    byStep = new long[scenario.injectedCount() + 1];
    byPosition = new long[scenario.injectedCount()];
    injections = new int[scenario.injectedCount()];
  }

  void add(Course course) {
    runs++;
    byStep[0] += scenario.observedWeight() - course.startWeight;
    for (int step = 0; step < course.steps; step++) {
      long loss = course.losses[step];
      int position = course.positions[step];
      byStep[step + 1] += loss;
      byPosition[position] += loss;
      injections[position]++;
    }
  }

  void add(Losses other) {
    runs += other.runs;
    Arrays.setAll(byStep, step -> byStep[step] + other.byStep[step]);
    Arrays.setAll(byPosition, position -> byPosition[position] + other.byPosition[position]);
    Arrays.setAll(injections, position -> injections[position] + other.injections[position]);
  }

  List<Double> survival() {
    long total = runs * scenario.observedWeight();
    long up = total;
    List<Double> survival = new ArrayList<>();
    for (long loss : byStep) {
      up -= loss;
      survival.add((double) up / total);
    }
    return survival;
  }

  Map<String, Double> sensitivities() {
    Map<Integer, Double> sensitivities = new HashMap<>();
    for (int position = 0; position < injections.length; position++) {
      if (injections[position] > 0) {
        sensitivities.put(
            scenario.injectedAt(position), (double) byPosition[position] / injections[position]);
      }
    }
    return scenario.named(sensitivities);
  }
}
