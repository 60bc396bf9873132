package dev.trophic.tests.decisions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.tests.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times {@code advise} against {@code analyze}, in one warm process. It only reports, and runs only
 * when it is named.
 */
class AdviceBenchmark {
  private static final int WARM_UP = 2;
  private static final int ROUNDS = 5;

  @Test
  void measure(@TempDir Path folder) throws IOException {
    Path model = Boutique.write(folder);
    double analyze = median("analyze", model);
    double advise = median("advise", model);
    System.out.printf(
        Locale.ROOT,
        "analyze %.0f ms, advise %.0f ms: %.1f times%n",
        analyze,
        advise,
        advise / analyze);
  }

  private static double median(String command, Path model) {
    double[] times = new double[WARM_UP + ROUNDS];
    for (int round = 0; round < times.length; round++) {
      long start = System.nanoTime();
      assertThat(Invocation.trophic(command, model).status()).isZero();
      times[round] = (System.nanoTime() - start) / 1e6;
    }
    return Arrays.stream(times).skip(WARM_UP).sorted().toArray()[ROUNDS / 2];
  }
}
