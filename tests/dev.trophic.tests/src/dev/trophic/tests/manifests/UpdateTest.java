package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static dev.trophic.tests.manifests.ManifestFolder.deployment;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code import --update} changes what the manifests changed, and nothing else. */
class UpdateTest {
  private static final String SHOP =
      deployment("web", 2, "db", "mail", "ads")
          + deployment("db", 1)
          + deployment("mail", 1)
          + deployment("ads", 1);

  private static final String MOVE =
      "// > moves after 350 s: 50 s to notice a lost node, 300 s of toleration\n"
          + "// > question startup: nothing states the time\n";

  private final ManifestFolder files;

  UpdateTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  @Test
  void longListsAreWrappedAndStayEditable() throws IOException {
    String[] names =
        IntStream.range(0, 20).mapToObj(each -> "backend" + each).toArray(String[]::new);
    String backends =
        Stream.of(names).map(name -> deployment(name, 1)).collect(Collectors.joining());
    String model = files.read(deployment("web", 1, names) + backends).out();
    assertThat(model.lines())
        .filteredOn(line -> line.contains(", backend"))
        .hasSize(9)
        .allMatch(line -> line.length() <= 100);

    String updated = update(model, deployment("web", 1, "backend0", "backend19") + backends);
    assertThat(updated).contains("    uses backend0,\n    backend19\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void editsOutliveAChange(String lineEnd) throws IOException {
    String tail = "\njourney buy requires web and db\n\nscenario s {\n    inject zone // mine\n}\n";
    String edited =
        files
                .read(SHOP, "--nodes", 3, "--no-drill")
                .out()
                .replace(
                    "service web[2] among node moves after 350 s uses db, mail, ads",
                    "// Ours.\nservice web[2] among node moves after 350 s uses db, optional mail, ads // too")
                .replace(
                    "service db among node moves after 350 s",
                    "service db on node[3] mttf 2 y requires mail or web")
            + tail;
    String changed =
        deployment("web", 3, "db", "mail", "cache")
            + deployment("db", 1)
            + deployment("mail", 1)
            + deployment("cache", 1, "db");
    String expected =
        edited
            .replace("web[2]", "web[3]")
            .replace("optional mail, ads", "optional mail, cache")
            .replace(
                "ads: guessed from variable ADS_ADDR", "cache: guessed from variable CACHE_ADDR")
            .replace(
                "// > Deployment ads\n// > among node\n"
                    + MOVE
                    + "service ads among node moves after 350 s",
                "// > Deployment cache\n// > among node\n"
                    + MOVE
                    + "// > uses db: guessed from variable DB_ADDR\nservice cache among node moves after 350 s uses db");
    assertThat(update(edited.replace("\n", lineEnd), changed))
        .isEqualTo(expected.replace("\n", lineEnd));
  }

  @Test
  void theSameManifestsChangeNothingWhateverWasEdited() throws IOException {
    String edited =
        files
            .read(SHOP, "--nodes", 4, "--zones", 2, "--no-drill")
            .out()
            .replace(
                "service web[2] among node moves after 350 s uses db, mail, ads",
                "service web[4] on node uses store, stripe")
            .replace("service db among", "external stripe\nservice store among")
            .replaceAll("service ads .*\n", "");
    assertThat(update(edited, SHOP)).isEqualTo(edited);
  }

  @Test
  void aRenamedComponentIsFollowed() throws IOException {
    String edited =
        files
            .read(SHOP)
            .out()
            .replace("service db ", "service store ")
            .replace("uses db,", "uses store,")
            .replaceAll("(control .*)\\bdb\\b", "$1store");
    String changed =
        SHOP.replace(deployment("db", 1), deployment("db", 2)) + deployment("job", 1, "db");
    assertThat(update(edited, changed))
        .contains("service store[2] among", "uses store\n")
        .doesNotContain("service db");
  }

  @Test
  void whatAFormulaOrScenarioNamesStays() throws IOException {
    String tail = "journey buy requires web and mail\nscenario s { inject ads }\n";
    String updated = update(files.read(SHOP).out() + tail, deployment("web", 2));
    assertThat(updated)
        .endsWith(tail)
        .contains("service mail", "service ads")
        .doesNotContain("db", "uses");
  }

  @Test
  void aNewSizeOrNewNodesMoveTheReplicas() throws IOException {
    assertThat(update(files.read(SHOP).out(), SHOP, "--nodes", 2, "--zones", 2))
        .isEqualTo(files.read(SHOP, "--nodes", 2, "--zones", 2).out());
    String moved = ManifestFolder.cluster().replace("n-b", "n-c").replace("eu-b", "eu-c");
    assertThat(update(files.read(ManifestFolder.cluster()).out(), moved).lines())
        .containsExactlyInAnyOrderElementsOf(files.read(moved).out().lines().toList());
  }

  @Test
  void theImportersOwnFormulaFollowsAndTheUsersDoesNot() throws IOException {
    String two = "services: {a: {environment: {MQ_HOSTS: 'q1,q2'}}, q1: {}, q2: {}, q3: {}}";
    String three = two.replace("q1,q2", "q1,q2,q3");
    String model = files.read(two).out();
    assertThat(update(model, three)).isEqualTo(files.read(three).out());
    assertThat(update(model.replace("requires q1 or q2\n", "requires 2 of (q1, q2)\n"), three))
        .contains("requires 2 of (q1, q2)\n");
  }

  @Test
  void aModelThatWasNeverImportedLosesNothing() throws IOException {
    String updated =
        update(
            "vm box\nservice web on box uses pay\nexternal pay\n",
            "services: {web: {depends_on: [db]}, db: {}}");
    assertThat(updated)
        .contains(
            "service web on box uses pay, db starts after db\n",
            "service db on box\n",
            "external pay");
  }

  @Test
  void servicesOfOtherProfilesStay() throws IOException {
    String yaml = "services: {a: {environment: {X_HOST: b}}, b: {profiles: [x]}}";
    String model = files.read(yaml, "--profile", "x").out();
    assertThat(update(model, yaml)).isEqualTo(model);
  }

  @Test
  void anUpdateThatWouldBreakTheModelIsRefused() {
    String text = files.read(SHOP).out() + "journey both requires web[1] and web[2]\n";
    Path model = files.write("model.trophic", text);
    files.refused(deployment("web", 1), "the update would break the model", "--update", model);
    assertThat(trophic("import", model, "--update", model).err()).contains("no manifest");
    files.refused("services: [", "not valid YAML", "--update", model);
    assertThat(model).hasContent(text);
  }

  @Test
  void aModelOfTheFirstReleasePassesNothingUntilItIsUpdated() throws IOException {
    Path stored = Checkout.ROOT.resolve("tests/stored/imported-1");
    Invocation check = trophic("check", stored.resolve("shop.trophic"));
    assertThat(check.status()).isOne();
    assertThat(check.err()).contains("is undecided", "run 'import --update'");
    String updated =
        update(
            Files.readString(stored.resolve("shop.trophic")),
            Files.readString(stored.resolve("shop.yaml")));
    assertThat(updated)
        .contains(
            "vm node[6]",
            "service web[2] among node apart by vm mttf 90 d moves after 350 s // measured",
            "service mail among node",
            "scenario zones");
    assertThat(trophic("check", files.write("new.trophic", updated)).err())
        .contains("take")
        .doesNotContain("undecided", "manifests");
  }

  @Test
  void aRuleEarnsAPassOnceTheManifestsHaveIt() throws IOException {
    String model =
        files
                .read(deployment("web", 1), "--no-drill")
                .out()
                .replace("service web among node", "service web[2] among node spread by zone")
            + "scenario s { inject zone expect survives any 1 }\n";
    Invocation ahead = trophic("check", files.write("ahead.trophic", model));
    assertThat(ahead.status()).isOne();
    assertThat(ahead.err())
        .contains(
            "has 2 replicas, but 1 in the manifests, and has 'spread by zone', which the manifests lack");
    String spread =
        "topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: web}}}]";
    String updated = update(model, ManifestFolder.workload("Deployment", "web", 2, "", spread));
    Invocation clean = trophic("check", files.write("clean.trophic", updated));
    assertThat(clean.status()).as(clean.err()).isZero();
    assertThat(clean.err()).doesNotContain("manifests");
    assertThat(update(updated, deployment("web", 2))).doesNotContain("spread");
    String chosen =
        ManifestFolder.workload("Deployment", "web", 2, "", spread + ", nodeSelector: {disk: ssd}");
    assertThat(update(updated, chosen))
        .contains("in doubt: it chooses nodes by disk")
        .doesNotContain("spread");
  }

  @Test
  void roomThatTheManifestsLackEarnsNoPass() {
    String yaml =
        "{apiVersion: v1, kind: Node, metadata: {name: n}, status: {allocatable: {cpu: 1, pods: 9}}}\n"
            + ManifestFolder.workload("Deployment", "web", 1, "resources: {limits: {cpu: 2}}", "");
    String model =
        files.read(yaml).out().replace("vm n offers 1 cpu", "vm n offers 4 cpu")
            + "external x scenario s { observe web inject x expect survives any 1 }";
    Invocation run = trophic("check", files.write("room.trophic", model));
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("'n' has 'offers 4 cpu', but 'offers 1 cpu' in the manifests");
  }

  /** Also asserts that a second update finds nothing to do. */
  private String update(String model, String yaml, Object... options) throws IOException {
    Path file = files.write("model.trophic", model);
    Object[] arguments =
        Stream.concat(
                Stream.of("import", files.write("new.yaml", yaml), "--update", file),
                Stream.of(options))
            .toArray();
    Invocation run = trophic(arguments);
    assertThat(run.status()).as(run.err()).isZero();
    String updated = Files.readString(file);
    assertThat(trophic(arguments).err()).doesNotContain("added", "removed", " to '");
    assertThat(Files.readString(file)).isEqualTo(updated);
    return updated;
  }
}
