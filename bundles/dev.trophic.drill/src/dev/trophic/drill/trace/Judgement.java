package dev.trophic.drill.trace;

import java.util.Objects;
import java.util.stream.Stream;

/**
 * How one assertion fared in one experiment.
 *
 * @param reason empty if it passed without any alarm
 */
public record Judgement(String assertion, String description, Verdict verdict, String reason) {
  public Judgement {
    Stream.of(assertion, description, verdict, reason).forEach(Objects::requireNonNull);
  }
}
