package dev.trophic.engine;

import java.util.stream.IntStream;

/**
 * Plays sequences of any circuit without {@code not}. It counts as a {@link Cascade} does, but on
 * fewer gates, and keeps no trail: the next sequence starts from a copy.
 */
final class Countdown {
  private final Scenario scenario;
  private final Adjacency outputs;
  private final int[] startMargins;
  private final long startWeight;

  Countdown(Scenario scenario) {
    this.scenario = scenario;
    Circuit flat = FlatCircuit.of(scenario.topology().circuit());
    Cascade start = Cascade.of(flat);
    outputs = flat.outputs();
    startMargins = start.margins;
    startWeight =
        IntStream.range(0, flat.nodes()).filter(start::isUp).mapToLong(scenario::weight).sum();
  }

  Player player() {
    int[] margins = new int[startMargins.length];
    int[] fallen = new int[margins.length + 1];
    return (order, course) -> {
      System.arraycopy(startMargins, 0, margins, 0, margins.length);
      long up = startWeight;
      int steps = 0;
      for (int i = 0; i < order.length && up > 0; i++) {
        int component = scenario.injectedAt(order[i]);
        if (margins[component] >= 0) {
          long loss = fail(component, margins, fallen);
          course.positions[steps] = order[i];
          course.losses[steps++] = loss;
          up -= loss;
        }
      }
      course.startWeight = startWeight;
      course.steps = steps;
    };
  }

  private long fail(int component, int[] margins, int[] fallen) {
    margins[component] = -1;
    fallen[0] = component;
    long loss = 0;
    for (int next = 0, count = 1; next < count; next++) {
      int gate = fallen[next];
      loss += scenario.weight(gate);
      for (int edge = outputs.start(gate), end = outputs.end(gate); edge < end; edge++) {
        int reader = outputs.target(edge);
        int margin = margins[reader]--;
        // Keeps the reader only if its margin was 0. A branch here would be guessed wrong too
        // often.
        fallen[count] = reader;
        count += (~margin & (margin - 1)) >>> 31;
      }
    }
    return loss;
  }
}
