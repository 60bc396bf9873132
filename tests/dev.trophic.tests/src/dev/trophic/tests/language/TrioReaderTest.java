package dev.trophic.tests.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.tests.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Trio's format, as people write it. */
class TrioReaderTest {
  private static final String PRINTED =
      """
      component a mttf 2.5 y requires b and (c or b) tags "my tag"
      component b tags "my tag"
      component c
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "components:\n - a [2.5] requires b and (c or b)\n - b\n - c\ntags:\n - 'my tag' on a, b\n",
        "components: a[2.5] requires b and(c or b) b c tags: \"my tag\" on a,b,a",
        "\uFEFFcomponents :\r\n\t-a [ 2.5 ]\r\n requires b\r\n and (c or b)\r\n-\u00A0b\r\n-c\r\ntags:\r\n'my tag' on a,\r\n b",
        "components:\r- a [2.5] requires b and (c or b)\r- b\r- c\rtags:\r- 'my tag' on a\r- 'my tag' on b"
      })
  void readsEachSpellingAlike(String text) {
    Document document = Models.readTrio(text);
    assertThat(document.findings()).isEmpty();
    assertThat(DeploymentPrinter.print(document.deployment())).isEqualTo(PRINTED);
  }

  @Test
  void keepsTheNameAndComments() {
    Document document =
        Models.readTrio(
            "# top\nsystem: 'My\n  # 1'\ncomponents:\n- in\n# why\n- b requires in or b and in # beside\n");
    assertThat(DeploymentPrinter.print(document.deployment()))
        .isEqualTo(
            """
            // top
            deployment "My # 1"

            component "in"

            // why
            // beside
            component b requires "in" or b and "in"
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          UNKNOWN_NAME     | components: - web requires «dbs» - db      | did you mean 'db'?
          UNKNOWN_NAME     | components: - a tags: - 't' on a, «zzz»    | unknown name 'zzz'
          DUPLICATE_NAME   | components: - a - «a»                      | already declared
          SYNTAX           | «component:» - a                           | did you mean 'components:'?
          SYNTAX           | components: - a «require» b - b            | expected 'requires'
          SYNTAX           | components: - a requires b «AND» c - b - c | expected 'and', 'or'
          SYNTAX           | components: - a requires (a «-» b          | or ')'
          SYNTAX           | components: - a «requires»                 | ends too early
          SYNTAX           | components: - a «components:» - b          | out of place
          SYNTAX           | components: - a - b tags: - 't' on a «b»   | a comma
          SYNTAX           | system: «'»x components: - a               | not closed
          INVALID_DURATION | components: - a «[0]»                      | greater than zero
          INVALID_DURATION | components: - a «[2,5]»                    | as in [2.5]
          """)
  void refusesAMistakeWhereItIs(Rule rule, String marked, String message) {
    Models.assertFinding(text -> Models.readTrio(text).findings(), marked, rule, message);
  }

  @Test
  void refusesDeepNesting() {
    assertThat(Models.readTrio("components: a requires " + "(".repeat(50_000)).findings())
        .extracting(Finding::rule)
        .containsExactly(Rule.TOO_LARGE);
  }
}
