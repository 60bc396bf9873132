package dev.trophic.tests.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Follows the tutorial: runs its commands, makes its edits, and finds what it shows in the output.
 */
class TutorialTest {
  private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\n(.*?)```");

  @TempDir private Path folder;

  private String output = "";

  @Test
  void eachStepDoesWhatThePageSays() throws IOException {
    Files.copy(Checkout.example("tutorial/library.yaml"), folder.resolve("library.yaml"));
    Path model = folder.resolve("library.trophic");

    for (MatchResult block :
        BLOCK
            .matcher(Files.readString(Checkout.ROOT.resolve("docs/tutorial.md")))
            .results()
            .toList()) {
      List<String> lines = block.group(2).lines().toList();
      switch (block.group(1)) {
        case "sh" -> lines.forEach(this::run);
        case "text" -> assertThat(output).containsIgnoringWhitespaces(block.group(2));
        case "diff" -> {
          assertThat(model).content().contains(lines.get(0).substring(1));
          Files.writeString(
              model,
              Files.readString(model)
                  .replace(lines.get(0).substring(1), lines.get(1).substring(1)));
        }
        default -> Files.writeString(model, "\n" + block.group(2), StandardOpenOption.APPEND);
      }
    }

    assertThat(folder.resolve("experiments.yaml"))
        .content()
        .contains("topology.kubernetes.io/zone");
  }

  private void run(String line) {
    Invocation run =
        Invocation.trophic(
            Stream.of(line.replaceFirst("#.*", "").split(" +"))
                .skip(1)
                .map(word -> word.contains(".") ? folder.resolve(word) : word)
                .toArray());

    assertThat(run.status()).as("%s%n%s", line, run).isEqualTo(line.endsWith("# exits 1") ? 1 : 0);
    output = run.out() + run.err();
  }
}
