package dev.trophic.sla.results;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** Figures and inputs as a sentence shows them. */
public final class Amounts {
  private static final int DIGITS = 6;

  private Amounts() {}

  /** Such as "1,234.57 ms": all of the whole part, and six digits at least. */
  public static String of(double figure, String unit) {
    BigDecimal exact = BigDecimal.valueOf(figure);
    int digits = Math.max(DIGITS, exact.precision() - exact.scale());
    return plain(exact.round(new MathContext(digits))) + (unit.isEmpty() ? "" : " " + unit);
  }

  /** Empty where there is no figure. */
  public static String of(OptionalDouble figure, String unit) {
    return figure.isPresent() ? of(figure.getAsDouble(), unit) : "";
  }

  /** The value of an input, with all its digits. */
  public static String plain(Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(Amounts::plain).collect(Collectors.joining("; ", "[", "]"));
    }
    return value instanceof BigDecimal number
        ? String.format(
            Locale.ROOT, "%,." + Math.max(0, number.stripTrailingZeros().scale()) + "f", number)
        : value.toString();
  }

  /** Such as "width 2,001, format png". */
  public static String list(Map<String, Object> inputs) {
    return inputs.entrySet().stream()
        .map(input -> input.getKey() + " " + plain(input.getValue()))
        .collect(Collectors.joining(", "));
  }
}
