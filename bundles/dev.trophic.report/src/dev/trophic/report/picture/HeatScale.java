package dev.trophic.report.picture;

import java.util.List;

/**
 * From pale yellow to dark red. It darkens steadily, so it reads the same without colour vision.
 */
public final class HeatScale {
  private static final List<Integer> STOPS =
      List.of(0xFFF6D1, 0xFDD477, 0xF59E42, 0xCF5719, 0x8A2508);

  private HeatScale() {}

  /** The colour, as {@code 0xRRGGBB}, of a share from 0 to 1. */
  public static int colour(double share) {
    double place = Math.max(0, Math.min(1, share)) * (STOPS.size() - 1);
    int stop = Math.min((int) place, STOPS.size() - 2);
    return Palette.mix(STOPS.get(stop), STOPS.get(stop + 1), place - stop);
  }

  /** The colour of text that can be read on {@link #colour}. */
  static int ink(double share) {
    return share < 0.74 ? 0x1A1206 : 0xFFFFFF;
  }
}
