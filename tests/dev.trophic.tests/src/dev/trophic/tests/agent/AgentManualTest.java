package dev.trophic.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.agent.detectors.Templates;
import dev.trophic.agent.faults.Catalogue;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import dev.trophic.tests.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The agent's page says what the agent has. */
class AgentManualTest {
  private final String page = Files.readString(Checkout.ROOT.resolve("docs/agent.md"));

  AgentManualTest() throws IOException {}

  @ParameterizedTest
  @ValueSource(strings = {"prepare", "create", "detect", "status", "destroy", "revoke", "jar"})
  void eachOptionIsListed(String command) {
    assertThat(
            Pattern.compile("--[a-z-]+")
                .matcher(Invocation.trophic("agent", command, "--help").out())
                .results()
                .map(MatchResult::group))
        .filteredOn(option -> !option.matches("--(help|version|debug|fail-on-.*)"))
        .isNotEmpty()
        .allSatisfy(option -> assertThat(page).contains(option));
  }

  @Test
  void theCataloguesAreListed() {
    Catalogue.TARGETS.forEach(target -> assertThat(page).contains("| `" + target.name() + "` |"));
    Catalogue.ACTIONS.forEach(action -> assertThat(page).contains("| `" + action.name() + "` |"));
    Templates.ALL.forEach(template -> assertThat(page).contains("| `" + template.name()));
  }

  @Test
  void itsModelsAreValid() {
    assertThat(Pattern.compile("(?s)```trophic\n(.*?)```").matcher(page).results())
        .isNotEmpty()
        .allMatch(model -> Models.read(model.group(1)).isAnalysable());
  }
}
