package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static dev.trophic.tests.manifests.ManifestFolder.deployment;
import static dev.trophic.tests.manifests.ManifestFolder.workload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code import --update} keeps the drill of a cluster in step with the model. */
class DrillUpdateTest {
  private static final String WEB = deployment("web", 2);
  private static final String NODE =
      "---\n{apiVersion: v1, kind: Node, metadata: {name: n-%1$s, labels: {topology.kubernetes.io/zone: eu-%1$s}}}\n";
  private static final String NODES = NODE.formatted("a") + NODE.formatted("b");
  private static final String PLAIN_NODES = NODES.replaceAll(", labels: .*?}", "");

  private final ManifestFolder files;

  DrillUpdateTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  static Stream<Arguments> changes() {
    return Stream.of(
        Arguments.of(WEB, WEB + NODES),
        Arguments.of(WEB, WEB + PLAIN_NODES),
        Arguments.of(WEB + NODES, WEB),
        Arguments.of(WEB + PLAIN_NODES, WEB + NODES),
        Arguments.of(WEB, WEB + deployment("cache", 1)),
        Arguments.of(
            WEB,
            WEB
                + workload("StatefulSet", "db", 3, "readinessProbe: {}", "")
                    .replace("{name: db}", "{name: db, namespace: data}")));
  }

  @ParameterizedTest
  @MethodSource("changes")
  void theStepsAreThoseOfANewImportWithTheUsersOptions(String before, String after) {
    Path model = files.write("updated.trophic", edited(before));
    Path manifest = files.write("new.yaml", after);

    Invocation update = trophic("import", manifest, "--update", model);

    assertThat(update.status()).as(update.err()).isZero();
    assertThat(update.err()).contains("In the drill");
    assertThat(steps(model))
        .isNotEmpty()
        .hasSameElementsAs(steps(files.write("fresh.trophic", edited(after))));
    assertThat(model)
        .content()
        .contains("// Mine.", after.contains("readinessProbe") ? "settle 40 s" : "settle 10 s");
    assertThat(trophic("check", model).err()).doesNotContain("empty-selector");
    assertThat(trophic("import", manifest, "--update", model).err()).doesNotContain("In the drill");
  }

  @Test
  void aWorkloadTakesItsOwnControlsWithIt() {
    String imported = files.read(WEB).out();
    Path model = files.write("updated.trophic", imported);
    trophic(
        "import",
        files.write("new.yaml", WEB + workload("StatefulSet", "db", 1, "", "")),
        "--update",
        model);
    assertThat(model).content().contains("control all db");

    trophic("import", files.write("new.yaml", WEB), "--update", model);

    assertThat(model).content().doesNotContain("db", "statefulset");
  }

  @Test
  void theDrillOfAnIncludedFileFollows() {
    Path included = files.write("cluster.trophic", files.read(WEB).out());
    Path model =
        files.write("main.trophic", "include \"cluster.trophic\"\njourney buy requires web\n");

    trophic(
        "import",
        files.write(
            "new.yaml", WEB + NODES + workload("StatefulSet", "db", 1, "readinessProbe: {}", "")),
        "--update",
        model);

    assertThat(included)
        .content()
        .contains("node=${name}", "control all db", "settle 40 s")
        .doesNotContain("assumed=");
    assertThat(trophic("check", model).status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"kubernetes", "compose"})
  void aModelWithoutADrillGetsThatOfANewImportWhenAsked(String drill) throws IOException {
    Path manifest =
        files.write("new.yaml", "compose".equals(drill) ? "services: {web: {image: web}}" : WEB);
    Path model = files.folder().resolve("model.trophic");
    Path fresh = model.resolveSibling("fresh.trophic");
    trophic("import", manifest, "--output", fresh);
    trophic("import", manifest, "--output", model, "--no-drill");
    trophic("import", manifest, "--update", model);
    assertThat(trophic("drill", model).err()).contains("no drill", "--update --drill");

    assertThat(trophic("import", manifest, "--update", model, "--drill").err())
        .contains("Added the drill '" + drill + "'")
        .doesNotContain("Changed nothing");
    assertThat(model).hasContent(Files.readString(fresh));
    assertThat(trophic("import", manifest, "--update", model, "--drill").err())
        .contains("Changed nothing");
    assertThat(model).hasContent(Files.readString(fresh));
    assertThat(trophic("import", manifest, "--update", model, "--drill", "--no-drill").status())
        .isEqualTo(2);
  }

  @Test
  void eachTeamAddsItsControlsToOneDrillOnTheClustersOwnNodes() {
    files.write(
        "platform.trophic", "zone a zone b zone far\nvm node[4] in a, b\nvm spare in far\n");
    files.write("shop.trophic", "service web[2] among node\n");
    files.write("books.trophic", "service ledger[2] among node\n");
    Path top =
        files.write(
            "top.trophic",
            "include \"platform.trophic\" include \"shop.trophic\" include \"books.trophic\"");
    trophic("import", files.write("shop.yaml", WEB), "--update", top, "--drill");
    trophic(
        "import", files.write("books.yaml", deployment("ledger", 2)), "--update", top, "--drill");
    assertThat(top)
        .content()
        .containsOnlyOnce("drill kubernetes")
        .containsOnlyOnce("control a, b {")
        .contains("\"assumed=a,b\"", "control node {", "control all web, ledger {")
        .doesNotContain("far", "spare");
    assertThat(trophic("check", top).status()).isZero();
  }

  @Test
  void anAddedDrillLeavesOutWhatTheUserHasDeleted() {
    String both = WEB + deployment("cache", 1);
    Path model =
        files.write(
            "model.trophic",
            files.read(both, "--no-drill").out().replaceFirst("(?m)^service cache.*", ""));
    trophic("import", files.write("new.yaml", both), "--update", model, "--drill");
    assertThat(model).content().contains("control all web {");
    assertThat(trophic("check", model).status()).isZero();
  }

  private String edited(String yaml) {
    return files
        .read(yaml)
        .out()
        .replace("\"--context=trophic-drill\"", "\"--context=lab\" \"--as=me\"")
        .replace("    control vm", "    // Mine.\n    control vm");
  }

  private static List<String> steps(Path model) {
    Invocation run = trophic("drill", model, "--dry-run", "--format", "json");
    assertThat(run.status()).as(run.err()).isZero();
    return run.json().findValuesAsText("step");
  }
}
