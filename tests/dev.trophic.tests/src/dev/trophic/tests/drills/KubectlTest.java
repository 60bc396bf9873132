package dev.trophic.tests.drills;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The imported drill, with the real kubectl against a stand-in for the API on loopback. */
@Timeout(120)
class KubectlTest {
  private static final String WORKLOAD =
      """
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: %s}
    spec: {replicas: 2, template: {spec: {containers: [{name: a}]}}}
    """;
  private static final Map<String, String> DISCOVERY =
      Map.of(
          "/api", "{'kind': 'APIVersions', 'versions': []}",
          "/apis",
              "{'kind': 'APIGroupList', 'groups': [{'name': 'apps', 'versions': [{'groupVersion': 'apps/v1', 'version': 'v1'}]}]}",
          "/apis/apps/v1",
              """
    {'kind': 'APIResourceList', 'groupVersion': 'apps/v1', 'resources': [
      {'name': 'deployments', 'singularName': 'deployment', 'namespaced': true, 'kind': 'Deployment', 'verbs': ['get']},
      {'name': 'deployments/scale', 'namespaced': true, 'group': 'autoscaling', 'version': 'v1', 'kind': 'Scale'}]}""");

  @TempDir private Path folder;
  private final Map<String, Integer> replicas = new ConcurrentHashMap<>(Map.of("web", 2, "db", 5));
  private volatile boolean errs;
  private HttpServer api;
  private Path model;

  @BeforeEach
  void importTheCluster() throws IOException {
    api = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    api.createContext("/", this::answer);
    api.start();
    Checkout.program("kubectl");
    Files.writeString(
        folder.resolve("config"),
        """
    apiVersion: v1
    kind: Config
    clusters: [{name: local, cluster: {server: "http://127.0.0.1:%s"}}]
    contexts: [{name: trophic-drill, context: {cluster: local}}]
    """
            .formatted(api.getAddress().getPort()));
    Path manifest =
        Files.writeString(
            folder.resolve("app.yaml"), WORKLOAD.formatted("web") + WORKLOAD.formatted("db"));
    model =
        Files.writeString(
            folder.resolve("app.trophic"),
            Invocation.trophic("import", manifest)
                .out()
                .replaceAll(
                    "\"--context=[^\"]*\"", "$0 \"--kubeconfig=config\" \"--cache-dir=cache\"")
                .replaceAll("(settle|poll) \\d+ s", "$1 1 ms"));
  }

  @AfterEach
  void stop() {
    api.stop(0);
  }

  @Test
  void theRestoringScalesToWhatWasThereAndNotToWhatTheModelSays() {
    Invocation run = drill();

    assertThat(run.status()).as(run.toString()).isZero();
    assertThat(run.json().findValuesAsText("victim")).containsExactly("db");
    assertThat(replicas).containsEntry("db", 5);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anErrorOfTheApiIsNoOutage(boolean waits) throws IOException {
    errs = true;
    if (waits) {
      edit(
          "probe kubernetes \"probe\" \"of=deployment/${name}\" \"quorum=${quorum}\"",
          "probe run \"kubectl\" \"wait\" \"deployment/${name}\" \"--for=jsonpath={.status.readyReplicas}\" \"--timeout=0\"");
    }

    JsonNode result = drill().json();

    assertThat(result.get("verdict").asText()).isEqualTo("inconclusive");
    assertThat(result.findValue("reasons").toString())
        .contains(waits ? "could not ask the cluster" : "ran kubectl", "the store timed out");
    assertThat(result.get("disagreements")).isEmpty();
    assertThat(replicas).containsEntry("db", 5);
  }

  @Test
  void aComponentThatIsProbedAsOneOutlivesItsNeedAndNotItsOwnReplicas() throws IOException {
    edit("service web[2]", "service web[2] uses db");

    assertThat(drill().json().get("disagreements"))
        .singleElement()
        .satisfies(
            each -> {
              assertThat(each.get("message").asText()).endsWith("the model says it needs db");
              assertThat(each.get("proposal").asText()).contains("uses optional db");
            });
  }

  /** The stand-in has one pod ready. */
  @ParameterizedTest
  @ValueSource(strings = {"quorum majority", "capacity 10 load 15"})
  void aWorkloadIsProbedForAsManyPodsAsTheModelNowNeeds(String clauses) throws IOException {
    Files.writeString(
        model, Files.readString(model).replaceAll("(?m)^ +probe .*", "$0 within 1 min"));
    edit("service web[2]", "service web[2] " + clauses);
    edit("timeout 5 min", "timeout 2 s");

    Invocation run = drill();

    assertThat(run.status()).isNotZero();
    assertThat(run.out()).contains("the probe of web found fewer pods ready than the quorum");
  }

  @Test
  void aRecoveryIsTheModelsMoveAndAMeasuredStart() throws IOException {
    edit("service db[2]", "service db");
    edit(
        "service web[2]",
        "scenario s { inject db expect recovers any 1 within 9 min }\nservice web[2]");

    Invocation run = drill();

    assertThat(run.json().get("verdict").asText()).as(run.toString()).isEqualTo("passed");
    assertThat(run.json().findValue("reasons").toString())
        .contains("db is down for", "by the model's 'moves after', the rest measured");
    assertThat(replicas).containsEntry("db", 5);
  }

  private void edit(String old, String replacement) throws IOException {
    assertThat(model).content().contains(old);
    Files.writeString(model, Files.readString(model).replace(old, replacement));
  }

  private Invocation drill() {
    return Invocation.trophic("drill", model, "--sequence", "db", "--format", "json");
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    String name = path.replaceFirst(".*/deployments/(\\w+).*", "$1");
    int status = 200;
    String body = DISCOVERY.getOrDefault(path, "{}");
    if ("PATCH".equals(exchange.getRequestMethod())) {
      replicas.put(
          name,
          new ObjectMapper().readTree(exchange.getRequestBody()).at("/spec/replicas").asInt());
      body = "{'apiVersion': 'autoscaling/v1', 'kind': 'Scale'}";
    } else if (errs && "web".equals(name) && replicas.containsValue(0)) {
      status = 500;
      body =
          "{'apiVersion': 'v1', 'kind': 'Status', 'status': 'Failure', 'code': 500, 'reason': 'InternalError', 'message': 'the store timed out'}";
    } else if (replicas.containsKey(name)) {
      int count = replicas.getOrDefault(name, 0);
      body =
          "{'apiVersion': 'apps/v1', 'kind': 'Deployment', 'metadata': {'name': '%s', 'namespace': 'default'}, 'spec': {'replicas': %s}, 'status': {%s}}"
              .formatted(name, count, count == 0 ? "" : "'readyReplicas': 1");
    }
    try (exchange) {
      exchange.getResponseHeaders().add("Content-Type", "application/json");
      exchange.sendResponseHeaders(status, 0);
      exchange.getResponseBody().write(body.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }
  }
}
