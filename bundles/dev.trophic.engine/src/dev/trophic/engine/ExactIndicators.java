package dev.trophic.engine;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Computes the indicators by letting probability flow through a state graph, a step at a time. */
final class ExactIndicators {
  private final StateGraph graph;
  private final Scenario scenario;

  /** The probability that a sequence ever passes through each state. */
  private final double[] visits;

  private ExactIndicators(StateGraph graph) {
    this.graph = graph;
    scenario = graph.scenario();
    visits = new double[graph.states()];
  }

  static Indicators of(StateGraph graph, Threats threats, Monitor monitor) {
    ExactIndicators exact = new ExactIndicators(graph);
    double[] survival = exact.flow(monitor);
    return of(exact.scenario, survival, sensitivities(graph, exact.visits), threats);
  }

  static Indicators of(
      Scenario scenario, double[] survival, Map<Integer, Double> sensitivities, Threats threats) {
    double robustness = Arrays.stream(survival).skip(1).sum() / (survival.length - 1);
    return new Indicators(
        robustness,
        Interval.exactly(robustness),
        Arrays.stream(survival).boxed().toList(),
        scenario.named(sensitivities),
        threats,
        Optional.empty());
  }

  /** Returns the survival curve, and fills in the visits. */
  private double[] flow(Monitor monitor) {
    double[] survival = new double[scenario.injectedCount() + 1];
    double[] now = new double[graph.states()];
    double[] next = new double[graph.states()];
    now[graph.start()] = 1;
    double ended = 0;
    for (int step = 0; step < survival.length; step++) {
      monitor.checkCancelled();
      double running = 0;
      for (int state = 0; state < now.length; state++) {
        double mass = now[state];
        if (mass > 0 && graph.isFinal(state)) {
          ended += mass * graph.upWeight(state);
        } else if (mass > 0) {
          running += mass * graph.upWeight(state);
          spread(state, mass, next);
        }
        now[state] = 0;
      }
      survival[step] = Math.min(1, (ended + running) / scenario.observedWeight());
      double[] emptied = now;
      now = next;
      next = emptied;
    }
    return survival;
  }

  private void spread(int state, double mass, double[] next) {
    visits[state] += mass;
    double share = mass / graph.totalRate(state);
    for (int step = graph.firstStep(state); step < graph.endOfSteps(state); step++) {
      next[graph.target(step)] += share * graph.rate(step);
    }
  }

  /**
   * Interchangeable components share one sensitivity.
   *
   * @param visits for each state, the probability that a sequence takes a step from it
   */
  static Map<Integer, Double> sensitivities(StateGraph graph, double[] visits) {
    Scenario scenario = graph.scenario();
    StrongComponents orbits = graph.symmetry().orbits();
    double[] injections = new double[orbits.count()];
    double[] losses = new double[injections.length];
    for (int state = 0; state < visits.length; state++) {
      double total = graph.totalRate(state);
      for (int step = graph.firstStep(state); step < graph.endOfSteps(state); step++) {
        double mass = visits[state] * graph.rate(step) / total;
        int orbit = orbits.groupOf(graph.position(step));
        injections[orbit] += mass;
        losses[orbit] += mass * (graph.upWeight(state) - graph.upWeight(graph.target(step)));
      }
    }
    Map<Integer, Double> sensitivities = new HashMap<>();
    for (int position = 0; position < scenario.injectedCount(); position++) {
      int orbit = orbits.groupOf(position);
      if (injections[orbit] > 0) {
        sensitivities.put(scenario.injectedAt(position), losses[orbit] / injections[orbit]);
      }
    }
    return sensitivities;
  }
}
