package dev.trophic.tests.manifests;

import static dev.trophic.tests.manifests.ManifestFolder.deployment;
import static dev.trophic.tests.manifests.ManifestFolder.wholeDeclarations;
import static dev.trophic.tests.manifests.ManifestFolder.workload;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.model.Component;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Parts;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What manifests say on starts and moves. */
class StartImportTest {
  private static final String HOOK =
      """
      ---
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: gate}
      webhooks:
        - {name: gate.example.com, clientConfig: {service: {name: gate, namespace: default}},
           rules: [{apiGroups: ['*'], apiVersions: ['*'], operations: [CREATE], resources: ['*']}], %s}
      """;
  private static final String FETCH =
      "initContainers: [{name: %s, env: [{name: VAULT_ADDR, value: 'http://vault:8200'}], %s}]";

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      Deployment  | "" | "" | moves after 350 s
      Deployment  | "" | tolerations: [{operator: Exists, tolerationSeconds: 10}] | moves after 1 min
      Deployment  | "" | tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 10}] | moves after 350 s
      Deployment  | "" | tolerations: [{operator: Exists}] | ""
      Deployment  | "" | tolerations: [{operator: Exists, effect: NoSchedule}] | moves after 350 s
      Deployment  | "" | volumes: [{name: d, persistentVolumeClaim: {claimName: d}}] | moves after 710 s
      StatefulSet | "" | "" | ""
      StatefulSet | "" | terminationGracePeriodSeconds: 0 | moves after 350 s
      DaemonSet   | "" | "" | ""
      DaemonSet   | readinessProbe: {initialDelaySeconds: 15} | "" | startup 25 s
      DaemonSet   | startupProbe: {periodSeconds: 2, failureThreshold: 30}, readinessProbe: {periodSeconds: 5} | "" | startup 65 s
      DaemonSet   | livenessProbe: {initialDelaySeconds: 15} | "" | ""
      """)
  void timesComeFromTolerationsAndProbes(String kind, String container, String pod, String times) {
    Component web = component(read(workload(kind, "web", 1, container, pod)), "web");
    assertThat(
            Stream.of(Clause.STARTUP, Clause.MOVES)
                .flatMap(each -> each.text(web, link -> "").stream())
                .collect(Collectors.joining(" ")))
        .isEqualTo(times);
  }

  @ParameterizedTest
  @CsvSource({
    "fetch, '', starts after vault",
    "wait-for-vault, '', starts after vault uses vault",
    "proxy, 'restartPolicy: Always', uses vault"
  })
  void anInitContainerNeedsItsHostsAtTheStart(String name, String more, String clauses) {
    assertThat(
            wholeDeclarations(
                read(
                    deployment("vault", 1)
                        + workload("Deployment", "api", 1, "", FETCH.formatted(name, more)))))
        .contains("service api among node moves after 350 s " + clauses);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      failurePolicy: Fail | gate till
      failurePolicy: Ignore | ''
      objectSelector: {matchLabels: {app: till}} | till
      namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [default]}]} | ''
      """)
  void podsStartAfterTheWebhooksThatCoverThem(String hook, String covered) {
    Invocation run = read(deployment("gate", 1) + deployment("till", 3) + HOOK.formatted(hook));
    assertThat(
            Stream.of("gate", "till")
                .filter(name -> component(run, name).getStartsAfter() != null)
                .collect(Collectors.joining(" ")))
        .isEqualTo(covered);
    assertThat(Models.check(run.out()).stream().anyMatch(each -> each.rule() == Rule.START_CIRCLE))
        .isEqualTo(covered.contains("gate"));
  }

  @Test
  void dependsOnIsOnlyAnOrderWhereSomethingShowsThat() {
    assertThat(
            wholeDeclarations(
                read(
                    """
        services:
          shipper: {image: timberio/vector}
          books: {image: postgres, depends_on: [shipper]}
          migrate: {depends_on: [books]}
          till: {depends_on: {migrate: {condition: service_completed_successfully}}}
          zk1: {}
          zk2: {}
          queue: {environment: {ZK_HOSTS: 'zk1:2181,zk2:2181'}, depends_on: [zk1, zk2]}
        """)))
        .contains(
            "service books starts after shipper stateful",
            "service till starts after books uses books",
            "service queue starts after zk1 and zk2 uses zk1, zk2 requires zk1 or zk2");
  }

  @Test
  void anUpdateFollowsTheManifestsAndKeepsEdits() throws IOException {
    String others = deployment("vault", 1) + deployment("dns", 1) + deployment("gate", 1);
    Path model =
        Files.writeString(
            folder.resolve("m.trophic"),
            read(others
                    + workload(
                        "Deployment", "api", 1, "readinessProbe: {}", FETCH.formatted("fetch", "")))
                .out()
                .replaceFirst(
                    "(?s)(service api.*?)startup 10 s(.*?)starts after vault",
                    "$1startup 4 s$2starts after vault and dns"));
    Path changed =
        new ManifestFolder(folder)
            .write(
                "new.yaml",
                others
                    + deployment("fresh", 1)
                    + workload(
                        "Deployment",
                        "api",
                        1,
                        "readinessProbe: {periodSeconds: 20}, env: [{name: DNS_HOST, value: dns}]",
                        "tolerations: [{operator: Exists, tolerationSeconds: 20}]")
                    + HOOK.formatted("objectSelector: {matchLabels: {app: api}}"));

    Invocation.trophic("import", changed, "--update", model);
    String updated = Files.readString(model);
    Invocation.trophic("import", changed, "--update", model);

    assertThat(updated.replaceAll("\n +", " "))
        .contains(
            "service api among node startup 4 s moves after 70 s starts after dns and gate uses dns",
            "service fresh among node moves after 350 s");
    assertThat(model).hasContent(updated);
  }

  @ParameterizedTest
  @CsvSource({
    "Deployment, 1 min, 2 min, FAILS",
    "Deployment, 1 min, 7 min, HOLDS",
    "Deployment, 6 min, 7 min, HOLDS",
    "StatefulSet, 1 min, 7 min, FAILS"
  })
  void aMoveThatIsAheadOfTheManifestsEarnsNoPass(
      String kind, String move, String limit, Verdict verdict) {
    String model =
        read(workload(kind, "web", 1, "", ""))
            .out()
            .replaceFirst(
                "service web .*", "service web among node startup 1 s moves after " + move);
    assertThat(
            Models.scenario(
                    model
                        + "scenario s { observe web inject vm expect recovers any 1 within "
                        + limit
                        + " }")
                .expectations()
                .get(0)
                .getVerdict())
        .isEqualTo(verdict);
  }

  private Invocation read(String yaml) {
    return new ManifestFolder(folder).read(yaml, "--no-drill");
  }

  private static Component component(Invocation run, String name) {
    return (Component) requireNonNull(Parts.byName(Models.read(run.out()).deployment()).get(name));
  }
}
