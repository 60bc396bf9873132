package dev.trophic.report.sections;

import dev.trophic.model.results.PartAvailability;
import dev.trophic.report.Figures;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Availabilities and downtimes in words. */
public final class Uptime {
  public static final double MINUTES_PER_YEAR = 365 * 24 * 60;

  private static final int MOST_DECIMALS = 12;

  private Uptime() {}

  public static boolean isExact(PartAvailability part) {
    return part.getLowerBound() == part.getUpperBound();
  }

  /** Such as "99.9772 %", with three digits after the nines, or both bounds. */
  public static String percent(PartAvailability part) {
    return range(
            part,
            percent(part.getLowerBound(), RoundingMode.FLOOR),
            percent(part.getUpperBound(), RoundingMode.CEILING),
            percent(part.getLowerBound(), RoundingMode.HALF_EVEN))
        + " %";
  }

  /** The downtime in a year, or both bounds. */
  public static String downtime(PartAvailability part) {
    String most = perYear(1 - part.getLowerBound());
    return range(part, perYear(1 - part.getUpperBound()), most, most);
  }

  /** A share of a year, such as "2.0 h". */
  static String perYear(double share) {
    double minutes = share * MINUTES_PER_YEAR;
    if (minutes < 1) {
      return share == 0
          ? "none"
          : minutes < 0.1 / 60 ? "under 0.1 s" : Figures.fixed(minutes * 60, 1) + " s";
    } else if (minutes < 100) {
      return Figures.fixed(minutes, 1) + " min";
    }
    return minutes < 48 * 60
        ? Figures.fixed(minutes / 60, 1) + " h"
        : Figures.fixed(minutes / 60 / 24, 1) + " d";
  }

  private static String range(PartAvailability part, String from, String to, String value) {
    return isExact(part) ? value : from.equals(to) ? "about " + from : from + " to " + to;
  }

  private static String percent(double availability, RoundingMode rounding) {
    int decimals =
        availability == 1
            ? 0
            : (int)
                Math.min(
                    MOST_DECIMALS,
                    Math.max(2, Math.ceil(-Math.log10(100 * (1 - availability))) + 2));
    return BigDecimal.valueOf(availability)
        .movePointRight(2)
        .setScale(decimals, rounding)
        .toPlainString();
  }
}
