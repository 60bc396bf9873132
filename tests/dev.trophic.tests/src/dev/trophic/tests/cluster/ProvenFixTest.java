package dev.trophic.tests.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.trophic.cli.Main;
import dev.trophic.tests.ForkedJvm;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.Patches;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a flawed manifest to a fix that a drill proves, on the real control plane. */
class ProvenFixTest {
  private static final String SCENARIO = "\nscenario zones { inject zone expect survives any 1 }\n";

  @TempDir private Path folder;
  private ControlPlane cluster;
  private NodeGroup group;
  private Path manifest;
  private Path model;

  @AfterEach
  void removeTheNodes() {
    if (group != null) {
      group.remove(cluster);
    }
  }

  @Test
  void aZoneTakesTheFlawedManifestDownAndNotTheMendedOne() throws Exception {
    start(new NodeGroup("proof").nodes("a1", "b1", "c1").deployment("web", 1, "100m", ""));
    assertThat(Invocation.trophic("import", manifest, ground(), "--update", model).status())
        .isZero();
    assertThat(Invocation.trophic("check", model).status()).isEqualTo(1);
    String nodes = nodes();

    Invocation outage = drill("--sequence", zoneOf("web"));
    assertThat(outage.status()).as(outage.toString()).isEqualTo(1);
    assertThat(outage.json().get("verdict").asText()).as(outage.toString()).isEqualTo("failed");
    assertThat(outage.json().findValue("reasons").toString())
        .contains("'survives any 1' does not hold", "web went down");
    assertThat(outage.json().get("disagreements")).isEmpty();
    assertRecovery();

    mend();
    cluster.kubectl("", "apply", "--filename=" + manifest);
    assertThat(Invocation.trophic("import", manifest, ground(), "--update", model).status())
        .isZero();
    Invocation check = Invocation.trophic("check", model);
    assertThat(check.status()).as(check.toString()).isZero();
    cluster.kubectl(
        "", "--namespace=proof", "rollout", "status", "deployment/web", "--timeout=120s");

    Invocation proof = drill();
    assertThat(proof.json().get("verdict").asText()).as(proof.toString()).isEqualTo("passed");
    assertThat(proof.json().findValuesAsText("victim"))
        .containsExactly("zone-a", "zone-b", "zone-c");
    assertThat(nodes()).isEqualTo(nodes);
    assertThat(ready("web")).isEqualTo("2/2");
  }

  /** The only pod is replaced 350 s after the loss of its node, and then has to get ready. */
  private void assertRecovery() throws IOException {
    String text = Files.readString(model);
    Files.writeString(
        model,
        text.replace(
            "inject zone expect survives any 1",
            "inject vm expect recovers any 1 within 350 s expect recovers any 1 within 9 min losing 1 s"));

    Invocation run = drill("--sequence", pods("web").get(0).at("/spec/nodeName").asText());

    assertThat(Invocation.texts(run.json().findValue("reasons")))
        .as(run.toString())
        .satisfiesExactly(
            late ->
                assertThat(late)
                    .startsWith("'recovers any 1 within 350 s' ")
                    .doesNotContain("holds"),
            timely ->
                assertThat(timely)
                    .startsWith("'recovers any 1 within 9 min' holds")
                    .contains("web is down for", "the rest measured"));
    assertThat(run.status()).isEqualTo(1);
    Files.writeString(model, text);
  }

  private void mend() throws IOException, InterruptedException {
    Patches.apply(
        Invocation.trophic("advise", model, "--patch", "--from", manifest, "--from", ground())
            .out(),
        folder);
  }

  @Test
  void assumedHostsStandForRealOnesAndAllIsPutBackAfterAKill() throws Exception {
    NodeGroup own =
        new NodeGroup("guess")
            .nodes("x1", "y1")
            .node("y2", 4, "unschedulable: true")
            .filler("x1", "100m");
    own.deployment(
        "web",
        2,
        "100m",
        "affinity: {" + NodeGroup.required("podAntiAffinity", "web", NodeGroup.ZONE) + "}");
    NodeGroup neighbour =
        new NodeGroup("neighbour").deployment("other", 1, "100m", "nodeName: guess-x1");
    own.ground
        .append(neighbour.ground)
        .append(neighbour.workloads.toString().replace("group: neighbour", "group: guess"));
    start(own);
    String nodes = nodes();
    String bystanders = bystanders();

    Invocation run = drill("--sequence", "node[4]", "--sequence", "web[2]");
    assertThat(run.status()).as(run.toString()).isZero();
    assertThat(run.json().findValues("down"))
        .map(JsonNode::toString)
        .containsExactly("[\"node[4]\"]", "[\"web[2]\"]");

    Path slow =
        Files.writeString(
            folder.resolve("slow.trophic"),
            Files.readString(model).replace("settle 500 ms", "settle 4 min"));
    Process driver =
        new ProcessBuilder(
                ForkedJvm.command(List.of(), Main.class, "drill", slow, "--sequence", "zone-a"))
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    try {
      cluster.await(
          "the fault",
          () -> !driver.isAlive() || pods("web").stream().filter(Kubelet::isReady).count() == 1);
    } finally {
      driver.destroyForcibly().waitFor();
    }
    assertThat(nodes()).as(Files.readString(folder.resolve("log"))).contains("trophic-drill/");
    Invocation recovery = Invocation.trophic("drill", slow, "--recover");
    assertThat(recovery.status()).as(recovery.toString()).isZero();
    cluster.await("both pods", () -> pods("web").stream().filter(Kubelet::isReady).count() == 2);

    cluster.kubectl("", "label", "node", "guess-y1", "trophic-drill-");
    Invocation refused = drill("--sequence", "zone-a");
    assertThat(refused.json().findValue("reasons").toString())
        .contains("pods on nodes without the label", "guess-y1");
    assertThat(nodes()).isEqualTo(nodes);
    assertThat(bystanders()).isEqualTo(bystanders).contains("filler-x1", "other-");
    cluster.kubectl(
        "", "delete", "deployments,replicasets,pods", "--all", "--namespace=neighbour", "--force");
  }

  private void start(NodeGroup given) throws IOException, GeneralSecurityException {
    cluster = ControlPlane.shared();
    group = given;
    NodeGroup.start(cluster, List.of(group));
    cluster.kubectl(
        "", "label", "nodes", "--selector=group=" + group.name, "trophic-drill=" + group.name);
    manifest = Files.writeString(folder.resolve("web.yaml"), group.workloads);
    Invocation imported = Invocation.trophic("import", manifest);
    String context = "\"--context=trophic-drill\"";
    model =
        Files.writeString(
            folder.resolve("web.trophic"),
            imported
                    .out()
                    .replace(
                        context,
                        context
                            + " \"--kubeconfig="
                            + cluster.kubeconfig()
                            + "\" \"--cache-dir=cache\"")
                    .replaceAll("(?m)^ +probe .*", "$0 within 1 min")
                    .replaceAll("(settle|poll) \\d+ s", "$1 500 ms")
                + SCENARIO);
    cluster.await(
        "ready pods",
        () -> pods("web").stream().filter(Kubelet::isReady).count() == group.replicas.get("web"));
  }

  private Path ground() throws IOException {
    return Files.writeString(folder.resolve("nodes.yaml"), group.ground);
  }

  private Invocation drill(String... options) {
    return Invocation.trophic(
        Stream.concat(Stream.of("drill", model, "--format", "json"), Stream.of(options)).toArray());
  }

  private List<JsonNode> pods(String app) {
    return cluster.list(group.path("/api/v1", "pods?labelSelector=app%3D" + app));
  }

  private String zoneOf(String app) {
    return group.nodes.get(pods(app).get(0).at("/spec/nodeName").asText());
  }

  private String ready(String app) throws IOException {
    return cluster.kubectl(
        "",
        "get",
        "--namespace=" + group.name,
        "deployment/" + app,
        "--output=jsonpath={.status.readyReplicas}/{.spec.replicas}");
  }

  /** With their taints and cordons. */
  private String nodes() {
    return cluster.list("/api/v1/nodes?labelSelector=group%3D" + group.name).stream()
        .map(node -> node.path("spec"))
        .toList()
        .toString();
  }

  /** A Pod without a controller, and one of another namespace. */
  private String bystanders() {
    return cluster.list("/api/v1/pods?fieldSelector=spec.nodeName%3Dguess-x1").stream()
        .map(pod -> pod.at("/metadata/name").asText())
        .filter(name -> !name.startsWith("web-"))
        .toList()
        .toString();
  }
}
