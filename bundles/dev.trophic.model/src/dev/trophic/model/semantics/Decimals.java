package dev.trophic.model.semantics;

import dev.trophic.model.diagnostics.Phrases;
import java.math.BigDecimal;

/** The numbers that a model can hold, in any format. Each can be written out and read again. */
public final class Decimals {
  /** On each side of the point, once the number is written without an exponent. */
  private static final int MAX_DIGITS = 100;

  private Decimals() {}

  /**
   * Reads a number.
   *
   * @throws IllegalArgumentException with a message for the user, unless it is no number at all
   */
  public static BigDecimal read(String text) {
    // Java's time for a number grows with the square of its length.
    if (text.length() <= 2 * MAX_DIGITS + 2 && !text.matches(".*[eE][+-]?\\d{4,}")) {
      BigDecimal number = new BigDecimal(text);
      if (Math.max(number.scale(), number.precision() - number.scale()) <= MAX_DIGITS) {
        return number;
      }
    }
    throw new IllegalArgumentException(Phrases.quote(text) + " has too many digits");
  }
}
