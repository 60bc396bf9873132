package dev.trophic.tests.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.engine.Topology;
import dev.trophic.tests.Checkout;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.logicng.formulas.FormulaFactory;

/** The page on the engine as a library. */
class EngineManualTest {
  @Test
  void theExampleRunsOnTheEngineAndLogicNgAlone(@TempDir Path folder)
      throws IOException, URISyntaxException {
    Process java =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-cp",
                jar(Topology.class) + File.pathSeparator + jar(FormulaFactory.class),
                Files.writeString(folder.resolve("Shop.java"), block("java")).toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();

    assertThat(new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .isEqualToNormalizingNewlines(block("text"));
  }

  @Test
  void theDependencyIsTheOneThatIsBuilt() throws IOException {
    assertThat(Checkout.ROOT.resolve("bundles/dev.trophic.engine/pom.xml"))
        .content()
        .contains(
            block("xml").lines().filter(line -> line.startsWith(" ")).map(String::strip).toList());
  }

  private static String block(String language) throws IOException {
    return Files.readString(Checkout.ROOT.resolve("docs/engine.md"))
        .split("```" + language + "\n")[1]
        .split("```")[0];
  }

  private static Path jar(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
