package dev.trophic.model.diagnostics;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;

/** The small pieces of English that messages and reports share. */
public final class Phrases {
  private static final int LONGEST_QUOTE = 80;
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\uFFFE\\uFFFF\\u202A-\\u202E\\u2066-\\u2069]");

  private Phrases() {}

  /** A user's word in single quotes, shortened if it is very long. */
  public static String quote(@Nullable String word) {
    String text = word == null ? "" : word;
    boolean fits = text.codePointCount(0, text.length()) <= LONGEST_QUOTE;
    return "'"
        + (fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…")
        + "'";
  }

  /** Spells out the characters that would steer a terminal or break a line. */
  public static String printable(String text) {
    return UNPRINTABLE
        .matcher(text)
        .replaceAll(found -> String.format("U+%04X", (int) found.group().charAt(0)));
  }

  /** A message that stands by itself, with a capital and a full stop. */
  public static String sentence(@Nullable String message) {
    return message == null || message.isEmpty()
        ? ""
        : capitalised(message) + (message.matches("(?s).*[.?]") ? "" : ".");
  }

  public static String capitalised(String words) {
    return words.isEmpty() ? "" : Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }

  /** Such as "1 replica" and "12,000 replicas". */
  public static String count(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** A share of a year, such as "2.0 h". */
  public static String perYear(double share) {
    double seconds = share * 365 * 24 * 3600;
    if (seconds < 0.1) {
      return share == 0
          ? "none"
          : seconds < 0.001 ? "under 1 ms" : Math.round(seconds * 1000) + " ms";
    } else if (seconds < 6000) {
      return seconds < 60 ? tenths(seconds, "s") : tenths(seconds / 60, "min");
    }
    return seconds < 48 * 3600 ? tenths(seconds / 3600, "h") : tenths(seconds / 3600 / 24, "d");
  }

  /**
   * Like {@link #perYear(double)}, in the unit that another share has there, so that the two
   * compare at a glance.
   */
  public static String perYear(double share, double other) {
    String unit = perYear(other).replaceAll(".* ", "");
    Double size = Map.of("s", 1.0, "min", 60.0, "h", 3600.0, "d", 86400.0).get(unit);
    if (size == null || share == 0) {
      return perYear(share);
    }
    double amount = share * 365 * 24 * 3600 / size;
    return amount >= 1
        ? tenths(amount, unit)
        : new BigDecimal(amount, new MathContext(2)).toPlainString() + " " + unit;
  }

  private static String tenths(double amount, String unit) {
    return String.format(Locale.ROOT, "%.1f %s", amount, unit);
  }

  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Such as "a, b and c", or "a, b and 7 more" where there are several more than {@code shown}. */
  public static String list(List<String> items, int shown) {
    return list(items, shown, items.size());
  }

  /** Like {@link #list(List, int)}, where the items are only some of {@code total}. */
  public static String list(List<String> items, int shown, int total) {
    // A name is as short as "1 more".
    int named = total == shown + 1 ? total : shown;
    List<String> parts = new ArrayList<>(items.subList(0, Math.min(named, items.size())));
    if (total > parts.size()) {
      parts.add(number(total - parts.size()) + " more");
    }
    int last = parts.size() - 1;
    return last < 1
        ? String.join("", parts)
        : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
  }
}
