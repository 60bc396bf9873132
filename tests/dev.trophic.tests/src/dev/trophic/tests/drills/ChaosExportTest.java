package dev.trophic.tests.drills;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;

/** The experiments that go to Chaos Mesh and ChaosBlade. */
class ChaosExportTest {
  private static final String MODEL =
      """
      deployment "My $(shop)"
      zone a zone b vm node[2] in a, b
      external stripe
      service web[3] on node uses optional "y", optional stripe
      service "y" on node[1]
      drill d {
          control web { pods "app=${name},tier=1" in "shop" }
          assert works { probe http "http://web.shop/" tolerate 4 s fails before, during }
          assert quiet { probe alert "A" at "http://prometheus" }
      }
      """;

  @TempDir private Path folder;

  @Test
  void aWorkflowKeepsTheRulesOfTheWebhook() throws IOException {
    Invocation run = export("chaos-mesh");
    JsonNode workflow = parse(run.out());
    List<JsonNode> templates = workflow.at("/spec/templates").valueStream().toList();
    List<String> names = templates.stream().map(each -> each.get("name").asText()).toList();

    assertThat(workflow.at("/metadata/name").asText()).isEqualTo("my-shop-drill");
    assertThat(names)
        .doesNotHaveDuplicates()
        .allMatch(name -> name.matches("[a-z0-9-]{1,50}"))
        .contains(workflow.at("/spec/entry").asText());
    assertThat(
            workflow.findValues("children").stream()
                .flatMap(children -> Invocation.texts(children).stream()))
        .containsExactlyInAnyOrderElementsOf(names.subList(1, names.size()));
    assertThat(templates)
        .filteredOn(each -> each.has("podChaos"))
        .isNotEmpty()
        .allMatch(each -> each.has("deadline") && !each.get("podChaos").has("duration"));
    assertThat(workflow.findValues("failureThreshold"))
        .extracting(JsonNode::asInt)
        .containsOnly(1, 5);
    assertThat(run.out())
        .contains("app: \"y\"", "tier: \"1\"", "value: \"2\"", "statusCode: \"200-399\"");
    assertThat(run.err())
        .contains(
            "'quiet' is left out",
            "1 claim left out, for want of pods to fail for stripe",
            "app=NAME");
  }

  @Test
  void aLaterFaultWaitsAndAllEndTogether() throws IOException {
    JsonNode templates =
        parse(export("chaos-mesh", "--sequence", "web[1],b,web[2]", "--namespace", "other").out())
            .at("/spec/templates");

    assertThat(
            templates
                .valueStream()
                .filter(each -> each.has("podChaos"))
                .map(each -> each.get("deadline").asText() + " " + each.get("podChaos")))
        .containsExactly(
            """
            128s {"action":"pod-failure","mode":"fixed","value":"2","selector":{"namespaces":["shop"],"labelSelectors":{"app":"web","tier":"1"}}}""",
            """
            64s {"action":"pod-failure","mode":"all","selector":{"namespaces":["shop"],"nodeSelectors":{"topology.kubernetes.io/zone":"b"}}}""");
    assertThat(
            templates
                .valueStream()
                .filter(each -> each.get("name").asText().endsWith("-wait"))
                .map(each -> each.get("deadline").asText()))
        .containsExactly("64s");
  }

  @ParameterizedTest
  @CsvSource({
    "'', 0, create wait delete create wait create wait delete delete",
    "wait, 1, create wait delete"
  })
  void theScriptInjectsInTurnAndAlwaysRestores(String failing, int status, String calls)
      throws IOException, InterruptedException {
    Path script =
        Files.writeString(
            folder.resolve("run.sh"),
            export("chaosblade", "--sequence", "web", "--sequence", "web[1],y").out());
    Path kubectl =
        Files.writeString(
            folder.resolve("kubectl"),
            "#!/bin/sh\necho $1 >>calls\n[ $1 != create ] || { echo ---; cat; } >>all.yaml\n[ $1 != '"
                + failing
                + "' ]\n");
    assertThat(kubectl.toFile().setExecutable(true)).isTrue();
    ProcessBuilder shell =
        new ProcessBuilder(Checkout.program("sh").toString(), script.toString())
            .directory(folder.toFile());
    shell
        .environment()
        .putAll(Map.of("HOLD", "0", "PATH", folder + File.pathSeparator + System.getenv("PATH")));

    assertThat(shell.start().waitFor()).isEqualTo(status);
    assertThat(Files.readAllLines(folder.resolve("calls"))).containsExactly(calls.split(" "));
    assertThat(
            parse(Files.readString(folder.resolve("all.yaml")).split("---\n")[1])
                .at("/spec/experiments/0/matchers")
                .toString())
        .isEqualTo(
            """
            [{"name":"namespace","value":["shop"]},{"name":"labels","value":["app=web","tier=1"]}]""");
  }

  @Test
  void aNameThatIsNoLabelIsNeverASelector() throws IOException {
    Path model =
        Files.writeString(
            folder.resolve("m.trophic"), "service \"a,tier=web\"[2] service \"b c\"[2]");

    Invocation run = Invocation.trophic("export", model, "--to", "chaosblade");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("a 'pods' line");
  }

  private Invocation export(String format, Object... options) throws IOException {
    Path model = Files.writeString(folder.resolve("m.trophic"), MODEL);
    Invocation run =
        Invocation.trophic(
            Stream.concat(Stream.of("export", model, "--to", format), Stream.of(options))
                .toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }

  private static JsonNode parse(String yaml) {
    return new ObjectMapper().valueToTree(new Yaml().load(yaml));
  }
}
