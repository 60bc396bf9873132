package dev.trophic.tests.manifests;

import static dev.trophic.tests.manifests.ManifestFolder.deployment;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.model.Component;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Placement;
import dev.trophic.setup.Trophic;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Models;
import dev.trophic.tests.ReaderContract;
import dev.trophic.workspace.ImportOptions;
import dev.trophic.workspace.Imported;
import dev.trophic.workspace.input.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damaged manifests never crash an import, and an update arrives where a new import would. */
class RandomManifestsTest {
  private static final int TRIES = 80;
  private static final String COMPOSE =
      """
      name: shop
      x-a: &a {image: redis, networks: {n: {aliases: [store]}}}
      configs: {c: {content: "db:80"}}
      services:
        web: {extends: {service: db}, links: ["db:x"], configs: [c], env_file: [{path: e, required: false}]}
        db: {<<: *a, deploy: {replicas: 2}, environment: [A_HOST=job], external_links: [old]}
        job: {depends_on: {web: {required: false}}, volumes_from: [db], network_mode: "service:db"}
      """;

  private final ManifestFolder files;

  RandomManifestsTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  @Test
  void compose() throws IOException {
    ReaderContract.assertRobust(files.folder().resolve("a.yaml"), COMPOSE, TRIES);
  }

  @Test
  void variables() throws IOException {
    Path project =
        files.write(
            "compose.yaml",
            "services:\n  db: {image: '${IMAGE:?}'}\n  web: {scale: '$N', env_file: .env}\n");
    String variables =
        """
        # a comment
        IMAGE=redis # another
        export N='2'
        DB_HOST="${HOST:-db}:80
        \\"and more\\""
        """;
    ReaderContract.assertRobust(
        files.folder().resolve(".env"), variables, TRIES, () -> ReaderContract.imported(project));
  }

  @Test
  void kubernetes() throws IOException {
    String yaml = Files.readString(Checkout.example("tutorial/library.yaml"));
    ReaderContract.assertRobust(files.folder().resolve("a.yaml"), yaml, TRIES);
    ReaderContract.assertRobust(files.folder().resolve("a.json"), ManifestFolder.cluster(), TRIES);
  }

  @Test
  void anEscapeWithAWrongNumberIsLocated() {
    files.refused("services:\n  a: {image: \"\\UFFFFFFFF\"}", "compose.yaml:2:");
    files.refused("services:\n  a: {image: \"\\x", "has a wrong number");
  }

  @Test
  void aLongChainOfExternalNamesLeadsToItsEnd() {
    String link =
        "---\n{apiVersion: v1, kind: Service, metadata: {name: s%s}, spec: {externalName: s%s}}\n";
    String chain =
        IntStream.range(0, 5000)
            .mapToObj(each -> link.formatted(each, each + 1))
            .collect(Collectors.joining());
    assertThat(
            ManifestFolder.edges(
                files.read(deployment("web", 1, "s0") + chain + deployment("s5000", 1))))
        .containsExactly("web>s5000");
  }

  @Test
  void aKindInOtherLettersIsReported() {
    String yaml = deployment("web", 1) + ManifestFolder.workload("statefulset", "db", 1, "", "");
    assertThat(files.read(yaml).err())
        .contains("compose.yaml:15:1: warning", "did you mean 'StatefulSet'?");
  }

  @Test
  void theNotesThatAnUpdateReads() throws IOException {
    Path before =
        files.write(
            "a.yaml",
            deployment("web", 2, "db", "old") + deployment("db", 1) + deployment("old", 1));
    Path after =
        files.write(
            "b.yaml",
            deployment("web", 3, "db", "new") + deployment("db", 2) + deployment("new", 1));
    Path model = files.folder().resolve("m.trophic");
    ReaderContract.assertRobust(
        model,
        Trophic.WORKSPACE
            .importFiles(List.of(before), ImportOptions.DEFAULTS, Optional.empty())
            .text()
            .orElseThrow(),
        TRIES,
        () ->
            Trophic.WORKSPACE.update(
                SourceSet.of(TextFiles.load(model)),
                List.of(after),
                ImportOptions.DEFAULTS,
                Optional.empty()));
  }

  @Test
  void anUneditedModelFollowsItsManifests() {
    Random random = new Random(2);
    String model =
        Trophic.WORKSPACE
            .importFiles(
                List.of(randomSystem(random)), ImportOptions.DEFAULTS, Optional.of(files.folder()))
            .text()
            .orElseThrow();
    for (int turn = 0; turn < TRIES; turn++) {
      List<Path> manifests = List.of(randomSystem(random));
      ImportOptions options =
          new ImportOptions(
              List.of(), List.of(), Map.of(), 1 + random.nextInt(2), 2 + random.nextInt(2), false);
      Imported updated =
          Trophic.WORKSPACE.update(
              SourceSet.of(new SourceText("m.trophic", model)),
              manifests,
              options,
              Optional.empty());
      assertThat(updated.text()).as("%s%n%s", model, updated.findings()).isPresent();
      assertThat(facts(updated.text().orElseThrow()))
          .as("%s%nbecame%n%s", model, updated.text().orElseThrow())
          .isEqualTo(
              facts(
                  Trophic.WORKSPACE
                      .importFiles(manifests, options, Optional.empty())
                      .text()
                      .orElseThrow()));
      model = updated.text().orElseThrow();
    }
  }

  private Path randomSystem(Random random) {
    List<String> names = List.of("web", "db", "q1", "q2", "cache", "any");
    StringBuilder yaml = new StringBuilder(deployment("base", 1));
    for (String name : names) {
      if (random.nextInt(4) > 0) {
        String hosts =
            names.stream().filter(each -> random.nextInt(3) == 0).collect(Collectors.joining(","));
        String port = random.nextBoolean() ? "" : ", ports: [{hostPort: 80}]";
        String kind = random.nextInt(5) == 0 ? "DaemonSet" : "Deployment";
        yaml.append(
            ManifestFolder.workload(
                kind,
                name,
                random.nextInt(4),
                "env: [{name: HOSTS, value: '" + hosts + "'}]" + port,
                ""));
      }
    }
    return files.write("a.yaml", yaml.toString());
  }

  /** All but the order, which nodes were chosen, and the marks, which an update never removes. */
  private static Set<String> facts(String text) {
    Set<String> facts =
        new TreeSet<>(text.lines().filter(line -> line.startsWith("// >")).toList());
    for (Component each : Models.read(text).deployment().getComponents()) {
      String name = each.getName();
      facts.add(
          name
              + "["
              + each.getReplicaCount()
              + "] on "
              + Placement.deal(each).stream().distinct().count());
      each.getUses().forEach(use -> facts.add(name + " uses " + Notation.of(use.getTarget())));
      facts.add(
          name
              + " requires "
              + (each.getRequires() == null ? "" : Notation.of(each.getRequires())));
    }
    return facts;
  }
}
