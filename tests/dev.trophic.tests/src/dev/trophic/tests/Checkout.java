package dev.trophic.tests;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;

/** Where the project's own files and the reference corpus are. */
public final class Checkout {
  /** Maven and Eclipse both run the tests in their module's folder. */
  public static final Path ROOT =
      Path.of(System.getProperty("trophic.root", "../..")).toAbsolutePath().normalize();

  private Checkout() {}

  public static Path example(String name) {
    return ROOT.resolve("examples").resolve(name);
  }

  /** A program of the system. Without it the test is skipped or, under CI, fails. */
  public static Path program(String name) {
    Optional<Path> found =
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    require(found.isPresent(), "this test needs the program '" + name + "'");
    return found.orElseThrow();
  }

  /** A file of the corpus. Without one the test is skipped or, under CI, fails. */
  public static Path corpus(String name) {
    Path corpus = ROOT.resolve(System.getProperty("trophic.corpus", "../shared/corpus"));
    require(
        Files.isDirectory(corpus),
        "this test needs the reference corpus, which is not at " + corpus);
    return corpus.resolve(name);
  }

  private static void require(boolean present, String missing) {
    if (!present && Boolean.getBoolean("trophic.noSkips")) {
      throw new AssertionError(missing);
    } else if (!present) {
      System.err.println("Skipped: " + missing);
      Assumptions.abort(missing);
    }
  }
}
