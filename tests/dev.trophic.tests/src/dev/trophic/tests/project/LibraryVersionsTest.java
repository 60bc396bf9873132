package dev.trophic.tests.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command line and the OSGi bundles run on the same libraries. */
class LibraryVersionsTest {
  private static final Pattern ARTIFACT =
      Pattern.compile("<artifactId>([^<]+)</artifactId><version>(\\d[^<]*)</version>");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pom.xml",
        "releng/dev.trophic.dist/pom.xml",
        "bundles/dev.trophic.agent/pom.xml",
        "bundles/dev.trophic.engine/pom.xml"
      })
  void aPomNamesTheVersionsOfTheTargetPlatform(String pom) throws IOException {
    assertThat(artifacts(pom))
        .isNotEmpty()
        .isSubsetOf(artifacts("releng/dev.trophic.target/dev.trophic.target.target"));
  }

  private static List<String> artifacts(String file) throws IOException {
    return ARTIFACT
        .matcher(Files.readString(Checkout.ROOT.resolve(file)))
        .results()
        .map(found -> found.group(1) + ":" + found.group(2))
        .toList();
  }
}
