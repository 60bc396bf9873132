package dev.trophic.engine;

import java.util.function.Supplier;

/** Plays whole sequences. All players give the same course for the same order. Not thread-safe. */
@FunctionalInterface
interface Player {
  /** Injects these positions in turn, but for those that are down, until the sequence ends. */
  void play(int[] order, Course course);

  /** Makes the fastest players that suit a scenario. They share what never changes. */
  static Supplier<Player> fastest(Scenario scenario) {
    Circuit circuit = scenario.topology().circuit();
    if (!circuit.isMonotone()) {
      return () -> general(scenario);
    }
    return DeathTimes.of(scenario)
        .<Supplier<Player>>map(times -> times::player)
        .orElseGet(() -> new Countdown(scenario)::player);
  }

  /** Suits every scenario. */
  static Player general(Scenario scenario) {
    Run run = new Run(scenario);
    return (order, course) -> {
      run.rewind(0);
      for (int i = 0; !run.hasEnded(); i++) {
        if (run.isUp(order[i])) {
          run.inject(order[i]);
        }
      }
      course.copy(run);
    };
  }
}
