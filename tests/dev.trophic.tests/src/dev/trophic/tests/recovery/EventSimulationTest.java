package dev.trophic.tests.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.math.StatsAccumulator;
import dev.trophic.model.results.PartAvailability;
import dev.trophic.tests.Models;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Availability with failovers, moves and starts is near that of a seeded simulation of many years.
 */
class EventSimulationTest {
  @ParameterizedTest
  @CsvSource({"600, 20, 90", "3600, 300, 90", "14400, 600, 900"})
  void theDowntimeIsWithinFivePercent(double repair, double startup, double failover) {
    String text =
        """
        vm node[3] mttf 10 d mttr %1$s s startup %2$s s
        platform db[2] on node mttf 20 d mttr %1$s s startup %2$s s failover %3$s s
        service web among node mttf 5 d mttr %1$s s startup %2$s s moves after 340 s
        journey both requires db and web
        scenario s { observe db, web, both }
        """
            .formatted(repair, startup, failover);
    Function<OptionalInt, Map<String, StatsAccumulator>> simulate =
        home -> new EventSimulation(repair, startup, failover, home).downtimes();
    List<Map<String, StatsAccumulator>> placements =
        IntStream.range(0, EventSimulation.NODES).mapToObj(OptionalInt::of).map(simulate).toList();
    Map<String, StatsAccumulator> wandering = simulate.apply(OptionalInt.empty());

    List<PartAvailability> parts = Models.scenario(text).availability().getParts();

    assertThat(parts).hasSize(3);
    for (PartAvailability part : parts) {
      String name = part.getPart();
      double worst =
          placements.stream().mapToDouble(each -> each.get(name).mean()).max().orElseThrow();
      assertThat(List.of(1 - part.getLowerBound(), 1 - part.getUpperBound()))
          .as(name)
          .allSatisfy(
              downtime -> assertThat(downtime).isCloseTo(worst, Percentage.withPercentage(5)));
      StatsAccumulator free = wandering.get(name);
      double error = free.sampleStandardDeviation() / Math.sqrt(free.count());
      assertThat(1 - part.getLowerBound())
          .as("%s against replicas that wander, less three standard errors", name)
          .isGreaterThan(free.mean() - 3 * error);
    }
  }
}
