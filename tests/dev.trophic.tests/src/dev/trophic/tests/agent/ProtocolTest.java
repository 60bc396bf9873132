package dev.trophic.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.trophic.agent.faults.Fault;
import dev.trophic.agent.protocol.Message;
import dev.trophic.agent.protocol.RejectedException;
import dev.trophic.agent.protocol.RequestKind;
import dev.trophic.tests.TextMutator;
import dev.trophic.tests.agent.specimens.MethodInvoker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A damaged request is met or explained, and the application is none the worse. */
class ProtocolTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final List<String> REQUESTS =
      List.of(
          """
          {"verb": "CREATE", "uid": "a", "fault": {"target": "jvm", "action": "return", "flags":
            {"classname": "%s.Shop", "methodname": "price", "value": "0", "effect-count": "5"}}}
          """,
          """
          {"verb": "DETECT", "uid": "b", "plan": {"version": 1, "component": "shop", "throw": false,
            "packages": ["absent"], "detectors": [{"property": "language", "element": "Basket.codes",
            "class": "%s.Basket", "field": "codes", "many": true, "argument": "[A-Z]+"}]}}
          """,
          "{\"verb\": \"DESTROY\", \"uid\": \"a\"}");

  private final Set<Boolean> accepted = new HashSet<>();

  @Test
  void aRunningAgentAnswersEveryRequest() throws IOException {
    try (AgentJvm jvm = AgentJvm.specimen()) {
      assertThat(jvm.ask("Shop price")).isEqualTo("10");
      jvm.agent("prepare");
      for (String request : REQUESTS) {
        new TextMutator(request.formatted(MethodInvoker.class.getPackageName()))
            .forEach(150, damaged -> send(damaged, jvm));
      }
      assertThat(accepted).contains(true, false);
      assertThat(jvm.agent("status").findValuesAsText("Status")).containsOnly("Destroyed");
      assertThat(jvm.ask("Shop price")).isEqualTo("10");
      assertThat(jvm.errors()).isEmpty();
    }
  }

  /** Undoes what is met, so that the next request is no duplicate. */
  private void send(String request, AgentJvm jvm) throws IOException {
    JsonNode reply = JSON.readTree(jvm.exchange(request));
    accepted.add(reply.get("success").asBoolean());
    if (reply.path("result").isTextual()) {
      Message destroy = RequestKind.DESTROY.request().with("uid", reply.get("result").asText());
      assertThat(jvm.exchange(destroy.toString())).contains("\"success\":true");
    } else if (!reply.has("result")) {
      assertThat(reply.get("code").asInt()).as(reply.toString()).isNotEqualTo(500);
      assertThat(reply.get("error").asText()).isNotBlank().doesNotContain("java.");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "servlet delay --time=30 --offset 5 --requestpath /a --querystring-regex-pattern a=[0-9]+",
        "http tce --exception a.B --uri http://127.0.0.1/a --effect-percent 50 --timeout 9",
        "jvm return --after --classname a.B --methodname c --value 1 --effect-count 2",
        "jvm oom --area HEAP --mem-percent 20"
      })
  void theWordsOfAFaultAreReadOrExplained(String words) {
    new TextMutator(words)
        .forEach(
            300,
            damaged -> {
              try {
                Fault fault = Fault.parse(List.of(damaged.split(" ")), Path.of(""));
                assertThat(Fault.of(fault.toMessage())).hasToString(fault.toString());
                accepted.add(true);
              } catch (RejectedException rejection) {
                assertThat(rejection.getMessage()).isNotBlank().doesNotContain("java.");
                accepted.add(false);
              }
            });
    assertThat(accepted).contains(true, false);
  }
}
