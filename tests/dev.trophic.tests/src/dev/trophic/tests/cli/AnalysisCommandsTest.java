package dev.trophic.tests.cli;

import static dev.trophic.tests.Invocation.scenario;
import static dev.trophic.tests.Invocation.texts;
import static dev.trophic.tests.Invocation.trophic;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code analyze}, {@code what-if} and {@code cuts}, as their users see them. */
class AnalysisCommandsTest {
  private static final Path SENSAPP = Checkout.example("sensapp/replicated-db.trophic");
  private static final Path SHOP = Checkout.example("shop/flawed.trophic");

  @TempDir Path folder;

  @Test
  void theTextHasTheVerdictFirst() {
    assertThat(trophic("analyze", SENSAPP, "--scenario", "infra", "--top", 2).out())
        .isEqualTo(
            """
            Scenario infra: robustness 0.3200 (exact)
              5 observed, 5 injected

            Single points of failure (among all components, injected or not)
              - JRE2, SC2 and VM2 each take down Admin, Dispatcher, Notifier, Registry and Storage
              - LB and Storage each take down Admin, Dispatcher, Registry and Storage
              - Notifier, Registry, JRE1, SC1 and VM1 each take down something observed
              - Admin and Dispatcher each take down only themselves

            Sensitivity (the observed weight lost when it is injected; the worst 2 of 5)
              component  sensitivity  blast radius
              VM2              3.700             5  ████████████████████
              VM1              0.900             1  █████

            Worst sequences
              threat  probability  robustness  sequence
              0.2000       0.2000      0.0000  VM2
              0.0420       0.0500      0.1600  VM1, VM2

            Survival (the share of the observed weight that is up)
              failures       0      1      2      3     4     5
              up        100.0%  76.0%  54.0%  26.0%  4.0%  0.0%
            """);
  }

  @Test
  void theJsonHasTheDocumentedKeys() {
    JsonNode result = scenario("analyze", SENSAPP, "--top", 1);
    assertThat(result.get("name").asText()).isEqualTo("infra");
    assertThat(result.get("interval").valueStream().map(JsonNode::asDouble))
        .hasSize(2)
        .containsOnly(result.get("robustness").asDouble());
    assertThat(result.get("sensitivity").findValuesAsText("component"))
        .containsExactly("VM2", "VM1", "VM3", "VM4", "VM5");
    assertThat(result.at("/sensitivity/0").fieldNames())
        .toIterable()
        .containsExactly("component", "sensitivity", "blastRadius");
    assertThat(result.get("threats").size()).isOne();
    assertThat(result.at("/threats/0").fieldNames())
        .toIterable()
        .containsExactly("sequence", "probability", "logProbability", "robustness", "threat");
  }

  @ParameterizedTest
  @CsvSource({"0.1, 0.1172", "1, 0.1778", "2, 0.1978", "10, 0.2241", "100, 0.2323"})
  void mttfWeighsTheSequences(String years, double robustness) throws IOException {
    String text =
        Files.readString(Checkout.example("sensapp/isolated.trophic"))
            .replace("vm VM2", "vm VM2 mttf " + years + " y");
    assertThat(scenario("analyze", write(text)).get("robustness").asDouble())
        .isCloseTo(robustness, within(5e-5));
  }

  @Test
  void aSampleSaysHowItWasDrawnAndCanBeTraced() throws IOException {
    Path trace = folder.resolve("trace.csv");
    JsonNode result =
        scenario("analyze", SENSAPP, "--scenario", "infra", "-r", 1, "--seed", 5, "-t", trace);
    assertThat(List.of("method", "runs", "seed"))
        .map(key -> result.get(key).asText())
        .containsExactly("sampled", "1", "5");
    List<String> rows = Files.readAllLines(trace);
    assertThat(rows.get(0)).isEqualTo("scenario,run,step,component,loss,up");
    double area = rows.stream().skip(1).mapToInt(row -> Integer.parseInt(row.split(",")[5])).sum();
    assertThat(area / 25).isCloseTo(result.get("robustness").asDouble(), within(1e-12));
    assertThat(result.get("sensitivity").findValues("sensitivity"))
        .filteredOn(JsonNode::isNull)
        .hasSize(6 - rows.size());
  }

  @Test
  void aSequenceThatStopsEarlyGetsAWarning() {
    Invocation run = trophic("analyze", SENSAPP, "--scenario", "infra", "--sequence", "VM1");
    assertThat(run.out()).startsWith("Scenario infra: robustness 0.8000 (of the given sequence)");
    assertThat(run.err()).contains("the sequence could go on");
  }

  @Test
  void aFailedExpectationBlocksNoAnalysis() {
    assertThat(scenario("analyze", SHOP).get("expectations").findValuesAsText("verdict"))
        .containsOnly("fails");
  }

  @Test
  void aNameStaysTextInASpreadsheet() throws IOException {
    Path model = write("external \"=1+2\" service \"a,b\" uses \"=1+2\"");
    assertThat(trophic("analyze", model, "--inject", "service", "--format", "csv").out().lines())
        .containsExactly(
            "scenario,method,robustness,lower,upper,component,injected,sensitivity,blastRadius",
            "custom,exact,0.0,0.0,0.0,\"a,b\",true,1.0,1",
            "custom,exact,0.0,0.0,0.0,'=1+2,false,,1");
  }

  @Test
  void colourIsForTheTerminalAlone() throws IOException {
    Path report = folder.resolve("report.txt");
    String coloured = Invocation.run(true, "analyze", SHOP).out();
    Invocation.run(true, "analyze", SHOP, "--output", report);
    assertThat(coloured).contains("\u001b[31mfails");
    assertThat(coloured.replaceAll("\u001b\\[\\d+m", "")).isEqualTo(Files.readString(report));
  }

  @Test
  void whatIfFollowsEachChainOfCauses() {
    assertThat(trophic("what-if", SHOP, "--fail", "eu-a").out())
        .startsWith("12 down, 0 degraded\n  Scenario outage loses 1 of 2 observed: purchase\n")
        .contains("purchase     ← checkout ← checkout[2] ← payment ← payment[2] ← node[4] ← eu-a");
  }

  @Test
  void whatIfTellsDownFromDegraded() {
    JsonNode result =
        trophic(
                "what-if",
                SHOP,
                "--fail",
                "email, store[1]",
                "--fail",
                "frontend[2]",
                "--format",
                "json")
            .json();
    assertThat(texts(result.get("down"))).containsExactly("email", "frontend[2]", "store[1]");
    assertThat(texts(result.get("degraded")))
        .containsExactly("checkout[1]", "checkout[2]", "checkout", "purchase");
  }

  @Test
  void cutsSayWhetherTheyAreComplete() {
    JsonNode all = scenario("cuts", SENSAPP);
    assertThat(all.at("/cuts/Admin"))
        .hasToString("[[\"VM1\"],[\"VM2\"],[\"VM3\",\"VM4\",\"VM5\"]]");
    assertThat(all.get("complete").asBoolean()).isTrue();
    assertThat(scenario("cuts", SENSAPP, "--max-size", 2).get("complete").asBoolean()).isFalse();
    assertThat(trophic("cuts", SENSAPP, "--max-size", 2).out())
        .contains("all up to size 2; larger ones may exist", "size 1  {VM1} {VM2}");
  }

  @Test
  void aChainOfAHundredThousandComponentsWorks() throws IOException {
    int length = 100_000;
    Path model =
        write(
            "component c0\n"
                + IntStream.range(1, length)
                    .mapToObj(i -> "component c" + i + " on c" + (i - 1) + "\n")
                    .collect(Collectors.joining()));
    JsonNode result = scenario("analyze", model, "--runs", 20);
    assertThat(result.at("/singlePointsOfFailure/0/blastRadius").asInt()).isEqualTo(length);
    assertThat(trophic("what-if", model, "--fail", "c0").out())
        .startsWith("100,000 down")
        .endsWith("← … ← c0\n");
    assertThat(scenario("cuts", model, "--observe", "c99999").at("/cuts/c99999").size())
        .isEqualTo(length);
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("model.trophic"), text);
  }
}
