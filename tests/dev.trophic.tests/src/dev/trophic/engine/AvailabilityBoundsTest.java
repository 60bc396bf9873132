package dev.trophic.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Availability on a budget too small for its decision diagrams. */
class AvailabilityBoundsTest {
  @Test
  void beyondTheBudgetTheBoundsHoldAndStillTellFiveNinesApart() {
    Topology topology = tangle(26, 60);
    List<String> top = List.of("top");
    Interval exact =
        new Availability(topology, top, 10 * Availability.BUDGET, Monitor.NONE).bounds().get("top");
    Availability starved = new Availability(topology, top, 200_000, Monitor.NONE);
    Interval bounds = starved.bounds(any -> false).get("top");

    assertThat(exact.lower())
        .isEqualTo(exact.upper())
        .isBetween(bounds.lower(), bounds.upper())
        .isBetween(0.99999, 0.9999999);
    assertThat(bounds.upper() - bounds.lower()).isPositive().isLessThan(0.01 * (1 - exact.lower()));
    assertThat(starved.shares("top")).isEmpty();
  }

  @Test
  void eachOfManyNodesGetsALowerBound() {
    TopologyBuilder builder = Topology.builder();
    for (int index = 0; index < 100; index++) {
      String node = "c" + index;
      builder.component(node).mttfYears(node, 1).mttrYears(node, 1e-6);
      if (index > 0) {
        builder.requires(node, Formula.up("c" + (index - 1)));
      }
    }
    Topology chain = builder.build();

    assertThat(
            new Availability(chain, chain.nodes(), 12_000, Monitor.NONE)
                .bounds(any -> false)
                .values())
        .allMatch(bounds -> bounds.lower() > 0.9999)
        .anyMatch(bounds -> bounds.lower() < bounds.upper());
  }

  /** Pairs of random machines, of each of which one must be up. */
  private static Topology tangle(int machines, int pairs) {
    Random random = new Random(1);
    TopologyBuilder builder = Topology.builder();
    IntStream.range(0, machines)
        .mapToObj(index -> "m" + index)
        .forEach(node -> builder.component(node).mttfYears(node, 1).mttrYears(node, 3e-4));
    builder.derived("top");
    for (int pair = 0; pair < pairs; pair++) {
      builder.requires(
          "top",
          Formula.any(
              random
                  .ints(0, machines)
                  .distinct()
                  .limit(2)
                  .mapToObj(index -> Formula.up("m" + index))
                  .toList()));
    }
    return builder.build();
  }
}
