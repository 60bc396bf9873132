package dev.trophic.tests.manifests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.results.Verdict;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Addresses that are built into programs, and starts that nothing times, earn no pass. */
class UnseenCallsTest {
  private static final String COMPLETE = "The model shows every call that is needed";
  private static final String SHOP =
      "services: {web: {image: w, ports: ['80:80']}, api: {image: a}, db: {image: postgres}}";

  private final ManifestFolder files;

  UnseenCallsTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  private String model(String manifests, String scenario) {
    return files.read(manifests, "--no-drill").out() + "\nscenario s { " + scenario + " }\n";
  }

  private static Verdict verdict(String model) {
    return Models.scenario(model).expectations().get(0).getVerdict();
  }

  private static Stream<String> questions(String model) {
    return Models.check(model).stream()
        .filter(each -> each.rule() == Rule.OPEN_QUESTION)
        .map(Finding::message);
  }

  private String updated(String model, String manifests) throws IOException {
    Path file = files.write("m.trophic", model);
    assertThat(
            Invocation.trophic("import", files.write("compose.yaml", manifests), "--update", file)
                .status())
        .isZero();
    return Files.readString(file);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      web: {environment: [DB_HOST=db]}, db: {image: mysql}, b: {image: redis} | 'b': nothing is seen to call it
      web: {ports: ['80:80']}, b: {expose: [1]}, c: {environment: [B_HOST=b]} | 'web' and 'b': it is given no address
      web: {environment: [DB_HOST=db], depends_on: [c]}, db: &s {image: mysql}, b: {environment: [DB_HOST=db]}, c: {image: redis} | 'web': it calls another without
      web: {environment: [DB_HOST=db, API_URL=]}, db: {image: mysql}, b: {environment: [DB_HOST=db]} | 'web': a variable for an address has no value
      web: {image: p, ports: ['1:1'], environment: [DB_HOST=db]}, b: {image: p, expose: [1], environment: [DB_HOST=db]}, db: {image: mysql} | 'web' and 'b': nothing is seen to call it
      web: {environment: [LOG_HOST=c]}, b: {expose: [1], environment: [LOG_HOST=c]}, c: {} | 'b': nothing is seen to call it
      web: {environment: [MAIL_HOST=b]}, b: {image: mailhog} | 'web': it may need more
      """)
  void aSignOfAnUnseenCallLeavesAVerdictUndecided(String services, String sign) {
    String model =
        model("services: {" + services + "}", "observe web inject b expect survives any 1");
    assertThat(questions(model)).singleElement().asString().contains(sign);
    assertThat(verdict(model)).isEqualTo(Verdict.UNDECIDED);
    assertThat(verdict(OpenQuestionsTest.answer(model, COMPLETE))).isEqualTo(Verdict.HOLDS);
  }

  @Test
  void filesThatGiveEveryAddressRaiseNoQuestion() {
    String model =
        model(
            "services: {web: {ports: ['80:80'], environment: [DB_HOST=db]}, worker: {environment: [DB_HOST=db]}, db: {image: mysql}}",
            "observe web inject worker expect survives any 1");
    assertThat(questions(model)).isEmpty();
    assertThat(verdict(model)).isEqualTo(Verdict.HOLDS);
  }

  @Test
  void whatIsCalledAndCallsNothingIsAskedAboutOnlyBesideAStore() {
    String system =
        "services: {web: {expose: [1], environment: [A_HOST=a, B_HOST=b]}, a: {}, b: {%s}}";
    String scenario = "observe a inject b expect survives any 1";
    assertThat(verdict(model(system.formatted(""), scenario))).isEqualTo(Verdict.HOLDS);
    assertThat(verdict(model(system.formatted("image: redis"), scenario)))
        .isEqualTo(Verdict.UNDECIDED);
  }

  @Test
  void aStoreCallsNoProgramAndReplicasOutliveAnyAnswer() {
    assertThat(verdict(model(SHOP, "observe db inject api expect survives any 1")))
        .isEqualTo(Verdict.HOLDS);
    assertThat(
            verdict(
                model(
                    SHOP.replace("image: a", "image: a, scale: 2"),
                    "observe web inject api expect survives any 1")))
        .isEqualTo(Verdict.HOLDS);
  }

  @Test
  void aPodWithoutServiceOrPortIsNotCalled() {
    String manifests =
        ManifestFolder.deployment("web", 1)
            + ManifestFolder.deployment("api", 1)
            + ManifestFolder.deployment("batch", 1)
                .replaceFirst("(?s)---\n\\{apiVersion: v1.*", "");
    assertThat(verdict(model(manifests, "observe web inject batch expect survives any 1")))
        .isEqualTo(Verdict.HOLDS);
    assertThat(verdict(model(manifests, "observe batch inject api expect survives any 1")))
        .isEqualTo(Verdict.UNDECIDED);
  }

  @Test
  void theAnswerLastsUntilAWorkloadIsAdded() throws IOException {
    String settled =
        OpenQuestionsTest.answer(
            model(SHOP, "observe web inject db expect survives any 1"), COMPLETE);
    assertThat(updated(settled, SHOP)).isEqualTo(settled);
    assertThat(questions(updated(settled, SHOP.replace("api:", "mq: {image: nats}, api:"))))
        .singleElement()
        .asString()
        .contains("('mq': nothing is seen to call it)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      '' | '' | UNDECIDED
      readinessProbe: {} | '' | UNDECIDED
      startupProbe: {} | initContainers: [{name: load}] | UNDECIDED
      startupProbe: {} | '' | HOLDS
      """)
  void onlyAStartThatIsBoundedEarnsAPassOnTime(String container, String pod, Verdict verdict) {
    String manifests = ManifestFolder.workload("Deployment", "web", 1, container, pod);
    assertThat(
            verdict(model(manifests, "observe web inject vm expect recovers any 1 within 10 min")))
        .isEqualTo(verdict);
    assertThat(questions(model(manifests, "observe web inject vm expect survives any 1")))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2 min,HOLDS", "10 min,FAILS"})
  void oneChoiceTimesAllStarts(String time, Verdict verdict) throws IOException {
    String manifests =
        ManifestFolder.deployment("web", 1, "db")
            + ManifestFolder.workload(
                "Deployment", "db", 1, "startupProbe: {}", "initContainers: [{name: load}]");
    String model = model(manifests, "observe web inject vm expect recovers any 1 within 10 min");
    String answered =
        OpenQuestionsTest.answer(model, "Allow " + time + " for each start of unknown length");
    assertThat(verdict(answered)).isEqualTo(verdict);
    assertThat(updated(answered, manifests)).isEqualTo(answered);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{test: [CMD, up]} | service web startup 90 s",
        "{start_period: 1m30s, interval: 2500ms, retries: 2} | service web startup 95 s",
        "{disable: true} | service web"
      })
  void aHealthCheckBoundsTheStart(String check, String declaration) {
    assertThat(
            ManifestFolder.wholeDeclarations(
                files.read("services: {web: {healthcheck: " + check + "}}")))
        .containsExactly(declaration);
  }
}
