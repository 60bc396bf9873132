package dev.trophic.analysis.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import dev.trophic.engine.Interval;
import dev.trophic.engine.Monitor;
import dev.trophic.model.Deployment;
import dev.trophic.model.placement.Assignment;
import dev.trophic.model.placement.GreedyScheduler;
import dev.trophic.model.placement.MoveBounds;
import dev.trophic.model.placement.PlacementProblem;
import dev.trophic.model.placement.ScatteringScheduler;
import dev.trophic.model.placement.WorstCase;
import dev.trophic.model.semantics.MeanTimes;
import dev.trophic.tests.Models;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Simulating a group of hosts alone, and only some pairs of failures, against simulating all. */
class HostGroupsTest {
  private static final double REPAIR = 600_000;

  @Property(tries = 15, seed = "1")
  void aGroupFaresAloneAsItDoesAmongAll(@ForAll long seed) {
    Deployment deployment = Models.read(model(new Random(seed))).deployment();
    PlacementProblem problem = new PlacementProblem(deployment);
    Network network = new Network(deployment, problem, Set.of(), Monitor.NONE);
    MoveBounds bounds = new MoveBounds(new WorstCase(problem, Set.of()));
    OutageSearch search = new OutageSearch(network, problem, bounds, List.of(), Monitor.NONE);
    Assignment placement = ScatteringScheduler.place(problem);
    Function<Incident, Simulation> placed = each -> search.simulate(each, placement, new Choices());
    int[] hosts = network.members.stream().filter(node -> !network.isScheduled(node)).toArray();
    for (HostGroups.Group group : HostGroups.of(network, problem)) {
      int[] members = group.units.stream().flatMapToInt(Network.Unit::members).toArray();
      for (Set<Integer> pair : Sets.combinations(Set.copyOf(Ints.asList(hosts)), 2)) {
        Incident both = Incident.of(Ints.toArray(pair));
        for (Function<Incident, Simulation> run : List.of(placed, search::simulateWorst)) {
          assertThat(hostedAt(run.apply(both.within(group.scope)), members))
              .isEqualTo(hostedAt(run.apply(both), members));
        }
        List<Strike> alone = pair.stream().map(node -> strike(node, placed)).toList();
        if (!group.hasRedundancy && alone.stream().noneMatch(each -> each.movesAny(group.units))) {
          Simulation run = placed.apply(both);
          assertThat(IntStream.of(members).filter(each -> run.hostedAt(each) == Network.NEVER))
              .allMatch(each -> alone.stream().anyMatch(strike -> strike.unhosted.contains(each)));
        }
      }
    }
  }

  @Property(tries = 15, seed = "2")
  void noPlacementIsLessAvailableThanTheFloor(@ForAll long seed) {
    String text = model(new Random(seed));
    Deployment deployment = Models.read(text).deployment();
    PlacementProblem problem = new PlacementProblem(deployment);
    TimedAvailability availability =
        new RecoveryAnalysis(deployment, problem, Set.of(), Monitor.NONE)
            .availability(List.of("s0", "s1", "s2", "s3"), MeanTimes.in(deployment));
    Map<String, Interval> floors = availability.floors(known -> false);
    for (int offset = 0; offset < 3; offset++) {
      int step = offset;
      Assignment placement =
          GreedyScheduler.place(
              problem, each -> false, (each, host) -> false, index -> step * index);
      availability
          .bounds(Optional.of(placement), known -> false, List::of)
          .forEach(
              (part, own) ->
                  assertThat(1 - floors.get(part).upper())
                      .as("%s in%n%s", part, text)
                      .isGreaterThanOrEqualTo(0.999 * (1 - own.upper())));
    }
  }

  private static Strike strike(int node, Function<Incident, Simulation> run) {
    return new Strike(
        new AgedTopology.Cause(node, REPAIR, 1000 * REPAIR),
        run.apply(Incident.of(node).repairedAfter(REPAIR, replica -> true)),
        run.apply(Incident.of()));
  }

  private static List<Double> hostedAt(Simulation run, int[] members) {
    return IntStream.of(members).mapToObj(run::hostedAt).toList();
  }

  /** Two pools with little room. The second may need a service of the first, or either zone. */
  private static String model(Random random) {
    StringBuilder text = new StringBuilder("zone z[2]\nassume * mttf 30 d mttr 10 min\n");
    for (int pool = 0; pool < 2; pool++) {
      text.append(
          "vm p%s[%s] in z offers %s cpu startup 30 s %s\n"
              .formatted(
                  pool,
                  2 + random.nextInt(2),
                  1 + random.nextInt(5),
                  pool == 0
                      ? ""
                      : pick(random, "", "", "uses s0", "starts after s1", "requires p0")));
    }
    for (int service = 0; service < 4; service++) {
      text.append(
          "service s%s[2] among p%s takes 1 cpu startup 10 s %s %s\n"
              .formatted(
                  service,
                  service / 2,
                  pick(random, "", "spread by zone", "apart by vm", "pinned by zone"),
                  pick(random, "", "moves after 1 min", "moves after 1 min")));
    }
    return text.toString();
  }

  private static String pick(Random random, String... options) {
    return options[random.nextInt(options.length)];
  }
}
