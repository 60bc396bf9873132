package dev.trophic.tests.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.setup.Trophic;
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
  @ValueSource(
      strings = {
        "models-1/shop",
        "models-1/cloudml",
        "models-1/drill",
        "models-1/detectors",
        "models-1/workflow",
        "models-2/kubernetes",
        "models-2/recovery",
        "models-2/advice",
        "models-2/assumptions",
        "models-2/placement",
        "models-2/includes"
      })
  void theTextAndTheXmiHoldOneModel(String name) {
    Path stored = Checkout.ROOT.resolve("tests/stored");
    Document text = Trophic.WORKSPACE.read(stored.resolve(name + ".trophic"));
    Document xmi = Trophic.WORKSPACE.read(stored.resolve(name + ".xmi"));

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
