package dev.trophic.tests.engine;

import static dev.trophic.engine.Formula.all;
import static dev.trophic.engine.Formula.any;
import static dev.trophic.engine.Formula.not;
import static dev.trophic.engine.Formula.up;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.trophic.engine.Availability;
import dev.trophic.engine.Effort;
import dev.trophic.engine.Formula;
import dev.trophic.engine.Monitor;
import dev.trophic.engine.Sampling;
import dev.trophic.engine.Scenario;
import dev.trophic.engine.Simulator;
import dev.trophic.engine.Topology;
import dev.trophic.engine.TopologyBuilder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** What the engine promises to those who call it from Java. */
class EngineApiTest {
  private final TopologyBuilder builder =
      Topology.builder()
          .derived("either")
          .requires("either", any(up("n10"), up("n2")))
          .component("n10")
          .component("n2");
  private final Topology topology = builder.build();
  private final Scenario scenario =
      new Scenario(topology, Map.of("either", 1), topology.components());
  private final Simulator simulator = new Simulator(scenario, Monitor.NONE);

  @Test
  void aMistakeInATopologyIsNamed() {
    assertRefused(() -> builder.derived("n2"), "'n2' is declared twice");
    assertRefused(() -> builder.requires("typo", up("n2")), "no node 'typo'");
    assertRefused(() -> builder.requires("either", all(not(up("n2")))), "'either' is derived");
    assertRefused(() -> builder.mttfYears("either", 1), "'either' is derived");
    assertRefused(() -> builder.mttrYears("n2", Double.NaN), "'n2'");
    assertRefused(() -> Formula.atLeast(-1, up("n2")), "negative");
    assertThat(builder.build().nodes()).containsExactly("either", "n10", "n2");
    assertRefused(() -> builder.hostedOn("n2", up("typo")).build(), "no node 'typo'");
  }

  @Test
  void aMistakeInAQuestionIsNamed() {
    Availability availability = new Availability(topology, Set.of("either"), Monitor.NONE);

    assertRefused(() -> topology.whatIf(Set.of("typo")), "no node 'typo'");
    assertRefused(() -> topology.whatIfInTurn(List.of("either")), "'either' is derived");
    assertRefused(() -> new Scenario(topology, Map.of("n2", 0), Set.of("n2")), "weight of 'n2'");
    assertRefused(() -> new Scenario(topology, Map.of("n2", 1), Set.of()), "nothing is injected");
    assertRefused(() -> new Scenario(topology, Map.of("n2", 1), topology.nodes()), "is derived");
    assertRefused(() -> simulator.exact(Effort.QUICK, -1), "negative");
    assertRefused(() -> simulator.cutSets(-1), "negative");
    assertRefused(() -> simulator.along(List.of("n2", "n2")), "'n2' is already down at step 2");
    assertRefused(() -> availability.shares("n2"), "'n2' is not among");
  }

  @Test
  void theDeepestFormulaWorksAndADeeperOneIsRefused() {
    Formula formula = up("n2");
    for (int depth = 0; depth < 1000; depth++) {
      formula = depth % 2 == 0 ? all(formula, up("n2")) : any(formula, up("n10"));
    }
    Formula deepest = formula;
    Topology deep = builder.component("top").requires("top", deepest).build();
    Simulator questions =
        new Simulator(new Scenario(deep, Map.of("top", 1), Set.of("n2", "n10")), Monitor.NONE);

    assertThat(questions.sampled(new Sampling(10, 1), 1).robustness()).isEqualTo(0.5);
    assertRefused(() -> all(deepest), "nested");
  }

  @Test
  void aTopologyOutlivesChangesToItsBuilder() {
    builder.component("later").requires("either", any());

    assertThat(topology.nodes()).doesNotContain("later");
    assertThat(topology.whatIf(Set.of())).isEmpty();
  }

  @Test
  void indicatorsGoByNameAndSayWhetherTheyAreSampled() {
    Sampling sampling = new Sampling(100, 7);

    assertThat(simulator.exact(Effort.INSTANT, 0).orElseThrow().sampling()).isEmpty();
    assertThat(simulator.sampled(sampling, 0).sampling()).contains(sampling);
    assertThat(simulator.sampled(sampling, 0).sensitivities().keySet())
        .containsExactly("n2", "n10");
  }

  @Test
  void theOrderOfASetOfFailuresChangesNoCause() {
    builder.derived("first").requires("first", up("n2"));
    builder.derived("second").requires("second", up("n10")).requires("second", up("first"));
    Topology journeys = builder.build();

    assertThat(journeys.whatIf(new LinkedHashSet<>(List.of("n2", "n10"))))
        .isEqualTo(journeys.whatIf(new LinkedHashSet<>(List.of("n10", "n2"))));
  }

  @Test
  void aMonitorCancels() {
    assertThatThrownBy(() -> new Simulator(scenario, () -> true).sampled(new Sampling(100, 1), 0))
        .isInstanceOf(CancellationException.class);
  }

  private static void assertRefused(ThrowingCallable call, String message) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message);
  }
}
