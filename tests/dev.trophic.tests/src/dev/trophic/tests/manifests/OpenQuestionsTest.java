package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.language.edit.TextEdit;
import dev.trophic.language.ide.assist.Fixes;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.setup.Trophic;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.Models;
import dev.trophic.workspace.Observations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an import cannot settle never passes, and one choice settles it. */
class OpenQuestionsTest {
  private static final String TWO_ZONES =
      "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: db}}}]}}";
  private static final String ZONES =
      "\nscenario s { observe db inject zone expect survives any 1 }\n";
  private static final String PRICES =
      "\nscenario s { observe till inject prices expect survives any 1 }\n";

  @TempDir private Path folder;

  private String store(String image, int replicas) {
    return new ManifestFolder(folder)
        .read(
            ManifestFolder.workload("StatefulSet", "db", replicas, "image: " + image, TWO_ZONES),
            "--no-drill")
        .out();
  }

  @Test
  void membersAreGroupedByAllButTheirLastMark() {
    String services =
        Stream.of("shard1-a", "shard1-b", "shard1-c", "shard2-a", "shard2-b", "shard2-c")
            .map(name -> name + ": {image: etcd}")
            .collect(Collectors.joining(", ", "services: {", "}"));
    assertThat(ManifestFolder.declarations(new ManifestFolder(folder).read(services, "--no-drill")))
        .filteredOn(line -> line.startsWith("service shard1-a"))
        .singleElement()
        .asString()
        .contains("shard1-b", "shard1-c")
        .doesNotContain("shard2");
  }

  private Invocation check(String model) {
    return trophic("check", new ManifestFolder(folder).write("m.trophic", model));
  }

  private String updated(String model, Path manifests) throws IOException {
    Path file = new ManifestFolder(folder).write("m.trophic", model);
    Invocation run = trophic("import", manifests, "--update", file);
    assertThat(run.status()).as(run.toString()).isZero();
    return Files.readString(file);
  }

  static String answer(String text, String title) {
    ParsedText parsed = ParsedText.of(Trophic.WORKSPACE, new SourceText("m.trophic", text));
    List<Finding> all = Models.check(text);
    String answered =
        all.stream()
            .filter(each -> each.rule() == Rule.OPEN_QUESTION)
            .flatMap(each -> Fixes.of(parsed, each, all, Observations.NONE).stream())
            .filter(fix -> fix.title().equals(title))
            .map(fix -> TextEdit.apply(text, fix.edits()))
            .findFirst()
            .orElseThrow();
    assertThat(Models.check(answered)).noneMatch(each -> each.rule() == Rule.OPEN_QUESTION);
    return answered;
  }

  @ParameterizedTest
  @CsvSource({"own/elasticsearch-tuned,NODE_MASTER,true", "own/elasticsearch-exporter,PORT,false"})
  void aRebuiltSearchImageIsKnownByItsSettings(String image, String variable, boolean asks) {
    String container = "image: %s, env: [{name: %s, value: '1'}]".formatted(image, variable);
    Invocation run =
        new ManifestFolder(folder)
            .read(ManifestFolder.workload("Deployment", "search", 3, container, ""));
    assertThat(run.out().contains("// > question quorum")).isEqualTo(asks);
  }

  @ParameterizedTest
  @CsvSource({"any one replica,0", "a majority of its replicas,0", "all its replicas,1"})
  void anUnknownQuorumIsUndecidedUntilItIsChosen(String choice, int status) throws IOException {
    String model = store("example/own", 3) + ZONES;
    assertThat(check(model).status()).isEqualTo(1);
    assertThat(check(model).toString()).contains("undecided", "how many replicas does 'db' need?");

    String answered = answer(model, "'db' needs " + choice);
    assertThat(check(answered).status()).isEqualTo(status);
    assertThat(check(answered).toString()).doesNotContain("undecided");
    assertThat(updated(answered, folder.resolve("compose.yaml"))).isEqualTo(answered);
  }

  @ParameterizedTest
  @CsvSource({"needs,1", "can do without,0"})
  void aDoubtfulUseIsUndecidedUntilItIsChosen(String choice, int status) throws IOException {
    Path manifests = ImportCasesTest.input("network-policy-unused");
    String model = ManifestFolder.imported(manifests, "--no-drill").out() + PRICES;
    assertThat(check(model).status()).isEqualTo(1);
    assertThat(check(model).toString()).contains("undecided", "does 'till' need 'prices'?");

    String answered = answer(model, "'till' " + choice + " 'prices'");
    assertThat(check(answered).status()).isEqualTo(status);
    assertThat(check(answered).toString()).doesNotContain("undecided");
    assertThat(updated(answered, manifests)).isEqualTo(answered);
  }

  @Test
  void aVerdictThatNoAnswerChangesPasses() {
    String model =
        store("example/own", 3)
            + "\nexternal mail\nscenario s { observe db inject mail expect survives any 1 }\n";
    assertThat(check(model).status()).isZero();
    assertThat(check(model).toString()).contains("open-question");
  }

  @Test
  void anUpdateFollowsTheQuorumUnlessTheUserChoseIt() throws IOException {
    Path manifests = folder.resolve("compose.yaml");
    String single = store("etcd", 1);
    String three = store("etcd", 3);
    assertThat(updated(single, manifests)).containsPattern("service db\\[3][^/]* quorum majority");
    String own = three.replaceFirst("quorum majority(?!:)", "quorum all");
    assertThat(updated(own, manifests)).isEqualTo(own).isNotEqualTo(three);
    store("etcd", 1);
    assertThat(updated(three, manifests)).doesNotContain("quorum").contains("stateful");
  }

  @Test
  void aTableBesideTheManifestsAddsSystems() {
    ManifestFolder files = new ManifestFolder(folder);
    files.write(
        "stateful-systems.txt", "Own | example/own* | - | majority | it votes | our design\n");
    assertThat(store("example/own-store:2", 3))
        .contains("quorum majority: it votes")
        .doesNotContain("question quorum");
    files.write("stateful-systems.txt", "Own | example/own | most\n");
    files.refused(ManifestFolder.deployment("web", 1), "the row 'Own' must read");
  }

  @ParameterizedTest
  @CsvSource({"'k1,k2',false", "'k1,k2,k3',true", "'k2,k4,k5',true"})
  void fiveNamedMembersNeedThree(String failed, boolean down) {
    String members =
        IntStream.rangeClosed(1, 5)
            .mapToObj(n -> "  k" + n + ": {image: zookeeper}\n")
            .collect(Collectors.joining());
    Path file =
        new ManifestFolder(folder)
            .write(
                "compose.yaml",
                "services:\n"
                    + members
                    + "  web: {image: w, environment: {ZK_HOSTS: 'k1:2181,k2:2181,k3:2181,k4:2181,k5:2181'}}\n");
    assertThat(
            Invocation.texts(
                    trophic("what-if", file, "--fail", failed, "--format", "json")
                        .json()
                        .get("down"))
                .contains("web"))
        .isEqualTo(down);
  }

  @Test
  void membersAreJoinedAsPeersOrElseDoubted() {
    Invocation run =
        new ManifestFolder(folder)
            .read(
                """
        services:
          red: &etcd {image: own, environment: {ETCD_INITIAL_CLUSTER: 'r=http://red:2380,g=http://green:2380,b=http://blue:2380'}}
          green: *etcd
          blue: *etcd
          k1: {image: apache/kafka}
          k2: {image: apache/kafka}
          web: {image: w, environment: {BROKERS: 'k1:9092,k2:9092'}}
        """);
    assertThat(run.out())
        .contains("> requires blue or green", "in doubt: its peers may not stand in");
  }

  @Test
  void anExternalShowsNoSecret() {
    Invocation run =
        new ManifestFolder(folder)
            .read(
                """
        services:
          web:
            image: w
            environment:
              DATABASE_URL: postgres://me:hush1@hush2.example.com/hush3
              ALERT_URL: https://hush4.example.com/hush5
              PUBLIC_URL: https://shop.example.com
            command: serve --cache redis://:hush6@hush7:6379
        """);
    assertThat(ManifestFolder.edges(run))
        .containsExactly("web>database-url", "web>redis", "web?alert-url");
    assertThat(run.out()).contains("question uses alert-url");
    assertThat(run.toString()).doesNotContain("hush");
  }

  @Test
  void anAddressInAMissingSecretIsInDoubt() {
    Invocation run =
        new ManifestFolder(folder)
            .read(
                ManifestFolder.workload(
                    "Deployment",
                    "web",
                    1,
                    "env: [{name: DATABASE_URL, valueFrom: {secretKeyRef: {name: keys, key: url}}}]",
                    ""));
    assertThat(ManifestFolder.edges(run)).containsExactly("web>database-url");
    assertThat(run.out()).contains("in doubt: the files lack the value of variable DATABASE_URL");
  }

  @Test
  void strimziAndTheGatewayApiAreRead() {
    String pool =
        """
        ---
        {apiVersion: kafka.strimzi.io/v1beta2, kind: KafkaNodePool,
         metadata: {name: %1$s, labels: {strimzi.io/cluster: bus}}, spec: {replicas: 3, roles: [%1$s]}}
        """;
    Invocation run =
        new ManifestFolder(folder)
            .read(
                ManifestFolder.deployment("web", 1, "bus-kafka-bootstrap")
                    + pool.formatted("broker")
                    + pool.formatted("controller")
                    + """
        ---
        {apiVersion: kafka.strimzi.io/v1beta2, kind: Kafka, metadata: {name: bus}, spec: {kafka: {}}}
        ---
        {apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: door},
         spec: {rules: [{backendRefs: [{name: web}, {name: old, weight: 0}]}]}}
        """);
    assertThat(ManifestFolder.edges(run))
        .containsExactly("web>bus-broker", "bus-broker>bus-controller", "door>web");
    assertThat(run.out())
        .contains("quorum majority: Kafka's controllers", "question quorum: that depends")
        .doesNotContain("statefulset/bus");
  }
}
