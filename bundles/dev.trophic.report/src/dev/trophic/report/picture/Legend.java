package dev.trophic.report.picture;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;

/** Explains those signs that a scene uses, in as many lines as a width needs. */
public final class Legend {
  private static final int SIZE = 11;
  private static final double LINE = 19;
  private static final double MARGIN = 12;
  private static final double SIGN = 22;
  private static final int RAMP_STEPS = 16;
  private static final int MOST_JOURNEYS = 12;

  /** Draws a sign into its area. */
  @FunctionalInterface
  private interface Sign {
    void draw(Surface surface, Area area);
  }

  private record Entry(String before, double signWidth, Sign sign, String after) {
    double lead() {
      return before.isEmpty() ? 0 : TextWidth.of(before, SIZE, false) + 4;
    }

    double width() {
      return lead() + signWidth + 5 + TextWidth.of(after, SIZE, false);
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private final Palette palette;

  /** The entry that begins a new line, after those for the journeys. */
  private int firstSign;

  public Legend(Scene scene, Palette palette) {
    this.palette = palette;
    HeatMap heat = scene.heat();
    if (scene.conditions().isEmpty()) {
      entries.add(
          new Entry(
              "sensitivity 0",
              4 * RAMP_STEPS,
              Legend::ramp,
              HeatMap.figure(heat.observedWeight()) + " (all observed)"));
      addSwatch(null, heat, "not injected");
    } else {
      addJourneys(scene);
      addSwatch(Condition.FAILED, heat, "failed");
      addSwatch(Condition.FALLEN, heat, "down");
      addSwatch(Condition.DEGRADED, heat, "degraded");
    }
    entries.add(
        new Entry(
            "",
            14,
            (surface, area) -> painter(surface).badge(area.centre()),
            "single point of failure" + (heat.isScheduled() ? " in some placement" : "")));
    scene.picture().arrows().stream()
        .map(arrow -> arrow.link().need())
        .distinct()
        .sorted()
        .forEach(this::addArrow);
    scene.picture().gates().keySet().stream()
        .map(Gate::operator)
        .distinct()
        .sorted()
        .forEach(this::addGate);
    if (scene.picture().boxes().stream().anyMatch(box -> Box.pips(box.member()) > 0)) {
      entries.add(
          new Entry("", 10, (surface, area) -> surface.fill(area, 2, palette.faint()), "replica"));
    }
  }

  public double height(double width) {
    List<Point> places = places(width);
    return places.get(places.size() - 1).y() + LINE / 2 + 4;
  }

  public void draw(Surface surface, Point corner, double width) {

    Surface.Lettering lettering =
        new Surface.Lettering(SIZE, false, palette.faint(), Surface.Anchor.START);
    List<Point> places = places(width);
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      double x = corner.x() + places.get(i).x();
      double y = corner.y() + places.get(i).y();
      Area sign = new Area(x + entry.lead(), y - 5, entry.signWidth(), 10);
      surface.text(entry.before(), new Point(x, y), lettering);
      entry.sign().draw(surface, sign);
      surface.text(entry.after(), new Point(sign.right() + 5, y), lettering);
    }
  }

  private List<Point> places(double width) {
    List<Point> places = new ArrayList<>();
    double x = MARGIN;
    double y = LINE / 2 + 4;
    for (Entry entry : entries) {
      if (x > MARGIN && (x + entry.width() > width || places.size() == firstSign)) {
        x = MARGIN;
        y += LINE;
      }
      places.add(new Point(x, y));
      x += entry.width() + MARGIN;
    }
    return places;
  }

  private void addSwatch(@Nullable Condition condition, HeatMap heat, String label) {
    entries.add(
        new Entry(
            "", SIGN, (surface, area) -> painter(surface).swatch(area, condition, heat), label));
  }

  /** Says which journeys fell, since their boxes may be folded or out of view. */
  private void addJourneys(Scene scene) {
    List<String> fallen = scene.fallenJourneys();
    List<String> words =
        new ArrayList<>(fallen.stream().limit(MOST_JOURNEYS).map(TextWidth::shortened).toList());
    if (fallen.size() > MOST_JOURNEYS) {
      words.add(Phrases.number(fallen.size() - MOST_JOURNEYS) + " more");
    }
    if (!scene.picture().journeys().isEmpty()) {
      String where = scene.heat().isScheduled() ? " in this placement" : "";
      addWords(
          fallen.isEmpty() ? "All journeys are up" + where : "Journeys down" + where + ":",
          palette.ink());
      words.forEach(each -> addWords(each, palette.alarm()));
      firstSign = entries.size();
    }
  }

  private void addWords(String words, int colour) {
    Surface.Lettering bold = new Surface.Lettering(SIZE, true, colour, Surface.Anchor.START);
    entries.add(
        new Entry(
            "",
            TextWidth.of(words, SIZE, true) - MARGIN / 2,
            (surface, area) -> surface.text(words, new Point(area.x(), area.centre().y()), bold),
            ""));
  }

  private void addGate(Gate.Operator operator) {
    Sign sign =
        (surface, area) ->
            painter(surface)
                .gate(
                    new Area(area.x(), area.y() - 2, area.width(), area.height() + 4),
                    operator,
                    operator.word(),
                    palette.faint());
    entries.add(new Entry("", Gate.width(operator.word()), sign, operator.meaning()));
  }

  private void addArrow(TopologyOutline.Need need) {
    Sign sign =
        (surface, area) ->
            painter(surface)
                .arrow(
                    List.of(
                        new Point(area.x(), area.centre().y()),
                        new Point(area.right(), area.centre().y())),
                    need,
                    palette.faint(),
                    TopologyPainter.THIN);
    entries.add(new Entry("", SIGN, sign, need.name().toLowerCase(Locale.ROOT)));
  }

  private TopologyPainter painter(Surface surface) {
    return new TopologyPainter(surface, palette);
  }

  private static void ramp(Surface surface, Area area) {
    double step = area.width() / RAMP_STEPS;
    for (int i = 0; i < RAMP_STEPS; i++) {
      surface.fill(
          new Area(area.x() + i * step, area.y(), area.width() - i * step, area.height()),
          0,
          HeatScale.colour(i / (RAMP_STEPS - 1.0)));
    }
  }
}
