package dev.trophic.tests.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Checkout;
import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Results are the same on a machine with other digits, time zone, encoding and line ends. */
public final class SameEverywhereTest {
  /** Each command, and after the bar its formats. */
  private static final String COMMANDS =
      """
      analyze shop/flawed.trophic --runs 1500 | text json csv
      analyze sensapp/replicated-db.trophic | text html
      check shop/flawed.trophic sla/audio.trophic | text json sarif junit
      what-if shop/flawed.trophic --fail zone | text json
      cuts shop/flawed.trophic | text json
      availability shop/flawed.trophic | text json
      compare sensapp/reference.trophic sensapp/isolated.trophic | text json html
      advise sensapp/reference.trophic | text json
      sweep sensapp/isolated.trophic --component VM2 | text json svg
      metrics shop/flawed.trophic | text json
      sla sla/zones.trophic --failures 1 --method all --generations 3 | text json html svg
      drill ../tests/stored/drill-history-1/shop.trophic --show 20261226-111302-328cef | text json junit
      export shop/flawed.trophic | xmi cloudml open-psa trio svg
      export tutorial/library.yaml | chaos-mesh chaosblade
      generate --size 30 | trophic trio
      """;

  @Test
  void eachFormatOfEachResult(@TempDir Path folder) throws IOException, InterruptedException {
    Path elsewhere = folder.resolve("results");
    Process java =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.language=ar",
                "-Duser.country=EG",
                "-Duser.timezone=Pacific/Chatham",
                "-Dfile.encoding=windows-1256",
                "-Dline.separator=\r\n",
                "-Dtrophic.root=" + Checkout.ROOT,
                "-cp",
                System.getProperty("java.class.path"),
                SameEverywhereTest.class.getName(),
                elsewhere.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      String here = results();

      assertThat(java.waitFor()).isZero();
      assertThat(Files.readString(elsewhere).split("\n")).isEqualTo(here.split("\n"));
    } finally {
      java.destroyForcibly();
    }
  }

  /** Writes the results into a file. */
  public static void main(String[] arguments) throws IOException {
    Files.writeString(Path.of(arguments[0]), results());
  }

  private static String results() {
    StringBuilder results = new StringBuilder();
    for (String line : COMMANDS.lines().toList()) {
      String[] parts = line.split(" \\| ");
      String option = line.matches("(export|generate) .*") ? " --to " : " --format ";
      for (String format : parts[1].split(" ")) {
        List<Object> words =
            Stream.of((parts[0] + option + format).split(" "))
                .<Object>map(word -> word.contains("/") ? Checkout.example(word) : word)
                .toList();
        Invocation run = Invocation.trophic(words.toArray());
        assertThat(run.out()).as("%s: %s", words, run.err()).isNotEmpty();
        results.append(run);
      }
    }
    return results.toString();
  }
}
