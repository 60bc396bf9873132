package dev.trophic.tests.cli;

import static dev.trophic.tests.Invocation.trophic;
import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a folder means as an input, and an extension as an output. */
class PathsTest {
  private static final Path SHOP = Checkout.example("shop/fixed.trophic");

  @TempDir Path folder;

  @Test
  void aFolderStandsForItsModelsBeforeItsManifests() throws IOException {
    Files.copy(Checkout.example("tutorial/library.yaml"), folder.resolve("library.yaml"));
    Files.writeString(
        Files.createDirectory(folder.resolve(".git")).resolve("hidden.trophic"), "no model");
    assertThat(trophic("check", folder).out()).contains(folder + ": no expectations");
    assertThat(trophic("format", folder).err()).contains("has no .trophic file");

    Path untidy = Files.writeString(folder.resolve("a.trophic"), "service   a\n");
    Path flawed = Files.createDirectory(folder.resolve("deep")).resolve("shop.trophic");
    Files.copy(Checkout.example("shop/flawed.trophic"), flawed);

    Invocation check = trophic("check", folder);
    assertThat(check.status()).isOne();
    assertThat(check.out()).hasLineCount(2).contains(untidy + ":", flawed + ": 0 of 3");
    assertThat(trophic("format", "--list", folder).out()).isEqualTo(untidy + "\n");
    assertThat(trophic("analyze", folder).err()).contains(untidy.toString(), "name one model");
    assertThat(trophic("check", folder, "--output", untidy).err()).contains("the model itself");
  }

  @ParameterizedTest
  @CsvSource({
    "analyze, a.HTML, --format=html",
    "analyze, a.b.csv, --format=csv",
    "analyze, json, --format=text",
    "cuts, a.json, --format=json",
    "cuts, a.html, --format=text",
    "check, a.sarif, --format=sarif",
    "check, a.xml, --format=junit",
    "export, a.svg, --to=svg",
    "export, a.xmi, --to=xmi"
  })
  void theOutputsExtensionChoosesItsFormat(String command, String file, String option) {
    trophic(command, SHOP, "--output", folder.resolve(file));
    assertThat(folder.resolve(file))
        .isNotEmptyFile()
        .hasContent(trophic(command, SHOP, option).out());
  }

  @Test
  void aNamedFormatGoesBeforeTheExtension() {
    trophic("analyze", SHOP, "--format=text", "--output", folder.resolve("a.json"));
    assertThat(folder.resolve("a.json")).content().startsWith("Scenario");
  }
}
