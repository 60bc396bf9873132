package dev.trophic.tests.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trophic.analysis.AnalysisSettings;
import dev.trophic.analysis.ScenarioAnalysis;
import dev.trophic.engine.Monitor;
import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.language.ide.live.Captions;
import dev.trophic.language.ide.live.HoverText;
import dev.trophic.language.ide.live.LiveModel;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Verdict;
import dev.trophic.setup.Trophic;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.Models;
import dev.trophic.workspace.Observations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users are told about loads, outages, lost data and cold starts. */
class RecoveryTest {
  private static final String CLUSTER = "zone a zone b zone c vm node[3] in a, b, c offers 2 cpu\n";
  private static final Path PAYMENTS = Checkout.example("payments/payments.trophic");

  @TempDir Path folder;

  private Invocation run(String command, String text, String options) throws IOException {
    Path model = Files.writeString(folder.resolve("model.trophic"), text);
    return Invocation.trophic(
        Stream.concat(
                Stream.of(command, model),
                Stream.of(options.split(" ")).filter(word -> !word.isEmpty()))
            .toArray());
  }

  @Test
  void aLostReplicaIsNotBlamedForWhatItsTwinsLack() throws IOException {
    String model =
        CLUSTER
            + "service db on node[1] startup 5 s service web[3] among node spread by zone moves after 1 min uses db\n"
            + "journey j requires web scenario s { inject zone expect recovers any 1 within 1 h }";
    assertThat(flat(run("check", model, "")))
        .contains("'j': down until 'a' returns")
        .doesNotContain("stays pending");
  }

  private static String flat(Invocation invocation) {
    return (invocation.out() + invocation.err()).replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      api[3] on node capacity 400 load 1000 | a | overloaded: 800 of 1,000
      api[3] among node apart by vm capacity 400 load 1000 | a | overloaded: 800 of 1,000
      api[3] among node takes 1.5 cpu moves after 1 min capacity 400 load 700 | a,b | stays pending: no room (overloaded: 400 of 700)
      api on node[1] capacity 5 load 1 plus 5 without b | b | overloaded: 5 of 6
      api among node moves after 340 s startup 20 s | a | api: down 6 min, until rescheduled
      api among node pinned by zone moves after 340 s | a | down until 'a' returns: the volume of 'api' is there
      api[3] among node spread by zone quorum all moves after 1 s | a | stays pending: 'spread by zone' allows no host that is up
      api[2] on node failover 90 s lag 5 s | a | api: down 90 s, until it has failed over; loses 5 s of data
      api on node[1] backup every 1 h in b | a | down until 'a' returns; loses 1 h of data
      api on node[1] backup every 1 h in b | a,b | loses all data
      api among node moves after 1 s starts after b | a,b | api: down until 'b' returns
      api on node[1] startup 1 s requires a or not b | a | A model with 'not' has no timeline
      """)
  void whatIfSaysWhyAndForHowLong(String service, String failed, String expected)
      throws IOException {
    assertThat(flat(run("what-if", CLUSTER + "service " + service, "--fail " + failed)))
        .contains(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      api[2] on node failover 90 s | survives any 1 | fails | write 'expect recovers any 1 within 90 s'
      api among node moves after 340 s startup 20 s | survives any 1 | fails | down 6 min, until rescheduled; if that will do, write 'expect recovers any 1 within 6 min'
      api[3] on node capacity 400 load 1000 | survives any 1 | fails | 'api' is overloaded: 800 of 1,000
      api[6] among node spread by zone capacity 400 load 1600 | survives any 1 | holds | wherever
      api[2] on node failover 90 s lag 5 s | recovers any 1 within 90 s losing 5 s | holds | at most 5 s of data
      api[2] on node failover 90 s lag 5 s | recovers any 1 within 89 s | fails | down 90 s
      api[2] on node failover 90 s lag 5 s | recovers any 1 within 2 min losing 4 s | fails | loses 5 s of data
      api[2] on node failover 90 s | recovers any 2 within 1 y | fails | after 'a' and 'b' fail
      api on node[1] | recovers any 1 within 1 y | fails | 'a' alone takes down
      api[40] among node moves after 1 min quorum all | recovers any 2 within 1 min | holds | wherever
      api on node[1] startup 1 s requires a or not b | recovers any 1 within 1 y | undecided | no timeline
      api on node[1] startup 20 s starts after db platform db on node[2] startup 1 min | cold-start within 79 s | fails | 'db' runs at 60 s and 'api' runs at 80 s
      api on node[1] uses db platform db on node[2] uses api | cold-start within 1 s | holds | within 0 s
      api on node[1] starts after db platform db on node[2] stopped | cold-start within 1 s | fails | 'db' is stopped
      """)
  void expectationsAboutTime(String service, String expectation, String verdict, String reason) {
    ExpectationResult result =
        Models.scenario(
                CLUSTER
                    + "service "
                    + service
                    + "\nscenario s { observe api inject zone expect "
                    + expectation
                    + " }")
            .expectations()
            .get(0);

    assertThat(result.getReason()).contains(reason);
    assertThat(result.getVerdict().getLiteral()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      service s capacity «4» | INVALID_LOAD | add 'load'
      service s load «4» | INVALID_LOAD | add 'capacity'
      service s capacity «0» load 4 | INVALID_LOAD | above 0
      service s capacity 9 load 4 plus 1 without «s» | INVALID_LOAD | another part
      service s failover «9 s» | INVALID_RECOVERY | another replica
      service s moves after «9 s» | INVALID_RECOVERY | 'among'
      service t service s starts after «not t» | INVALID_RECOVERY | no 'not'
      service t service s starts after t «starts» after t | REPEATED_CLAUSE | twice
      service s backup every 1 h «service» t | SYNTAX | expected 'in' and the place
      service s moves «9» s | SYNTAX | expected 'after'
      service «s»[2] capacity 4 load 9 | DOWN_AT_START | overloaded: 8 of 9
      platform «directory»[3] quorum majority starts after vault platform vault[3] uses directory | START_CIRCLE | 'directory' waits for 'vault', which waits for 'directory'
      """)
  void mistakesAreNamed(String marked, Rule rule, String message) {
    Models.assertFinding(Models::check, marked, rule, message);
  }

  @Test
  void theNewKeywordsAreStillNames() {
    assertThat(
            Models.check(
                "service load service backup uses load service lag uses backup tags every, plus\njourney failover requires lag"))
        .noneMatch(each -> each.rule().blocksAnalysis());
  }

  @Test
  void aPairIsDownForEachFailoverOfItsActiveReplica() {
    ScenarioAnalysis pair =
        Models.scenario(
            "platform pg[2] failover 90 s mttf 30 d mttr 1 h journey pay requires pg scenario slo { expect availability >= 99.999 % }");

    assertThat((1 - pair.availability().getParts().get(0).getLowerBound()) * 525_600)
        .isCloseTo(19.2, within(0.1));
    assertThat(pair.expectations().get(0).getVerdict()).isEqualTo(Verdict.FAILS);
  }

  @Test
  void whatIsLeftOfTheNodesMayNotCarryTheLoad() {
    String model =
        "vm node[3] offers 2 cpu service api[3] among node takes 1 cpu moves after 1 min capacity 400 load %s journey pay requires api scenario s { inject vm observe pay expect recovers any 2 within 2 min }";

    assertThat(
            Stream.of(800, 1000)
                .map(
                    load ->
                        Models.scenario(model.formatted(load)).expectations().get(0).getVerdict()))
        .containsExactly(Verdict.HOLDS, Verdict.FAILS);
  }

  @Test
  void loadsThatMoveBetweenTwoSitesCountInEveryFigure() {
    String sites =
        "service east[2] capacity 10 load 10 plus 10 without west service west[2] capacity 10 load 10 plus 10 without east journey j requires east or west assume * mttf 9 y mttr 1 y";
    ScenarioAnalysis loaded = Models.scenario(sites);
    // Down if a site has no replica, and the other has lost one too.
    assertThat(1 - loaded.availability().getParts().get(0).getLowerBound())
        .isCloseTo(4 * 0.001 * 0.9 + 0.0001, within(1e-12));
    assertThat(loaded.cuts(4).getTargets().get(0).getCuts())
        .hasSize(4)
        .allMatch(cut -> cut.getComponents().size() == 3);
    assertThat(loaded.assess(AnalysisSettings.defaults()).getRobustness())
        .isCloseTo(0.5, within(1e-12));
  }

  @Test
  void singlePointsSayForHowLong() throws IOException {
    String text =
        CLUSTER + "service api among node moves after 340 s startup 20 s journey j requires api";

    assertThat(flat(run("analyze", text, ""))).contains("down 6 min, until 'api' is rescheduled");
    assertThat(
            run("analyze", text, "--format json")
                .json()
                .at("/scenarios/0/singlePointsOfFailure/0/outage")
                .asDouble())
        .isEqualTo(360);
  }

  @Test
  void aSweepVariesAnyInputAndRanksThem() throws IOException {
    String text = "platform pg[2] failover 90 s mttf 30 d mttr 1 min journey pay requires pg";

    assertThat(
            flat(
                run(
                    "sweep",
                    text,
                    "--component pg --vary failover --values 30s,3min --plot outage")))
        .contains("30 s 30 s 3 min 3 min");
    assertThat(flat(run("sweep", text, "--plot outage")))
        .contains("The 'failover' of pg matters most");
    assertThat(run("sweep", text, "--component pg --vary failover --format svg").out())
        .contains("Minutes down a year");
    assertThat(run("sweep", text, "--component pg --vary load").err())
        .contains("'pg' has no 'load' to vary");
  }

  @Test
  void compareSeesAWeakenedLimit() throws IOException {
    String text =
        "platform pg[2] failover 90 s lag 1 s scenario s { expect recovers any 1 within 2 min%s expect cold-start within %s min }";
    Path weaker = Files.writeString(folder.resolve("weaker.trophic"), text.formatted("", 9));

    assertThat(
            flat(
                Invocation.trophic(
                    "compare",
                    Files.writeString(
                        folder.resolve("old.trophic"), text.formatted(" losing 5 s", 5)),
                    weaker)))
        .contains(
            "losing 5 s' is weakened to 'recovers any 1 within 2 min'",
            "is weakened to 'cold-start within 9 min'");
  }

  @Test
  void exportsKeepTheClausesOrSayWhatTheyLose() throws IOException {
    String text = Files.readString(Checkout.ROOT.resolve("tests/stored/models-2/recovery.trophic"));
    Path cloudMl =
        Files.writeString(folder.resolve("model.json"), run("export", text, "--to cloudml").out());

    assertThat(DeploymentPrinter.print(Trophic.WORKSPACE.read(cloudMl).deployment()))
        .isEqualTo(DeploymentPrinter.print(Models.read(text).deployment()));
    assertThat(run("export", text, "--to trio").err())
        .contains("the failover of 'db'", "the 'moves after' of 'cache'");
    assertThat(
            run(
                    "export",
                    "service a[2] capacity 1 load 1 plus 1 without b service b[2] capacity 1 load 1 plus 1 without a service c uses a",
                    "--to trio")
                .err())
        .contains("depends on itself through 'without'");
  }

  @Test
  void theEditorShowsTheClausesAndTheOutage() {
    String text =
        CLUSTER + "service api among node moves after 340 s startup 20 s journey j requires api";
    LiveModel model =
        new LiveModel(Trophic.WORKSPACE, Optional::empty, Observations.NONE, state -> {});
    model.analyse(model.edited(), text, Monitor.NONE);
    ParsedText parsed = ParsedText.of(Trophic.WORKSPACE, new SourceText("", text));

    assertThat(
            HoverText.of(
                    parsed.mentionAt(text.indexOf("api")).orElseThrow().symbol(),
                    parsed,
                    Captions.of(model.state(), ""))
                .plain())
        .contains(
            "Recovers: moves after 340 s, startup 20 s",
            "single point of failure for j · down 6 min, until 'api' is rescheduled");
  }

  @Test
  void theExampleAnswersAReview() {
    assertThat(flat(Invocation.trophic("check", PAYMENTS))).contains("4 of 4 expectations met");
    assertThat(flat(Invocation.trophic("what-if", PAYMENTS, "--fail", "w-a")))
        .doesNotContain("overloaded");
    assertThat(flat(Invocation.trophic("what-if", PAYMENTS, "--fail", "west")))
        .contains(
            "pay: down 90 s, until 'pg' has failed over; loses 5 s of data",
            "refund: down until 'west' returns; loses 15 min of data");
    assertThat(flat(Invocation.trophic("what-if", PAYMENTS, "--cold-start")))
        .contains("4 min 45 s: api", "pg[1] → pg → vault[1]");
  }
}
