package dev.trophic.tests.decisions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.PendingAdvice;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Advice;
import dev.trophic.model.results.ClauseRevision;
import dev.trophic.model.results.Plan;
import dev.trophic.model.results.Revision;
import dev.trophic.model.results.Verdict;
import dev.trophic.tests.Models;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Advice proposes only what a team can do, toward each kind of expectation. */
class ActionableAdviceTest {
  private static final String ZONES = "zone a zone b zone c vm node[6] in a, b, c\n";
  private static final String ZONE_LOSS =
      "\nscenario zones { observe journey inject zone expect %s }";
  private static final String SURVIVES = ZONE_LOSS.formatted("survives any 1");
  private static final String REGIONS =
      "region eu region us zone eu-a in eu zone eu-b in eu zone us-a in us\n";

  private static Advice advise(String text) {
    Analysis analysis = Models.analysis(text);
    return analysis.advise(analysis.scenarios(), 20);
  }

  /**
   * The best plan, which has been seen to meet every expectation once it is written into the text.
   */
  private static Plan cure(String text) {
    Plan plan = advise(text).getPlans().get(0);
    String changed = new ModelEditor(Models.read(text)).revise(plan.getRevisions()).result();
    assertThat(Models.scenario(changed).expectations())
        .as(changed)
        .allMatch(each -> each.getVerdict() == Verdict.HOLDS);
    return plan;
  }

  private static List<String> steps(Advice advice) {
    return advice.getPlans().stream().flatMap(plan -> plan.getSteps().stream()).toList();
  }

  @Test
  void scheduledComponentsGetReplicasAndARule() {
    assertThat(
            cure(ZONES
                    + "service web among node uses api service api[2] among node service db[2] among node quorum majority service idle among node journey buy requires web and db"
                    + SURVIVES)
                .getSteps())
        .containsExactlyInAnyOrder(
            "run 2 replicas of web, spread by zone",
            "run 2 replicas of api, spread by zone",
            "run 3 replicas of db, spread by zone");
  }

  @Test
  void aLooseSpreadIsTightened() {
    assertThat(
            cure(ZONES
                    + "service web[2] among node spread by zone skew 2 journey buy requires web"
                    + SURVIVES)
                .getAddedInstances())
        .isZero();
  }

  @Test
  void whatIsLeftCarriesTheLoad() {
    assertThat(
            cure(ZONES
                    + "service api[3] among node spread by zone capacity 400 load 1000 journey buy requires api"
                    + SURVIVES)
                .getSteps())
        .containsExactly("run 5 replicas of api, spread by zone");
  }

  @Test
  void aStandbyGetsTheCapacityToTakeOver() {
    assertThat(
            cure(ZONES
                    + "platform db[2] on node failover 30 s capacity 600 load 1000 cost 90 journey buy requires db"
                    + ZONE_LOSS.formatted("recovers any 1 within 1 min"))
                .getSteps())
        .hasSize(1);
  }

  @Test
  void aShorterTolerationIsCheaperThanAReplica() {
    assertThat(
            cure(ZONES
                    + "service api among node moves after 340 s startup 20 s journey buy requires api"
                    + ZONE_LOSS.formatted("recovers any 1 within 2 min"))
                .getSteps())
        .containsExactly("let api move after 100 s");
  }

  @Test
  void aCircleAtStartUpIsBroken() {
    assertThat(
            cure("service dns starts after vault service vault starts after dns and disk service disk journey buy requires vault scenario start { expect cold-start within 1 min }")
                .getSteps())
        .singleElement()
        .asString()
        .contains("start without");
  }

  @Test
  void anAvailabilityThatTakesSeveralChangesIsReached() {
    assertThat(
            cure("service a mttf 99 d mttr 1 d service b mttf 99 d mttr 1 d service c mttf 99 d mttr 1 d journey buy requires a and b and c scenario slo { expect availability >= 99.9 % }")
                .getAddedInstances())
        .isEqualTo(3);
  }

  @Test
  void aComponentStaysInItsRegion() {
    Advice advice =
        advise(
            REGIONS
                + "service vault[2] on eu-a service site[2] on eu-b, us-a journey pay requires site and vault"
                + SURVIVES);
    assertThat(advice.getPlans().get(0).getSteps())
        .containsExactly("move vault[2] from eu-a to eu-b");
    assertThat(steps(advice)).noneMatch(step -> step.contains("vault") && step.contains("us-a"));
  }

  @Test
  void anotherRegionIsOnlyUsedWhenAllowed() {
    String text =
        REGIONS
            + "service vault[2] on eu-a, eu-b journey pay requires vault scenario regions { inject region expect survives any 1 }";
    Analysis analysis = Models.analysis(text);
    assertThat(advise(text).getObstacles()).singleElement().asString().contains("--across-regions");
    assertThat(analysis.advise(analysis.scenarios(), 1, true).getPlans().get(0).getSteps())
        .singleElement()
        .asString()
        .endsWith("to us-a");
  }

  @ParameterizedTest
  @CsvSource({
    "10.8, 7200, 0.0030 h",
    "3570, 7200, 0.99 h",
    "90000, 864000, 1.0 d",
    "0, 7200, none",
    "0.02, 0.05, 20 ms"
  })
  void aGainIsInTheUnitOfWhatWasBefore(double after, double before, String shown) {
    double year = 365 * 24 * 3600;
    assertThat(Phrases.perYear(after / year, before / year)).isEqualTo(shown);
  }

  @Test
  void zonesAreNotReplicated() {
    String text = ZONES + "service api[4] on node quorum 3 journey pay requires api" + SURVIVES;
    assertThat(cure(text).getAddedInstances()).isEqualTo(1);
    assertThat(advise(text).getPlans())
        .flatMap(Plan::getRevisions)
        .map(Revision::getComponent)
        .doesNotContain("a", "b", "c");
  }

  @Test
  void whatIsFixedStaysWithItsHosts() {
    Advice advice =
        advise(
            ZONES + "service api[2] on node[1], node[4] fixed journey pay requires api" + SURVIVES);
    assertThat(advice.getPlans()).isEmpty();
    assertThat(advice.getObstacles()).containsExactly("'api' is marked 'fixed'");
  }

  @Test
  void aCopyOfStateComesWithAFailover() {
    Plan plan =
        cure(
            ZONES
                + "platform db on node[1] stateful journey pay requires db"
                + ZONE_LOSS.formatted("recovers any 1 within 2 min"));
    assertThat(plan.getRevisions().get(0).getClauses())
        .map(ClauseRevision::getKeyword)
        .containsExactly("failover");
    assertThat(plan.getCaveats()).singleElement().asString().contains("holds state");
  }

  @Test
  void whatCanBeMendedIsMendedAndTheRestIsNamed() {
    Advice advice =
        advise(
            ZONES
                + "service web among node uses db platform db among node pinned by zone journey pay requires web"
                + SURVIVES);
    assertThat(advice.getPlans().get(0).getSteps())
        .containsExactly("run 2 replicas of web, spread by zone");
    assertThat(advice.getObstacles()).singleElement().asString().startsWith("'db' holds state");
  }

  @Test
  void aFailoverThatIsTooSlowIsNamed() {
    assertThat(
            advise(
                    ZONES
                        + "platform db[2] on node failover 150 s journey pay requires db"
                        + ZONE_LOSS.formatted("recovers any 1 within 2 min"))
                .getObstacles())
        .singleElement()
        .asString()
        .startsWith("'db' has a failover of 150 s");
  }

  @Test
  void moneyDecidesBetweenAlternatives() {
    Plan plan =
        cure(
            ZONES
                + "service big on node[1] cost 100 service small on node[1] uses helper cost 3 service helper on node[1] cost 4 journey pay requires big or small"
                + SURVIVES);
    assertThat(plan.getAddedCost()).isEqualByComparingTo("7");
  }

  @Test
  void aPartCountsOnceHoweverManyScenariosObserveIt() {
    String text =
        "service a mttf 364 d mttr 1 d service b[2] journey settle requires a journey pay requires b assume b never fails scenario slo { expect availability >= 99.95 % }";
    assertThat(advise(text + " scenario more { observe pay }").getCurrent().getDowntime())
        .isEqualTo(advise(text).getCurrent().getDowntime())
        .isCloseTo(0.5 / 365, within(1e-9));
  }

  @Test
  void oneMoveIsFoundAmongManyServices() {
    String services =
        IntStream.range(0, 500)
            .mapToObj(
                index ->
                    "vm pool%d[3] in a, b, c service s%d[3] on pool%d uses %s%n"
                        .formatted(index, index, index, index == 0 ? "db" : "s" + (index - 1)))
            .collect(Collectors.joining());
    assertThat(
            cure(ZONES
                    + services
                    + "platform db[3] on node[1], node[4], node[2] quorum majority journey pay requires s499"
                    + SURVIVES)
                .getSteps())
        .singleElement()
        .asString()
        .startsWith("move db[");
  }

  @Test
  void aSearchThatCannotTryAllBeginsWithWhatIsDownMost() {
    String services =
        IntStream.range(0, 600)
            .mapToObj(index -> "service s%d[2] mttf 1 y mttr 1 min%n".formatted(index))
            .collect(Collectors.joining());
    Advice advice =
        advise(
            services
                + "service worn[2] mttf 1 d mttr 1 h journey pay requires s0 and worn"
                + " scenario s { observe pay }");

    assertThat(advice.isComplete()).isFalse();
    assertThat(steps(advice)).containsExactly("add a replica of worn, for 3 in all");
  }

  @Test
  void adviceSoughtMeanwhileIsTheSameAndCanBeCancelled() {
    String text = ZONES + "service web on node[1] journey pay requires web" + SURVIVES;
    Analysis analysis = Models.analysis(text);
    try (PendingAdvice pending = analysis.adviseMeanwhile(analysis.scenarios(), 20)) {
      assertThat(steps(pending.get())).isNotEmpty().isEqualTo(steps(advise(text)));
    }

    Analysis cancelled = new Analysis(analysis.deployment(), () -> true);
    try (PendingAdvice pending = cancelled.adviseMeanwhile(cancelled.scenarios(), 20)) {
      assertThatThrownBy(pending::get).isInstanceOf(CancellationException.class);
    }
  }
}
