package dev.trophic.tests.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trophic.interchange.ModelFiles;
import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Models as users have saved them. The files are never changed, and every release opens them whole.
 */
class StoredModelsTest {
  @ParameterizedTest
  @ValueSource(strings = {"shop", "cloudml", "drill", "detectors", "workflow"})
  void theTextAndTheXmiOfTheFirstFormatHoldOneModel(String name) {
    Path stored = Checkout.ROOT.resolve("tests/stored/models-1");
    Document text = ModelFiles.read(stored.resolve(name + ".trophic"));
    Document xmi = ModelFiles.read(stored.resolve(name + ".xmi"));

    assertThat(List.of(text, xmi))
        .allSatisfy(
            each ->
                assertThat(each.findings()).noneMatch(finding -> finding.rule().blocksAnalysis()));
    assertThat(DeploymentPrinter.print(xmi.deployment()))
        .isEqualTo(DeploymentPrinter.print(text.deployment()));
  }

  @Test
  void aStoredModelKeepsItsFigures() {
    assertThat(
            Invocation.scenario("analyze", Checkout.ROOT.resolve("tests/stored/models-1/shop.xmi"))
                .get("robustness")
                .asDouble())
        .isCloseTo(0.25, within(1e-12));
  }
}
