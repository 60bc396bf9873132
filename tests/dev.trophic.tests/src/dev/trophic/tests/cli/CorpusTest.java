package dev.trophic.tests.cli;

import static dev.trophic.tests.Invocation.scenario;
import static dev.trophic.tests.Invocation.texts;
import static dev.trophic.tests.Invocation.trophic;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The published Trio topologies, against values that were found by brute force. */
class CorpusTest {
  private static final Map<String, String> EXAMPLES =
      Map.of(
          "sensapp_topo1.trio", "reference",
          "sensapp_topo2.trio", "outsourced-db",
          "sensapp_topo3.trio", "isolated",
          "sensapp_topo4.trio", "replicated-db");

  @TempDir Path folder;

  @Test
  void everyExpectedRowMatches() throws IOException {
    for (JsonNode row : rows()) {
      assertMatches(row, Checkout.corpus("trio/" + row.get("file").asText()));
    }
  }

  @Test
  void importingChangesNoFigure() throws IOException {
    Path imported = folder.resolve("imported.trophic");
    for (JsonNode row : rows()) {
      assertThat(
              trophic(
                      "import",
                      Checkout.corpus("trio/" + row.get("file").asText()),
                      "--output",
                      imported)
                  .status())
          .isZero();
      assertMatches(row, imported);
    }
  }

  @Test
  void theExamplesAreTheFourTopologies() throws IOException {
    List<JsonNode> rows =
        rows().stream()
            .filter(
                row ->
                    EXAMPLES.containsKey(row.get("file").asText())
                        && "service".equals(row.get("observe").asText()))
            .toList();
    assertThat(rows).hasSize(8);
    for (JsonNode row : rows) {
      Path example =
          Checkout.example("sensapp/" + EXAMPLES.get(row.get("file").asText()) + ".trophic");
      assertClose(
          scenario("analyze", example, "--scenario", row.get("inject").asText()).get("robustness"),
          row.get("robustness"));
    }
  }

  @Test
  void theWorkedSequenceHolds() {
    JsonNode result =
        scenario(
            "analyze",
            Checkout.corpus("trio/sensapp_topo4.trio"),
            "-o",
            "service",
            "-c",
            "infra",
            "--sequence",
            "VM1,VM3,VM4,VM2");
    assertThat(result.get("robustness").asDouble()).isCloseTo(0.48, within(1e-12));
    assertThat(result.at("/threats/0/probability").asDouble()).isCloseTo(1.0 / 120, within(1e-12));
  }

  @Test
  void aSampleOfOpenStackWithItsCyclesAgreesWithTheExactValue() {
    Path file = Checkout.corpus("trio/openstack.trio");
    double exact = scenario("analyze", file).get("robustness").asDouble();
    assertThat(scenario("analyze", file, "-r", 100_000).get("robustness").asDouble())
        .isCloseTo(exact, within(0.001));
  }

  @ParameterizedTest
  @CsvSource({
    "unknown_component, 13:33, DBBBBB",
    "unknown_component_on_tags, 17:23, DBBBBBB",
    "unknown_keyword, 8:1, unknownKeyword"
  })
  void invalidFilesAreRefusedWithTheirLine(String name, String place, String culprit) {
    Path file = Checkout.corpus("trio/invalid/" + name + ".trio");
    Invocation run = trophic("analyze", file);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err())
        .startsWith(file + ":" + place + ": error: ")
        .contains(culprit)
        .hasLineCount(1);
  }

  @Test
  void robustnessAloneMissesTheBoutiquesFlaw() throws IOException {
    String flawed = Files.readString(Checkout.corpus("trio/boutique_three_zones.trio"));
    assertBoutique(flawed, "0.2796").contains("zoneA");
    assertBoutique(flawed.replace("payment2 requires nodeA2", "payment2 requires nodeC2"), "0.2796")
        .doesNotContain("zoneA");
    assertBoutique(
            flawed.replace("components:", "components: i1 i2 i3\n") + "\n'node' on i1, i2, i3",
            "0.3139")
        .contains("zoneA");
  }

  /** Goes on to assert about the single points of failure in the report. */
  private AbstractStringAssert<?> assertBoutique(String text, String robustness)
      throws IOException {
    String report =
        trophic(
                "analyze",
                Files.writeString(folder.resolve("b.trio"), text),
                "--observe",
                "journey",
                "--inject",
                "node")
            .out();
    assertThat(report).startsWith("Scenario custom: robustness " + robustness + " (exact)");
    return assertThat(
        report.substring(report.indexOf("Single points"), report.indexOf("Sensitivity")));
  }

  private static List<JsonNode> rows() throws IOException {
    List<JsonNode> rows =
        new ObjectMapper()
            .readerFor(JsonNode.class)
            .<JsonNode>readValues(Checkout.corpus("trio/expected.jsonl").toFile())
            .readAll();
    assertThat(rows).isNotEmpty();
    return rows;
  }

  private static void assertMatches(JsonNode row, Path file) {
    JsonNode result =
        scenario(
            "analyze",
            file,
            "--observe",
            row.get("observe").asText(),
            "--inject",
            row.get("inject").asText());
    assertThat(result.get("method").asText()).isEqualTo("exact");
    assertClose(result.get("robustness"), row.get("robustness"));
    assertThat(result.get("sensitivity").size()).isEqualTo(row.get("sensitivity").size());
    for (JsonNode each : result.get("sensitivity")) {
      assertClose(
          each.get("sensitivity"), row.get("sensitivity").get(each.get("component").asText()));
    }
    for (int i = 0; i < row.path("threats").size(); i++) {
      JsonNode expected = row.get("threats").get(i);
      JsonNode actual = result.get("threats").get(i);
      assertThat(texts(actual.get("sequence")))
          .as(row.toString())
          .isEqualTo(texts(expected.get("sequence")));
      Stream.of("probability", "robustness", "threat")
          .forEach(key -> assertClose(actual.get(key), expected.get(key)));
    }
  }

  private static void assertClose(JsonNode actual, JsonNode expected) {
    assertThat(actual.isNumber()).isTrue();
    assertThat(actual.asDouble()).isCloseTo(expected.asDouble(), within(1e-9));
  }
}
