package dev.trophic.report.picture;

/**
 * The colours of a picture, other than its heat.
 *
 * @param ground behind everything
 * @param ink text
 * @param faint remarks and lines
 * @param accent the selection and curves
 * @param alarm single points of failure, and what is down
 */
public record Palette(int ground, int ink, int faint, int accent, int alarm) {
  public static final Palette LIGHT = new Palette(0xFFFFFF, 0x1F2933, 0x5F6B78, 0x0B6BCB, 0xB3124A);
  public static final Palette DARK = new Palette(0x1E1F22, 0xE6E9ED, 0xA3ADB8, 0x5DB0FF, 0xFF7FA5);

  /** The ground with a share of ink in it. */
  public int shade(double share) {
    return mix(ground, ink, share);
  }

  static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      mixed |=
          (int) Math.round((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share)
              << shift;
    }
    return mixed;
  }
}
