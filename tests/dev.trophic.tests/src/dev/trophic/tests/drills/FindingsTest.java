package dev.trophic.tests.drills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a drill learns from its traces: the indicators, and what the model has wrong. */
class FindingsTest {
  private static final String ZONES =
      "vm a mttf 1 y vm b mttf 3 y vm c mttf 2 y scenario s { observe service, journey inject vm }\n";

  @TempDir private Path folder;

  @Test
  void theTracesAloneGiveTheIndicatorsThatTheEngineFindsFromTheFormulas() throws IOException {
    String truth =
        ZONES
            + "service db[3] on a, b, c quorum majority weight 2 service cache on b service web on any a, c uses db, optional cache\n"
            + "journey buy weight 3 requires web or cache";
    String withoutFormulas =
        ZONES
            + "component db[3] quorum majority weight 2 tags service component cache tags service component web tags service\n"
            + "journey buy weight 3 requires web or cache";
    JsonNode exact =
        Invocation.scenario("analyze", Files.writeString(folder.resolve("truth.trophic"), truth));

    JsonNode measured = drill(truth, withoutFormulas, "--all").get("indicators").get("measured");

    assertThat(measured.get("coverage").asDouble()).isCloseTo(1, within(1e-12));
    assertSameIndicators(measured, exact);
  }

  static void assertSameIndicators(JsonNode measured, JsonNode expected) {
    assertThat(measured.get("robustness").asDouble())
        .isCloseTo(expected.get("robustness").asDouble(), within(1e-12));
    assertThat(figures(measured, "sensitivity", "component", "sensitivity"))
        .isNotEmpty()
        .isEqualTo(figures(expected, "sensitivity", "component", "sensitivity"));
    assertThat(figures(measured, "threats", "sequence", "threat"))
        .isNotEmpty()
        .isEqualTo(figures(expected, "threats", "sequence", "threat"));
  }

  private static Map<String, Long> figures(
      JsonNode indicators, String list, String key, String value) {
    return indicators
        .get(list)
        .valueStream()
        .collect(
            Collectors.toMap(
                each -> each.get(key).toString(),
                each -> Math.round(1e10 * each.get(value).asDouble())));
  }

  @Test
  void randomSequencesWeighEquallyAndFollowTheirSeed() throws IOException {
    String model = ZONES + "service web on any a, b";
    JsonNode result = drill(model, model, "--random", "8", "--seed", "5");
    List<JsonNode> sequences =
        result.get("experiments").valueStream().map(each -> each.get("sequence")).toList();
    double mean =
        sequences.stream()
            .mapToDouble(
                each ->
                    Invocation.scenario(
                            "analyze",
                            folder.resolve("model.trophic"),
                            "--sequence",
                            String.join(",", Invocation.texts(each)))
                        .get("robustness")
                        .asDouble())
            .average()
            .orElseThrow();

    assertThat(Set.copyOf(sequences)).hasSizeBetween(2, 7);
    assertThat(result.get("indicators").get("measured").get("robustness").asDouble())
        .isCloseTo(mean, within(1e-12));
    assertThat(
            drill(model, model, "--random", "8", "--seed", "5", "--dry-run").findValues("sequence"))
        .isEqualTo(sequences);
  }

  @Test
  void theWorstThreatsAreThoseOfTheAnalysis() throws IOException {
    String model = ZONES + "service web on a service db on b";

    assertThat(drill(model, model, "--threats", "2").get("experiments").findValues("sequence"))
        .isEqualTo(
            Invocation.scenario("analyze", folder.resolve("model.trophic"), "--top", "2")
                .get("threats")
                .findValues("sequence"));
  }

  @Test
  void theClaimsAreEachRedundancyAndEachOptionalLink() throws IOException {
    String model =
        """
        zone z[2] vm n[2] in z
        external mail external pay external backup external sure
        platform store[3] on n quorum majority
        service web[2] on n uses optional mail, pay, backup, sure requires pay or backup
        """;

    assertThat(
            drill(model, model, "--dry-run")
                .get("experiments")
                .valueStream()
                .map(each -> String.join("+", Invocation.texts(each.get("sequence")))))
        .containsExactlyInAnyOrder(
            "store[1]",
            "store[2]",
            "store[3]",
            "web[1]",
            "web[2]",
            "pay",
            "backup",
            "mail",
            "n[1]",
            "n[2]",
            "z[1]",
            "z[2]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          uses db                       | ''                            | db       | hidden-dependency     | uses db
          uses db                       | uses optional db              | db       | hidden-dependency     | uses db
          uses store                    | ''                            | store    | hidden-dependency     | uses store
          uses db, mail requires db     | uses db, mail requires db or mail | db   | hidden-dependency     | uses db, mail requires (db or mail) and db
          requires db or mail           | ''                            | db,mail;mail,db | hidden-dependency | requires db or mail
          uses optional mail            | uses mail                     | mail     | unmodelled-resilience | uses optional mail
          requires db                   | requires db and mail          | mail     | unmodelled-resilience | requires db
          """)
  void aMistakeIsNamedAndItsCorrectionAgrees(
      String real, String believed, String sequences, String type, String corrected)
      throws IOException {
    String model =
        "external db external mail external store[2] service web %s\nservice front uses web";
    Object[] options =
        Stream.of(sequences.split(";")).flatMap(each -> Stream.of("--sequence", each)).toArray();

    JsonNode found =
        drill(model.formatted(real), model.formatted(believed), options).get("disagreements");

    assertThat(found).hasSize(1);
    assertThat(found.get(0).get("type").asText()).isEqualTo(type);
    assertThat(found.get(0).get("proposal").asText()).isEqualTo("service web " + corrected);
    assertThat(
            drill(model.formatted(real), model.formatted(corrected), "--show", "last")
                .get("disagreements"))
        .isEmpty();
  }

  @Test
  void twoHiddenDependenciesAreToldApart() throws IOException {
    String model = "external db external mail external idle service web";

    assertThat(
            drill(model + " uses db, mail", model, "--sequence", "idle,db", "--sequence", "mail")
                .findValuesAsText("proposal"))
        .containsExactlyInAnyOrder("service web uses db", "service web uses mail");
  }

  @Test
  void aLossThatNoDependencyExplainsHasNoProposal() throws IOException {
    JsonNode found =
        drill(
                "vm a vm b service web[2] on a, b",
                "vm a vm b service web[2] on b",
                "--sequence",
                "a")
            .get("disagreements");

    assertThat(found)
        .singleElement()
        .satisfies(
            each -> {
              assertThat(each.get("message").asText())
                  .startsWith("web[1] went down after the loss of a");
              assertThat(each.get("proposal").isNull()).isTrue();
            });
  }

  @Test
  void runsThatTheModelTakesForOneSequenceWeighAsOne() throws IOException {
    String model = "external a external b external c service web %s scenario s { inject external }";

    JsonNode indicators =
        drill(model.formatted("requires a or b"), model.formatted("uses a"), "--all")
            .get("indicators");

    assertThat(indicators.at("/predicted/robustness").asDouble())
        .isCloseTo(indicators.get("modelRobustness").asDouble(), within(1e-12));
    assertThat(indicators.at("/predicted/coverage").asDouble()).isCloseTo(1, within(1e-12));
  }

  @Test
  void aUseThatOneReplicaNeedsIsNotMadeOptional() throws IOException {
    JsonNode found =
        drill(
                "vm a vm b service web[2] on a, b",
                "external a external b component web[2] uses a",
                "--sequence",
                "a")
            .get("disagreements");

    assertThat(found)
        .singleElement()
        .matches(
            each ->
                each.get("message").asText().startsWith("web[2] stayed up")
                    && each.get("proposal").isNull());
  }

  @Test
  void aPipelineCanFailOnADisagreement() throws IOException {
    try (StandIn system = new StandIn(folder, "external db service web uses db")) {
      assertThat(system.drill("external db service web", "", "--sequence", "db").status()).isZero();
      assertThat(
              system
                  .drill(
                      "external db service web", "", "--sequence", "db", "--fail-on-disagreement")
                  .status())
          .isOne();
    }
  }

  private JsonNode drill(String truth, String model, Object... options) throws IOException {
    try (StandIn system = new StandIn(folder, truth)) {
      Invocation run =
          system.drill(
              model,
              "",
              Stream.concat(Stream.of(options), Stream.of("--format", "json")).toArray());
      assertThat(run.status()).as(run.toString()).isZero();
      return run.json();
    }
  }
}
