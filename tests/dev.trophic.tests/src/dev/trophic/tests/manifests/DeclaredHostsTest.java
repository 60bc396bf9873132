package dev.trophic.tests.manifests;

import static dev.trophic.tests.Invocation.trophic;
import static dev.trophic.tests.manifests.ManifestFolder.deployment;
import static dev.trophic.tests.manifests.ManifestFolder.workload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Manifests that call what a user or another team has declared in the model. */
class DeclaredHostsTest {
  private static final String PLATFORM =
      "zone a zone b\nvm node[4] in a, b\nplatform pg[3] on node quorum majority\n";

  private final ManifestFolder files;

  DeclaredHostsTest(@TempDir Path folder) {
    files = new ManifestFolder(folder);
  }

  private Path calling(String... addresses) {
    String variables =
        IntStream.range(0, addresses.length)
            .mapToObj(
                index -> "{name: BACKEND%d_URL, value: '%s'}".formatted(index, addresses[index]))
            .collect(Collectors.joining(", "));
    return files.write(
        "web.yaml", workload("Deployment", "web", 1, "env: [" + variables + "]", ""));
  }

  /** The model after an update, which a second one does not change. */
  private static String update(Path manifest, Path model) throws IOException {
    Invocation first = trophic("import", manifest, "--update", model);
    assertThat(first.status()).as(first.err()).isZero();
    String text = Files.readString(model);
    assertThat(trophic("import", manifest, "--update", model).err()).contains("Changed nothing");
    assertThat(model).hasContent(text);
    return text;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://pg",
        "pg:5432",
        "postgres://me:secret@pg/shop",
        "http://pg.data.svc.cluster.local/api",
        "http://pg.data:80"
      })
  void anAddressLeadsToThePartOfItsNameWhichStaysAsItIs(String address) throws IOException {
    Path model = files.write("model.trophic", PLATFORM);
    assertThat(update(calling(address, "http://pg/other"), model))
        .contains("\nplatform pg[3] on node quorum majority\n", " uses pg\n")
        .doesNotContain("external", "Address", "secret", "question uses");
    assertThat(update(calling(), model)).contains("platform pg[3]").doesNotContain("uses pg");
  }

  @Test
  void aCallToOnePodLeavesADoubt() throws IOException {
    assertThat(update(calling("http://pg-0.pg.data.svc"), files.write("model.trophic", PLATFORM)))
        .contains("in doubt: it calls one Pod of pg", " uses pg");
  }

  @ParameterizedTest
  @ValueSource(strings = {"https://pg.example.com/", "https://pg.eu.svc.vendor.com/"})
  void aHostThatOnlyBeginsWithTheNameIsOutside(String address) throws IOException {
    assertThat(update(calling(address), files.write("model.trophic", PLATFORM)))
        .containsPattern("uses optional (backend0-url|model-pg)\n");
  }

  @Test
  void aDeclaredExternalKeepsItsReplicasAndTheQuestion() throws IOException {
    assertThat(update(calling("http://mail"), files.write("model.trophic", "external mail[2]\n")))
        .contains("external mail[2]", "uses optional mail", "question uses mail");
  }

  @Test
  void callsToAnotherTeamDoNotMakeItsFileTheirHome() throws IOException {
    String theirs =
        files
            .read(
                deployment("api", 3) + deployment("auth", 2) + deployment("batch", 1), "--no-drill")
            .out();
    Path other = files.write("cards.trophic", theirs);
    Path own = files.write("shop.trophic", "// > Deployment web\nservice web among node\n");
    Path top = files.write("top.trophic", "include \"cards.trophic\"\ninclude \"shop.trophic\"\n");
    update(calling("http://api", "http://auth"), top);
    assertThat(other).hasContent(theirs);
    assertThat(own).content().contains("uses api, auth");
  }

  @Test
  void aServiceThatOnlyNamesAHostLeavesTheDeclarationToo() throws IOException {
    String alias =
        "---\n{apiVersion: v1, kind: Service, metadata: {name: pg}, spec: {type: ExternalName, externalName: db.example.com}}\n";
    Path manifest = files.write("web.yaml", deployment("web", 1, "pg") + alias);
    assertThat(update(manifest, files.write("model.trophic", PLATFORM)))
        .contains("platform pg[3] on node quorum majority", "uses pg");
  }
}
