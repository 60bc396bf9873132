package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static dev.trophic.tests.manifests.ManifestFolder.declarations;
import static dev.trophic.tests.manifests.ManifestFolder.deployment;
import static dev.trophic.tests.manifests.ManifestFolder.edges;
import static dev.trophic.tests.manifests.ManifestFolder.imported;
import static dev.trophic.tests.manifests.ManifestFolder.workload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.model.diagnostics.Severity;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.Models;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kubernetes objects become workloads, places and dependencies. */
class KubernetesTest {
  private static final String APART =
      "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "
          + "[{topologyKey: %s, labelSelector: {matchLabels: {app: %s}}}]}}";

  private final ManifestFolder files;

  KubernetesTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  @Test
  void onlyRulesThatLastAreWritten() {
    String spread =
        "topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, "
            + "labelSelector: {matchExpressions: [{key: app, operator: In, values: [api]}]}}]";
    Invocation run =
        files.read(
            deployment("web", 3)
                + workload(
                    "StatefulSet", "db", 2, "", APART.formatted("kubernetes.io/hostname", "db"))
                + workload("Deployment", "api", 2, "", spread)
                + workload(
                    "Deployment", "shy", 2, "", APART.formatted("kubernetes.io/hostname", "other"))
                + workload("DaemonSet", "agent", 1, "", ""),
            "--zones",
            2,
            "--nodes",
            6);
    assertThat(declarations(run))
        .containsExactly(
            "zone zone-a",
            "zone zone-b",
            "vm node[6] in zone-a, zone-b",
            "service web[3] among node",
            "service db[2] among node apart by vm stateful",
            "service api[2] among node",
            "service shy[2] among node",
            "service agent[6] on node");
    assertThat(run.out())
        .contains("no move is counted on")
        .containsPattern(
            "a rolling update can undo its spread by zone\n(// > question .*\n)*service api");
  }

  @Test
  void theDefaultClusterFitsWhatMustRunApart() {
    String yaml =
        workload("StatefulSet", "db", 5, "", APART.formatted("kubernetes.io/hostname", "db"));
    assertThat(files.read(yaml).out()).contains("vm node[15]", "service db[5]");
    Invocation tight = files.read(yaml, "--nodes", 2);
    assertThat(Models.check(tight.out())).anyMatch(each -> each.message().contains("find no host"));
    assertThat(Models.check(files.read(deployment("web", 1)).out()))
        .noneMatch(each -> each.severity() == Severity.WARNING);
    files.refused(yaml, "--zones takes a number from 1 to 2", "--nodes", 2, "--zones", 3);
  }

  @Test
  void anAutoscalerGivesItsMinimum() {
    String scaler =
        """
        apiVersion: autoscaling/v2
        kind: HorizontalPodAutoscaler
        spec: {minReplicas: 4, scaleTargetRef: {kind: Deployment, name: web}}
        """;
    Invocation run = files.read(scaler + deployment("web", 1), "--nodes", 2);
    assertThat(run.out()).contains("service web[4] among node");
    String capped = scaler.replace("minReplicas: 4", "minReplicas: 2, maxReplicas: 2");
    assertThat(files.read(capped + deployment("web", 5)).out()).contains("service web[2] ");
  }

  @Test
  void aSelectedZoneIsAssumedAndHoldsAllReplicas() {
    String pod =
        "nodeSelector: {topology.kubernetes.io/zone: east-1}, "
            + APART.formatted("kubernetes.io/hostname", "till");
    assertThat(declarations(files.read(workload("Deployment", "till", 3, "", pod))))
        .contains(
            "vm node[9] in east-1, zone-a, zone-b",
            "service till[3] among node[1], node[4], node[7] apart by vm");
  }

  @Test
  void podsAndNodesGiveTheRealPlacement() {
    Invocation run = imported(files.write("all.json", ManifestFolder.cluster()));
    assertThat(declarations(run))
        .containsExactly(
            "zone eu-a",
            "zone eu-b",
            "zone eu-idle",
            "vm n-a in eu-a",
            "vm n-b in eu-b",
            "vm n-idle in eu-idle",
            "service web[2] on n-a, n-b uses db",
            "service db[2] on n-a, n-b");
    assertThat(files.read(ManifestFolder.cluster(), "--ignore-pods").out())
        .contains("service db[2] among n-a, n-b, n-idle");
    String podsAlone = ManifestFolder.cluster().replace("\"Deployment\"", "\"Other\"");
    assertThat(imported(files.write("pods.json", podsAlone)).out()).isEqualTo(run.out());
  }

  @Test
  void nodesWithoutPodsTakeWhatSuitsThem() {
    String nodes =
        """
        apiVersion: v1
        kind: NodeList
        items:
          - {metadata: {name: boss}, spec: {taints: [{key: control, effect: NoSchedule}]}}
          - {metadata: {name: slow}}
          - {metadata: {name: fast, labels: {disk: ssd}}}
        """;
    assertThat(
            declarations(
                files.read(
                    nodes
                        + workload("Deployment", "db", 1, "", "nodeSelector: {disk: ssd}")
                        + workload("DaemonSet", "logs", 1, "", "")
                        + workload(
                            "DaemonSet", "net", 1, "", "tolerations: [{operator: Exists}]"))))
        .contains(
            "service db among fast",
            "service logs[2] on slow, fast",
            "service net[3] on boss, slow, fast");
  }

  @Test
  void hostsAreFoundInMapsSecretsArgumentsAndFiles() {
    String container =
        """
        envFrom: [{configMapRef: {name: addresses}, prefix: X_}],
              env: [{name: URL, valueFrom: {secretKeyRef: {name: keys, key: url}}}, {name: N, value: c}],
              args: [--host, $(N), "--peer=d-1.d.default.svc.cluster.local", "$(F_SERVICE_HOST)"]""";
    String secret =
        Base64.getEncoder().encodeToString("pg://u:hunter2@b/x".getBytes(StandardCharsets.UTF_8));
    Invocation run =
        files.read(
            """
            {apiVersion: v1, kind: ConfigMap, metadata: {name: addresses}, data: {HOST: a}}
            ---
            {apiVersion: v1, kind: ConfigMap, metadata: {name: conf}, data: {app.yml: "mq:\\n  host: e\\n"}}
            ---
            {apiVersion: v1, kind: Secret, metadata: {name: keys}, data: {url: %s}}
            """
                    .formatted(secret)
                + workload(
                    "Deployment", "app", 1, container, "volumes: [{configMap: {name: conf}}]")
                + workload("StatefulSet", "d", 3, "", "")
                + Stream.of("a", "b", "c", "e", "f")
                    .map(name -> deployment(name, 1))
                    .collect(Collectors.joining()));
    assertThat(edges(run))
        .containsExactlyInAnyOrder("app>a", "app>b", "app>c", "app>d[2]", "app>e", "app>f");
    assertThat(run.out()).contains("variable URL in Secret keys", "file app.yml in ConfigMap conf");
    assertThat(run.toString()).doesNotContain("hunter2", secret);
  }

  @Test
  void namespacesKeepNamesApart() {
    String both = deployment("web", 1, "db") + deployment("db", 1);
    Function<String, String> in =
        space -> both.replace("metadata: {name", "metadata: {namespace: " + space + ", name");
    assertThat(
            edges(files.read(in.apply("test") + in.apply("prod").replace("db:80", "db.test:80"))))
        .containsExactly("web.test>db.test", "web.prod>db.test");
  }

  @Test
  void servicesAndIngressesLeadToWhatTheySelect() {
    String yaml =
        deployment("web", 1, "api", "rds")
            + deployment("v1", 1).replace("labels: {app: v1}", "labels: {app: v1, tier: api}")
            + deployment("v2", 1).replace("labels: {app: v2}", "labels: {app: v2, tier: api}")
            + """
            ---
            {apiVersion: v1, kind: Service, metadata: {name: api}, spec: {selector: {tier: api}}}
            ---
            {apiVersion: v1, kind: Service, metadata: {name: rds}, spec: {externalName: db.example.org}}
            ---
            apiVersion: networking.k8s.io/v1
            kind: Ingress
            metadata: {name: web}
            spec: {rules: [{http: {paths: [{backend: {service: {name: web}}}]}}]}
            ---
            {apiVersion: batch/v1, kind: Job, metadata: {name: migrate}}
            """;
    Invocation run = files.read(yaml);
    assertThat(declarations(run))
        .contains(
            "service web among node uses rds, v1, v2 requires v1 or v2",
            "external rds",
            "external web-ingress uses web");
    assertThat(run.err()).contains("Job migrate");
  }

  @Test
  void aServiceMaySelectOnePodOrARunningPodsLabel() {
    String one =
        """
        apiVersion: v1
        kind: Service
        metadata: {name: first}
        spec: {selector: {app: db, statefulset.kubernetes.io/pod-name: db-0}}
        """;
    assertThat(
            edges(
                files.read(
                    one
                        + deployment("web", 1, "first")
                        + workload("StatefulSet", "db", 2, "", ""))))
        .containsExactly("web>db[1]");
    String byHash =
        ManifestFolder.cluster()
            .replace("\"selector\": {", "\"selector\": {\"pod-template-hash\": \"5d\", ");
    assertThat(edges(files.read(byHash))).containsExactly("web>db");
  }

  @Test
  void aFolderIsReadWithAllBelowIt() {
    files.write("k8s/a/web.YML", deployment("web", 1, "db"));
    files.write("k8s/b/db.yaml", deployment("db", 1));
    files.write("k8s/values.yaml", "replicas: 3");
    files.write("k8s/.git/broken.yaml", "[");
    Path folder = files.folder().resolve("k8s");
    Invocation run = imported(folder);
    assertThat(edges(run)).containsExactly("web>db");
    assertThat(run.err()).contains("other files: values.yaml");
    assertThat(
            Invocation.texts(
                trophic("what-if", folder, "--fail", "db", "--format", "json").json().get("down")))
        .containsExactly("db", "web");
  }

  @Test
  void checkPointsIntoTheManifest() {
    Path file = files.write("app.yaml", deployment("web", 1, "db") + deployment("db", 2));
    Invocation run = trophic("check", file);
    assertThat(run.status()).isZero();
    assertThat(run.out() + run.err()).contains("app.yaml:2:1: info: 'zone-a' alone can");
  }

  @Test
  void aShellCommandNamesHostsThroughItsVariables() {
    String container =
        """
        env: [{name: B, value: b}, {name: C, value: c}],
              command: [sh, -c, 'A="a"; run ${A}-store:81 $B:82 ${C:-other}:83 ${UNSET}:84']""";
    Invocation run =
        files.read(
            workload("Deployment", "app", 1, container, "")
                + Stream.of("a-store", "b", "c", "other", "unset")
                    .map(name -> deployment(name, 1))
                    .collect(Collectors.joining()));
    assertThat(edges(run)).containsExactlyInAnyOrder("app>a-store", "app>b", "app>c");
  }
}
