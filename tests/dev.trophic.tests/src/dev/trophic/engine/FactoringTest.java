package dev.trophic.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trophic.engine.circuit.Budget;
import dev.trophic.engine.circuit.Cascade;
import dev.trophic.engine.circuit.Circuit;
import dev.trophic.engine.circuit.Factoring;
import dev.trophic.engine.circuit.IndexedScenario;
import dev.trophic.engine.exact.StateGraph;
import dev.trophic.engine.exact.Symmetry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What rests on factored conditions, against trying each set of failures. */
class FactoringTest {
  private static final int FAILING = 8;

  @Property(tries = 100, seed = "1")
  void cutSetsAvailabilityAndSharesAreThoseOfBruteForce(@ForAll long seed) {
    Random random = new Random(seed);
    Topology topology = tangle(random, FAILING, 12);
    List<String> failing = names("c", FAILING);
    List<Set<String>> down =
        IntStream.range(0, 1 << FAILING).mapToObj(set -> down(topology, members(set))).toList();
    Map<String, Integer> observed = new HashMap<>();
    topology.nodes().forEach(node -> observed.put(node, 1));
    CutSets cuts =
        new Simulator(new Scenario(topology, observed, Set.copyOf(failing)), Monitor.NONE)
            .cutSets(Integer.MAX_VALUE);
    Availability availability = new Availability(topology, topology.nodes(), Monitor.NONE);
    Map<String, Interval> bounds = availability.bounds();
    assertThat(cuts.complete()).isTrue();
    for (String node : topology.nodes()) {
      assertThat(cuts.byTarget().get(node)).containsExactlyInAnyOrderElementsOf(cuts(down, node));
      double downtime = downtime(down, node, 0);
      assertThat(bounds.get(node).lower())
          .isEqualTo(bounds.get(node).upper())
          .isCloseTo(1 - downtime, within(1e-12));
      Map<String, Double> shares = availability.shares(node).orElseThrow();
      for (int index = 0; index < FAILING; index++) {
        double saved = downtime - downtime(down, node, 1 << index);
        assertThat(shares.containsKey("c" + index)).isEqualTo(saved > 1e-13);
        assertThat(shares.getOrDefault("c" + index, 0.0) * downtime)
            .isCloseTo(saved, within(1e-12));
      }
    }
    Spread spread = new Spread(topology);
    for (int set = 0; set < down.size(); set += 7) {
      assertThat(spread.down(members(set))).isEqualTo(down.get(set));
    }
  }

  /** Sets of factors this large become gates of their own. */
  @Property(tries = 40, seed = "2")
  void aLargeCircuitGoesDownAsItsFactoredFormDoes(@ForAll long seed) {
    Random random = new Random(seed);
    int failing = 400;
    Circuit whole = tangle(random, failing, 60).indexed.circuit();
    Circuit factored = Factoring.of(whole, IntStream.range(0, whole.nodes()).toArray(), failing, 0);
    for (int round = 0; round < 20; round++) {
      List<Cascade> both = List.of(Cascade.of(whole), Cascade.of(factored));
      for (int component : random.ints(4, 0, failing).toArray()) {
        both.forEach(each -> each.fail(component));
        both.forEach(Cascade::settle);
        assertThat(IntStream.range(0, whole.nodes()))
            .allMatch(node -> both.get(0).isUp(node) == both.get(1).isUp(node));
      }
    }
  }

  /** Enough pools are ordered by host. With the zones known, each pool counts by itself. */
  @Property(tries = 4, seed = "3")
  void manyPoolsAreExact(@ForAll long seed) {
    Random random = new Random(seed);
    TopologyBuilder builder = Topology.builder().derived("top");
    names("z", 3).forEach(zone -> fallible(builder, zone, 0.02));
    int[][] quorums = new int[60][];
    for (int pool = 0; pool < quorums.length; pool++) {
      quorums[pool] = random.ints(1 + random.nextInt(20), 1, 3).toArray();
      for (int zone = 0; zone < 3; zone++) {
        fallible(builder, pool + "vm" + zone, 0.01)
            .hostedOn(pool + "vm" + zone, Formula.up("z" + zone));
      }
      for (int service = 0; service < quorums[pool].length; service++) {
        List<String> replicas = names(pool + "s" + service + "r", 3);
        for (int zone = 0; zone < 3; zone++) {
          fallible(builder, replicas.get(zone), 0.001)
              .hostedOn(replicas.get(zone), Formula.up(pool + "vm" + zone));
        }
        builder.requires(
            "top",
            Formula.atLeast(quorums[pool][service], replicas.stream().map(Formula::up).toList()));
      }
    }
    double up = 0;
    for (int zones = 1; zones <= 3; zones++) {
      double all = exactly(zones, 3, 0.02);
      for (int[] pool : quorums) {
        all *= allUp(pool, zones);
      }
      up += all;
    }
    Interval found =
        new Availability(builder.build(), Set.of("top"), Monitor.NONE).bounds().get("top");
    assertThat(found.lower()).isEqualTo(found.upper()).isCloseTo(up, within(1e-12));
  }

  /** What it costs to explore is the budget that must do. */
  @Property(tries = 100, seed = "4")
  void statesThatFitTheBudgetAreNeverRefusedBeforehand(@ForAll long seed) {
    Topology topology = tangle(new Random(seed), FAILING, 4);
    IndexedScenario scenario =
        new Scenario(topology, Map.of("d0", 1, "d3", 2), Set.copyOf(names("c", FAILING))).indexed;
    Symmetry symmetry = Symmetry.of(scenario, budget(1_000_000));
    Budget ample = budget(1_000_000_000);
    StateGraph.explore(scenario, symmetry, ample).orElseThrow();
    assertThat(StateGraph.explore(scenario, symmetry, budget(ample.spent()))).isPresent();
  }

  @Test
  void tooManyStatesAreRefusedWithoutExploringThem() {
    TopologyBuilder builder = Topology.builder().derived("top");
    List<String> machines = names("c", 40);
    machines.forEach(each -> builder.component(each).mttfYears(each, 1 + machines.indexOf(each)));
    builder.requires("top", Formula.any(machines.stream().map(Formula::up).toList()));
    IndexedScenario scenario =
        new Scenario(builder.build(), Map.of("top", 1), Set.copyOf(machines)).indexed;
    Budget budget = budget(60_000_000);
    assertThat(StateGraph.explore(scenario, Symmetry.of(scenario, budget(1_000_000)), budget))
        .isEmpty();
    assertThat(budget.spent()).isZero();
  }

  private static Budget budget(long limit) {
    return new Budget("", limit, Monitor.NONE);
  }

  private static double allUp(int[] quorums, int zones) {
    double up = 0;
    for (int machines = 1; machines <= zones; machines++) {
      double all = exactly(machines, zones, 0.01);
      for (int quorum : quorums) {
        int hosts = machines;
        all *=
            IntStream.rangeClosed(quorum, hosts)
                .mapToDouble(count -> exactly(count, hosts, 0.001))
                .sum();
      }
      up += all;
    }
    return up;
  }

  /** The chance that just so many of at most three are up. */
  private static double exactly(int up, int all, double down) {
    return (up == all ? 1 : all) * Math.pow(1 - down, up) * Math.pow(down, all - up);
  }

  private static TopologyBuilder fallible(TopologyBuilder builder, String name, double down) {
    return builder.component(name).mttfYears(name, 1 - down).mttrYears(name, down);
  }

  /** Components and derived nodes with nested votes over shared needs, cycles and constants. */
  private static Topology tangle(Random random, int components, int derived) {
    TopologyBuilder builder = Topology.builder();
    List<String> nodes = new ArrayList<>(names("c", components));
    nodes.forEach(each -> fallible(builder, each, chance(nodes.indexOf(each))));
    nodes.addAll(names("d", derived));
    names("d", derived).forEach(builder::derived);
    for (int node = 1; node < nodes.size(); node++) {
      if (node >= components || random.nextInt(components) < 2) {
        List<String> needed = random.nextInt(5) == 0 ? nodes : nodes.subList(0, node);
        builder.requires(nodes.get(node), formula(random, needed, 2));
      }
    }
    return builder.build();
  }

  private static Formula formula(Random random, List<String> nodes, int depth) {
    if (depth == 0 || random.nextInt(4) == 0) {
      int count = random.nextInt(8) > 0 ? 1 : random.nextInt(nodes.size());
      return Formula.all(
          random.ints(count, 0, nodes.size()).mapToObj(nodes::get).map(Formula::up).toList());
    }
    List<Formula> shared = Collections.nCopies(random.nextInt(2), formula(random, nodes, 0));
    List<Formula> voters = new ArrayList<>();
    for (int left = 2 + random.nextInt(3); left > 0; left--) {
      voters.add(Formula.all(formula(random, nodes, depth - 1), Formula.all(shared)));
    }
    return Formula.atLeast(random.nextInt(60) == 0 ? 5 : 1 + random.nextInt(voters.size()), voters);
  }

  private static double chance(int component) {
    return 0.1 + 0.04 * (component % FAILING);
  }

  private static List<String> names(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(index -> prefix + index).toList();
  }

  private static List<String> members(int set) {
    return IntStream.range(0, FAILING)
        .filter(bit -> (set >> bit & 1) == 1)
        .mapToObj(bit -> "c" + bit)
        .toList();
  }

  private static Set<String> down(Topology topology, List<String> failed) {
    return topology.whatIf(new HashSet<>(failed)).stream()
        .filter(effect -> effect.kind() != Effect.Kind.DEGRADED)
        .map(Effect::node)
        .collect(Collectors.toSet());
  }

  private static List<List<String>> cuts(List<Set<String>> down, String node) {
    return IntStream.range(0, down.size())
        .filter(set -> down.get(set).contains(node))
        .filter(
            set ->
                IntStream.range(0, FAILING)
                    .noneMatch(
                        bit -> (set >> bit & 1) == 1 && down.get(set ^ 1 << bit).contains(node)))
        .mapToObj(FactoringTest::members)
        .toList();
  }

  private static double downtime(List<Set<String>> down, String node, int perfect) {
    double sum = 0;
    for (int set = 0; set < down.size(); set++) {
      double chance = down.get(set & ~perfect).contains(node) ? 1 : 0;
      for (int bit = 0; bit < FAILING; bit++) {
        chance *= (set >> bit & 1) == 1 ? chance(bit) : 1 - chance(bit);
      }
      sum += chance;
    }
    return sum;
  }
}
