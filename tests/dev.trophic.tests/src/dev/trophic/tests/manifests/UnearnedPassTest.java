package dev.trophic.tests.manifests;

import static dev.trophic.tests.manifests.ManifestFolder.workload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.model.results.Verdict;
import dev.trophic.tests.Models;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Manifests that look safe, and whose expectation must not pass. */
class UnearnedPassTest {
  private static final String SOON = "tolerations: [{operator: Exists, tolerationSeconds: 10}], ";
  private static final String SPREAD =
      "topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}%s}]";
  private static final String LASTING = SPREAD.formatted(", matchLabelKeys: [pod-template-hash]");

  private final ManifestFolder files;

  UnearnedPassTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  private Verdict verdict(String manifests, String clauses, String expectation) {
    String model =
        files
            .read(manifests)
            .out()
            .replaceFirst("(?m)^service web\\S*", "$0 startup 1 s " + clauses);
    return Models.scenario(
            model + "scenario s { observe web inject zone expect " + expectation + " }")
        .expectations()
        .get(0)
        .getVerdict();
  }

  @Test
  void aSpreadThatDoesNotLastStillKeepsAReplacementPending() {
    String limit = "recovers any 1 within 2 min";
    assertThat(verdict(workload("Deployment", "web", 3, "", SOON), "capacity 100 load 250", limit))
        .isEqualTo(Verdict.HOLDS);
    assertThat(
            verdict(
                workload("Deployment", "web", 3, "", SOON + SPREAD.formatted("")),
                "capacity 100 load 250",
                limit))
        .isEqualTo(Verdict.FAILS);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void kedaScalesDownToItsMinimum(int least) {
    String web = workload("Deployment", "web", 3, "", LASTING);
    assertThat(verdict(web, "", "survives any 1")).isEqualTo(Verdict.HOLDS);
    assertThat(
            verdict(
                web
                    + "---\n{apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: web}, spec: {scaleTargetRef: {name: web}, minReplicaCount: "
                    + least
                    + "}}",
                "",
                "survives any 1"))
        .isEqualTo(Verdict.FAILS);
  }

  @Test
  void stateOnAHostMayBeLost() {
    String web =
        workload(
            "Deployment",
            "web",
            1,
            "volumeMounts: [{name: d, mountPath: /d}]",
            SOON + "volumes: [{name: d, hostPath: {path: /d}}]");
    assertThat(verdict(web, "", "recovers any 1 within 2 min")).isEqualTo(Verdict.HOLDS);
    assertThat(verdict(web, "", "recovers any 1 within 2 min losing 1 s"))
        .isEqualTo(Verdict.UNDECIDED);
  }

  @Test
  void aHostOfSeveralNamespacesIsInDoubt() {
    String stores =
        Stream.of("prod", "test")
            .map(
                space ->
                    workload("Deployment", "db", 1, "", "")
                        .replace(
                            "metadata: {name: db}",
                            "metadata: {name: db, namespace: " + space + "}"))
            .collect(Collectors.joining());
    assertThat(
            verdict(
                workload(
                        "Deployment", "web", 2, "env: [{name: DB_ADDR, value: 'db:5432'}]", LASTING)
                    + stores,
                "",
                "survives any 1"))
        .isEqualTo(Verdict.UNDECIDED);
  }
}
