package dev.trophic.tests.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.tests.Checkout;
import dev.trophic.tests.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever is done to a file, reading it ends in a model or in a located message. */
class MutationTest {
  private static final String TRIO =
      "# c\nsystem: 'x'\ncomponents:\n - a [2] requires (b or c) and not d # e\n - b\n - c\n - d\ntags:\n - 't' on a, b\n";
  private static final List<String> JUNK =
      List.of(
          "(", ")", "[", "]", "{", "}", ",", "\"", "'", "#", "/*", "//", " not ", " of ", " on ",
          "-1", "0", "1e999", "\n", "\0", "é", "😀", "*", ":", "\\", "%");

  @Property(tries = 1500, seed = "1")
  void trophic(@ForAll long seed) throws IOException {
    String text =
        mutate(Files.readString(Checkout.example("shop/flawed.trophic")), new Random(seed));
    assertLocated(text, Models.check(text));
    TrophicLanguage.format(text)
        .ifPresent(
            tidy -> {
              assertThat(tidy.replaceAll("\\s", "")).isEqualTo(text.replaceAll("\\s", ""));
              assertThat(TrophicLanguage.format(tidy)).contains(tidy);
            });
  }

  @Property(tries = 3000, seed = "2")
  void trio(@ForAll long seed) {
    String text = mutate(TRIO, new Random(seed));
    Document document = Models.readTrio(text);
    assertLocated(text, document.findings());
    if (document.isAnalysable()) {
      assertThat(Models.read(DeploymentPrinter.print(document.deployment())).findings())
          .as(text)
          .isEmpty();
    }
  }

  private static void assertLocated(String text, List<Finding> findings) {
    for (Finding finding : findings) {
      assertThat(finding.span().end()).as(text).isBetween(finding.span().offset(), text.length());
      assertThat(finding.message()).as(text).isNotBlank().doesNotContain("null", "Exception", "\n");
    }
  }

  private static String mutate(String original, Random random) {
    List<String> pieces = new ArrayList<>(List.of(original.split("\\b")));
    for (int edits = 1 + random.nextInt(2); edits > 0 && !pieces.isEmpty(); edits--) {
      int at = random.nextInt(pieces.size());
      switch (random.nextInt(5)) {
        case 0 -> pieces.remove(at);
        case 1 -> pieces.subList(at, pieces.size()).clear();
        case 2 -> pieces.set(at, pieces.get(random.nextInt(pieces.size())));
        default -> pieces.add(at, JUNK.get(random.nextInt(JUNK.size())));
      }
    }
    return String.join("", pieces);
  }
}
