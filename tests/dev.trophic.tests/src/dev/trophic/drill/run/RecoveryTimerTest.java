package dev.trophic.drill.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.drill.ResolvedDrill;
import dev.trophic.drill.plan.DrillPlanner;
import dev.trophic.drill.trace.AssertionResult;
import dev.trophic.drill.trace.DrillVerdict;
import dev.trophic.drill.trace.InjectedFault;
import dev.trophic.drill.trace.MeasuredOutage;
import dev.trophic.drill.trace.ProbeRound;
import dev.trophic.model.Deployment;
import dev.trophic.tests.Models;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the drill of a cluster makes of given measurements, after the loss of a node. */
class RecoveryTimerTest {
  private static final String MODEL =
      """
      vm node[3]
      service web among node moves after 100 s starts after vault uses api, db, optional ads
      service api among node moves after 200 s
      service vault among node moves after 300 s
      service ads among node
      service db among node
      journey buy requires web
      drill d {
          control vm { probe kubernetes "probe" "node=a" "--context=c"
              fail kubernetes "fail" "node=a" "nodes=n" "--context=c" restore kubernetes "restore" "node=a" "--context=c" }
          control %s { probe run "true" }
      }
      scenario s { inject vm expect recovers any 1 within %s s }
      """;

  /**
   * Each part that is down has been so for 40 s. It is last seen down 8 s later, and up at a time,
   * or never.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      service    | ads       | true  | 10 | 1   | PASSED       | ``
      service    | api ads   | true  | 10 | 210 | PASSED       | api is down for
      service    | api       | true  | 10 | 207 | FAILED       | which by the model takes down buy
      service    | api       | true  | 10 | 209 | INCONCLUSIVE | a shorter 'poll'
      service    | api       | true  |    | 999 | INCONCLUSIVE | or more
      service    | db        | true  | 10 | 999 | FAILED       | no 'moves after'
      service    | web       | true  | 10 | 110 | PASSED       | web is down for
      service    | web vault | true  | 10 | 200 | INCONCLUSIVE | equal 'moves after'
      service    | web vault | true  | 10 | 310 | PASSED       | web is down for
      service    | db        | false | 10 | 50  | PASSED       | db is down for 48 s to 50 s
      service    | db        | false | 10 | 47  | FAILED       | db is down for 48 s
      web, api   | api       | true  | 10 | 999 | INCONCLUSIVE | until a probe shows db
      """)
  void theVerdictIsOnlyWhatTheTimesShow(
      String probed,
      String down,
      boolean held,
      Double up,
      int within,
      DrillVerdict verdict,
      String reason) {
    Deployment deployment = Models.read(MODEL.formatted(probed, within)).deployment();
    DrillPlanner planner =
        new DrillPlanner(
            ResolvedDrill.of(deployment, null),
            Models.analysis(MODEL.formatted(probed, within)),
            deployment.getScenarios().get(0));
    List<String> names = List.of(down.split(" "));
    InjectedFault step =
        new InjectedFault(
            "node[1]",
            new ProbeRound(List.of(), names, List.of()),
            names.stream().map(name -> new MeasuredOutage(name, 40, false)).toList());
    RecoveryTimer timer = new RecoveryTimer(List.of(step), held, planner.partIndex());

    for (String name : timer.awaited()) {
      timer.saw(name, false, 8, 8);
      if (up != null) {
        timer.saw(name, true, up, up);
      }
    }

    AssertionResult result =
        planner
            .usual()
            .experiments()
            .get(0)
            .limits()
            .get(0)
            .judge(List.of("node[1]"), timer.downtimes(), true, planner.partIndex())
            .orElseThrow();
    assertThat(result.verdict()).as(result.reason()).isEqualTo(verdict);
    assertThat(result.reason()).contains(reason);
  }
}
