package dev.trophic.drill.trace;

/**
 * For how long something is down after a real loss, as far as an experiment shows. Times are in
 * seconds, and infinite for never.
 *
 * @param assumed how much of the least is the model's {@code moves after}, and was not measured
 */
public record Downtime(double least, double most, double assumed) {
  public static Downtime exactly(double seconds) {
    return new Downtime(seconds, seconds, 0);
  }

  public static Downtime longer(Downtime one, Downtime other) {
    Downtime longer = one.least >= other.least ? one : other;
    return new Downtime(longer.least, Math.max(one.most, other.most), longer.assumed);
  }
}
