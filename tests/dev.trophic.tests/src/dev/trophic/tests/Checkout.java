package dev.trophic.tests;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Where the project's own files and the reference corpus are. */
public final class Checkout {
  public static final Path ROOT = Path.of(System.getProperty("trophic.root"));

  private Checkout() {}

  public static Path example(String name) {
    return ROOT.resolve("examples").resolve(name);
  }

  /** A file of the corpus. Without one the test is skipped or, under CI, fails. */
  public static Path corpus(String name) {
    Path corpus = ROOT.resolve(System.getProperty("trophic.corpus", "../shared/corpus"));
    String missing = "this test needs the reference corpus, which is not at " + corpus;
    if (!Files.isDirectory(corpus) && Boolean.getBoolean("trophic.noSkips")) {
      throw new AssertionError(missing);
    } else if (!Files.isDirectory(corpus)) {
      System.err.println("Skipped: " + missing);
      Assumptions.abort(missing);
    }
    return corpus.resolve(name);
  }
}
