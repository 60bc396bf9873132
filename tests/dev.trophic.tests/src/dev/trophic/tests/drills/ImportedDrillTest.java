package dev.trophic.tests.drills;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The drill that an import fills in. */
class ImportedDrillTest {
  @TempDir private Path folder;

  @Test
  void composeRunsACopyAndStopsItsContainers() throws IOException {
    List<String> steps =
        steps(
            """
            name: shop
            services:
              web: {image: web, scale: 2, depends_on: {migrate: {condition: service_completed_successfully}}}
              migrate: {image: migrate}
              db: {image: db, container_name: the-db, healthcheck: {test: "check hunter2", interval: 1m30s, retries: 1}}
            """,
            "web[2],db");

    assertThat(steps)
        .contains(
            "docker stop -t 0 shop-drill-trophic-web-2", "docker start shop-drill-trophic-db-1")
        .endsWith("docker compose --project-name shop-drill-trophic down --volumes")
        .anyMatch(step -> step.matches("sh -c .*Health.* sh shop-drill-trophic-db-1"))
        .noneMatch(step -> step.contains("the-db"));
    assertThat(Files.readString(model()))
        .contains("settle 3 min")
        .doesNotContain("hunter2", "control migrate");
  }

  @Test
  void kubernetesScalesInATestContextAndKnowsThePods() throws IOException {
    String manifest =
        """
        apiVersion: apps/v1
        kind: StatefulSet
        metadata: {name: db, namespace: data}
        spec: {replicas: 3, selector: {matchLabels: {app: db, tier: back}}, template: {spec: {containers: [{name: a}]}}}
        """;
    String scope = " namespace=data --context=trophic-drill";

    assertThat(steps(manifest, "db"))
        .containsExactly(
            "kubernetes probe of=statefulset/db quorum=1" + scope,
            "kubectl --context=trophic-drill --namespace=data get statefulset/db --output=jsonpath={.spec.replicas}",
            "kubernetes fail of=statefulset/db" + scope,
            "kubernetes restore of=statefulset/db replicas=${remembered}" + scope);
    assertThat(Files.readString(model())).contains("pods \"app=${name},tier=back\" in \"data\"");
    assertThat(Invocation.trophic("import", folder.resolve("system.yaml"), "--no-drill").out())
        .contains("service db")
        .doesNotContain("drill");
  }

  @Test
  void kubernetesTestsTheExpectationsByDefault() throws IOException {
    String imported =
        Invocation.trophic("import", Checkout.ROOT.resolve("examples/tutorial/library.yaml")).out();
    assertThat(planned(imported))
        .contains("[\"zone-a\"]", "[\"node[6]\"]", "[\"web[2]\"]", "[\"loans\"]");
    assertThat(
            planned(
                imported
                    + "scenario all-parts {} scenario zones { inject zone expect survives any 2 }"))
        .containsExactly(
            "[\"zone-a\",\"zone-b\"]", "[\"zone-a\",\"zone-c\"]", "[\"zone-b\",\"zone-c\"]");
    assertThat(
            planned(
                imported
                    + "scenario all-parts {} scenario zones { inject zone expect recovers any 3 within 1 h expect survives any 1 }"))
        .containsExactly(
            "[\"zone-a\"]", "[\"zone-b\"]", "[\"zone-c\"]", "[\"zone-a\",\"zone-b\",\"zone-c\"]");
  }

  private List<String> planned(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("a.trophic"), text);
    return Invocation.trophic("drill", file, "--dry-run", "--format", "json")
        .json()
        .findValues("sequence")
        .stream()
        .map(JsonNode::toString)
        .toList();
  }

  private Path model() {
    return folder.resolve("models/m.trophic");
  }

  private List<String> steps(String manifest, String sequence) throws IOException {
    Files.createDirectory(model().getParent());
    Invocation.trophic(
        "import", Files.writeString(folder.resolve("system.yaml"), manifest), "--output", model());
    return Invocation.trophic(
            "drill", model(), "--sequence", sequence, "--dry-run", "--format", "json")
        .json()
        .findValuesAsText("step")
        .stream()
        .map(step -> step.replaceAll("^run | within [^\"]*$|\"", ""))
        .toList();
  }
}
