package dev.trophic.engine;

/**
 * How to sample.
 *
 * @param runs the number of sequences
 * @param seed with {@code runs}, determines the result
 * @param threads how many to use; never changes the result
 */
public record Sampling(int runs, long seed, int threads) {
  public Sampling {
    if (runs < 1 || threads < 1) {
      throw new IllegalArgumentException("runs and threads must be positive");
    }
  }

  /** With a thread for each processor. */
  public Sampling(int runs, long seed) {
    this(runs, seed, Runtime.getRuntime().availableProcessors());
  }
}
