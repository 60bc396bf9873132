package dev.trophic.tests.sla;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import dev.trophic.analysis.Analysis;
import dev.trophic.engine.Monitor;
import dev.trophic.language.ide.live.LiveModel;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.semantics.SelectorParser;
import dev.trophic.model.workflows.Workflow;
import dev.trophic.model.workflows.semantics.Workflows;
import dev.trophic.setup.Trophic;
import dev.trophic.sla.SlaAnalysis;
import dev.trophic.sla.SlaSettings;
import dev.trophic.sla.cases.AvailableOffers;
import dev.trophic.sla.cases.CaseRange;
import dev.trophic.sla.cases.CaseRun;
import dev.trophic.sla.cases.FailureSpace;
import dev.trophic.sla.cases.Goal;
import dev.trophic.sla.cases.TestCase;
import dev.trophic.sla.estimates.IntervalEstimator;
import dev.trophic.sla.estimates.WorstCaseSearch;
import dev.trophic.sla.findings.ViolationRegion;
import dev.trophic.sla.results.BoundResult;
import dev.trophic.sla.results.BoundStatus;
import dev.trophic.sla.results.SearchMethod;
import dev.trophic.sla.results.SearchProgress;
import dev.trophic.sla.results.SlaResult;
import dev.trophic.sla.search.CaseSpace;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Models;
import dev.trophic.workspace.Observations;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The search on the estimates, against brute force and on cases that are known. */
class SearchTest {
  private static final String FALLBACK =
      """
      zone a zone b vm fast in b vm slow in a vm spare in a
      workflow w {
          input n integer from 0 to 100
          quality time
          task t { by fast with time 1 fallback slow with time %s fallback spare with time 1 }
          call t
          expect time <= 50
      }
      """;

  static LongStream seeds() {
    return LongStream.range(0, 40);
  }

  static SlaResult search(String text, String inject, SlaSettings settings) {
    return new SlaAnalysis(
            Models.analysis(text),
            Analysis.scenario("s", null, SelectorParser.parse(inject)),
            Monitor.NONE)
        .search(settings, Optional.empty())
        .get(0);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void smallSpacesAgreeWithBruteForce(long seed) {
    RandomWorkflow workflow = new RandomWorkflow(seed);
    boolean upper = seed % 2 == 0;
    int failures = (int) seed / 2 % 2;
    DoubleSummaryStatistics figures = workflow.figures(failures > 0);
    double worst = upper ? figures.getMax() : figures.getMin();
    SlaSettings settings =
        new SlaSettings(List.of(SearchMethod.values()), failures, 20, 10, 0.7, 0.1, seed);
    for (double slack : new double[] {0, 1.0 / 1024}) {
      String text = workflow.text(upper ? "<= " + (worst - slack) : ">= " + (worst + slack));
      BoundResult result = search(text, "zone", settings).bounds().get(0);
      assertThat(result.status())
          .as(text)
          .isEqualTo(slack == 0 ? BoundStatus.HOLDS : BoundStatus.BROKEN);
      assertThat(result.riskiest().orElseThrow().figure().orElseThrow())
          .as(text)
          .isCloseTo(worst, Offset.offset(1e-9));
      assertThat(result.searches())
          .as(text)
          .filteredOn(each -> slack == 0 || each.method() == SearchMethod.EXHAUSTIVE)
          .isNotEmpty()
          .allMatch(
              each ->
                  each.end()
                      == (slack == 0 ? SearchProgress.End.FINISHED : SearchProgress.End.VIOLATION));
      assertThat(result.violations())
          .allSatisfy(
              each ->
                  assertThat(each.figure())
                      .as(text)
                      .isCloseTo(workflow.figure(each.testCase()), Offset.offset(1e-9)));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      n                                     | b          | 1 | The SLA holds, unless zone b is lost and n is over 50.
      n                                     | *          | 1 | The SLA holds, unless zone b is lost (or vm fast) and n is over 50.
      99 when n >= 17 and n <= 23 else 1    | b          | 1 | The SLA holds, unless zone b is lost and n is from 17 to 23.
      99 when n = 7 or n = 70 else 1        | b          | 1 | The SLA breaks when zone b is lost and n is
      100 - n                               | b          | 1 | The SLA holds, unless zone b is lost and n is at most 49.
      1                                     | zone       | 2 | The SLA holds, unless zone a and zone b are lost.
      n                                     | slow, a    | 2 | The SLA holds on the estimates.
      """)
  void theSummarySaysOnlyWhatIsProven(
      String estimate, String inject, int failures, String summary) {
    assertThat(
            search(FALLBACK.formatted(estimate), inject, SlaSettings.of(List.of(), failures, 1))
                .summary())
        .startsWith(summary);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRegionHoldsOnlyViolationsAndItsOutsideAllOtherCases(long seed) {
    RandomWorkflow random = new RandomWorkflow(seed);
    Workflow workflow =
        Models.read(random.text("<= " + (random.figures(false).getMax() - 0.25)))
            .deployment()
            .getWorkflows()
            .get(0);
    Goal goal = new Goal.Promise(workflow.getBounds().get(0));
    AvailableOffers available =
        new AvailableOffers(
            Maps.toMap(Workflows.called(workflow), task -> Workflows.usable(task, offer -> true)));
    CaseRange all = CaseRange.all(workflow, available);
    IntervalEstimator forecaster = new IntervalEstimator(goal, Monitor.NONE);
    ViolationRegion region =
        ViolationRegion.proven(new WorstCaseSearch(forecaster).in(all).point(), forecaster);
    List<CaseRange> outside = region.outside(all);
    for (TestCase each :
        new CaseSpace(
            workflow,
            new FailureSpace.Survey(
                List.of(new FailureSpace.Situation(available, List.of(List.of()))), 0, true))) {
      assertThat(
              holds(region.box(), each)
                  ? CaseRun.estimated(each).breaks(goal)
                  : outside.stream().anyMatch(box -> holds(box, each)))
          .isTrue();
    }
  }

  private static boolean holds(CaseRange box, TestCase testCase) {
    return testCase.point().axes().stream()
        .allMatch(
            axis -> axis.isIn(box) && axis.get(box).contains(axis.get(testCase.point()).low()));
  }

  @Test
  void aLargeWorkflowHasItsLargestInputsTried() {
    String text =
        """
        external e workflow w {
            input xs list of 0 to 100 real from 0 to 10 input n integer from 0 to 90 quality q
            task t { by e with q x } for x in xs { repeat n times { call t } } expect q <= 89999.99
        }
        """;
    assertThat(Models.check(text))
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("q reaches 90,000");
  }

  @Test
  void theSearchesThemselvesFindTheZone() throws IOException {
    String text = Files.readString(Checkout.example("sla/zones.trophic"));
    assertThat(
            search(text.replace(" despite any 1 in zone-loss", ""), "*", SlaSettings.DEFAULTS)
                .standing())
        .isEqualTo(BoundStatus.HOLDS);
    assertThat(search(text, "* except b", SlaSettings.of(List.of(), 1, 1)).standing())
        .isEqualTo(BoundStatus.HOLDS);
    SlaResult result = search(text, "*", SlaSettings.of(SearchMethod.SAMPLING, 1, 1));
    assertThat(result.summary())
        .isEqualTo("The SLA holds, unless zone b is lost and width is over 2,000 pixels.");
    assertThat(result.bounds().get(0).searches())
        .hasSize(3)
        .allMatch(each -> each.end() == SearchProgress.End.VIOLATION);
    assertThat(result.violations().get(0).testCase().inputs())
        .isEqualTo(Map.of("width", new BigDecimal(2001), "format", "jpeg", "previews", List.of()));
  }

  @Test
  void branchDistanceLeadsToANeedleThatTheOthersOftenMiss() {
    String text =
        """
        external e workflow w {
            input x integer from 0 to 300 input y integer from 0 to 300 input z integer from 0 to 30
            quality time task t { by e with time 9 }
            if x >= 290 and y <= 10 { if z >= 30 { call t } }
            expect time <= 1
        }
        """;
    Map<SearchMethod, Long> hits =
        LongStream.range(0, 10)
            .mapToObj(seed -> search(text, "*", SlaSettings.of(SearchMethod.SAMPLING, 0, seed)))
            .flatMap(result -> result.bounds().get(0).searches().stream())
            .filter(each -> each.end() == SearchProgress.End.VIOLATION)
            .collect(Collectors.groupingBy(SearchProgress::method, Collectors.counting()));
    assertThat(hits.get(SearchMethod.WHITE_BOX)).isGreaterThanOrEqualTo(9);
    assertThat(hits.getOrDefault(SearchMethod.BLACK_BOX, 0L)).isLessThanOrEqualTo(5);
    assertThat(hits.getOrDefault(SearchMethod.RANDOM, 0L)).isLessThanOrEqualTo(5);
  }

  @Test
  void aSeedDecidesEverything() {
    String text = new RandomWorkflow(3).text("<= 1e9");
    assertThat(search(text, "zone", SlaSettings.of(SearchMethod.SAMPLING, 1, 5)))
        .isEqualTo(search(text, "zone", SlaSettings.of(SearchMethod.SAMPLING, 1, 5)))
        .isNotEqualTo(search(text, "zone", SlaSettings.of(SearchMethod.SAMPLING, 1, 6)));
  }

  @Test
  void aSmallSpaceIsEnumeratedAndALargeOneEvolved() {
    for (int most : new int[] {6999, 7000}) {
      SlaResult result =
          search(
              FALLBACK.formatted(1).replace("100", String.valueOf(most)),
              "*",
              SlaSettings.DEFAULTS);
      assertThat(result.bounds().get(0).searches())
          .extracting(SearchProgress::method)
          .containsExactly(most == 6999 ? SearchMethod.EXHAUSTIVE : SearchMethod.WHITE_BOX);
    }
  }

  @Test
  void tooManySetsOfFailuresAreSampledAndProveNothing() {
    String text =
        "vm m[400] service s[400] on m workflow w { quality q task t { by s with q 1 } call t expect q <= 1 }";
    SlaResult result = search(text, "vm", new SlaSettings(List.of(), 3, 10, 5, 0.7, 0.1, 1));
    assertThat(result.standing()).isEqualTo(BoundStatus.UNDECIDED);
    assertThat(result.bounds().get(0).reason()).contains("holds with up to 1 failure", "no proof");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      if x = y { call t }                      | 9   | UNMET_EXPECTATION
      if x > y { call t } if x < y { call t }  | 9   | UNDECIDED_EXPECTATION
      if x > 7 { call t } if x < 7 { call t }  | 9   |
      repeat 30 times { call t }               | 0.1 |
      """)
  void aCheckReportsOnlyRealCasesAndNeverPassesADoubt(String steps, double time, Rule rule) {
    double limit = steps.contains("} if") ? 10 : 3;
    String text =
        "external e workflow w { input x integer from 0 to 1e9 input y integer from 5 to 3e8 quality q task t { by e with q %s } %s expect q <= %s }"
            .formatted(time, steps, limit);
    assertThat(Models.check(text))
        .extracting(Finding::rule)
        .isEqualTo(Stream.ofNullable(rule).toList());
  }

  @Test
  void theEditorSaysSoLive() {
    LiveModel live =
        new LiveModel(Trophic.WORKSPACE, Optional::empty, Observations.NONE, snapshot -> {});
    live.analyse(
        live.edited(),
        FALLBACK.formatted(1).replace("by fast with time 1", "by fast with time n"),
        Monitor.NONE);
    assertThat(live.state().findings())
        .extracting(Finding::message)
        .contains(
            "'time <= 50' fails: on the estimates, time reaches 100 for n 100, calling t by fast");
  }
}
