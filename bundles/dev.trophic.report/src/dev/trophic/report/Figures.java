package dev.trophic.report;

import java.util.Locale;

/** Numbers as reports show them, whatever the locale. */
final class Figures {
  private Figures() {}

  static String fixed(double value, int decimals) {
    return String.format(Locale.ROOT, "%." + decimals + "f", value);
  }

  /** A probability from its natural logarithm, which still works where the number underflows. */
  static String fromLog(double logarithm) {
    if (logarithm == Double.NEGATIVE_INFINITY || logarithm >= Math.log(0.001)) {
      return fixed(Math.exp(logarithm), 4);
    }
    double decimal = logarithm / Math.log(10);
    long exponent = (long) Math.floor(decimal - Math.log10(0.995));
    return fixed(Math.pow(10, decimal - exponent), 1) + "e" + exponent;
  }
}
