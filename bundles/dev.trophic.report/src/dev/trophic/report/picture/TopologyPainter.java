package dev.trophic.report.picture;

import dev.trophic.model.results.Condition;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;

/** Draws a scene. No state is told by colour alone. */
public final class TopologyPainter {
  static final double THIN = 1.2;
  private static final double THICK = 2;

  /** With more arrows than this, one can be followed only if the others recede. */
  private static final int FEW_ARROWS = 20;

  private static final double RADIUS = 4;
  private static final double BADGE = 6.5;

  /** How much an arrow stands out. The later ones are drawn over the earlier. */
  private enum Stress {
    RECEDING,
    QUIET,
    PLAIN,
    BROKEN,
    SELECTED
  }

  /** How a box is filled and lettered. */
  private record Look(int fill, int ink, int faint) {}

  private final Surface surface;
  private final Palette palette;

  public TopologyPainter(Surface surface, Palette palette) {
    this.surface = surface;
    this.palette = palette;
  }

  public void draw(Scene scene) {
    draw(scene, link -> link.touches(scene.selected()));
  }

  /** Draws a scene in which some needs stand out. */
  public void draw(Scene scene, Predicate<TopologyOutline.Link> stressed) {
    Picture picture = scene.picture();
    picture
        .titles()
        .forEach((title, at) -> surface.text(title, at, lettering(11, true, palette.faint())));
    picture.boxes().forEach(box -> box(box, scene));
    arrows(scene, stressed);
    picture
        .boxesOf(scene.selected())
        .forEach(
            box ->
                surface.outline(
                    box.area().grown(2), radius(box) + 2, Surface.Pen.solid(palette.accent(), 2)));
    picture.boxes().stream()
        .filter(box -> box.role() != Box.Role.MORE && scene.heat().isSinglePoint(box.member()))
        .forEach(box -> badge(new Point(box.area().right() - 2, box.area().y() + 1)));
  }

  private void arrows(Scene scene, Predicate<TopologyOutline.Link> stressed) {
    Picture picture = scene.picture();
    Map<Stress, List<Picture.Arrow>> layers = new EnumMap<>(Stress.class);
    picture
        .arrows()
        .forEach(
            arrow ->
                layers
                    .computeIfAbsent(
                        stressed.test(arrow.link())
                            ? Stress.SELECTED
                            : isBroken(arrow.link(), scene) ? Stress.BROKEN : Stress.PLAIN,
                        key -> new ArrayList<>())
                    .add(arrow));
    if (picture.arrows().size() > FEW_ARROWS && layers.containsKey(Stress.PLAIN)) {
      layers.put(
          layers.size() > 1 ? Stress.RECEDING : Stress.QUIET,
          Objects.requireNonNull(layers.remove(Stress.PLAIN)));
    }
    Map<Gate, Integer> inks = new HashMap<>();
    layers.forEach(
        (stress, arrows) -> {
          for (Picture.Arrow arrow : arrows) {
            TopologyOutline.Link link = arrow.link();
            int colour = isBroken(link, scene) ? palette.alarm() : colour(stress);
            arrow(arrow.route(), link.need(), colour, stress == Stress.SELECTED ? THICK : THIN);
            link.gates()
                .forEach(
                    gate ->
                        inks.put(
                            gate, stress.compareTo(Stress.PLAIN) > 0 ? colour : palette.faint()));
          }
        });
    picture
        .gates()
        .forEach(
            (gate, area) ->
                gate(
                    area, gate.operator(), gate.label(), inks.getOrDefault(gate, palette.faint())));
  }

  /** Whether harm comes along a need. None does from an alternative that is not missed. */
  private static boolean isBroken(TopologyOutline.Link link, Scene scene) {
    return scene.isDown(link.to()) && scene.conditions().containsKey(link.from());
  }

  private int colour(Stress stress) {
    return switch (stress) {
      case RECEDING -> palette.shade(0.16);
      case QUIET -> palette.shade(0.38);
      case PLAIN -> palette.faint();
      case BROKEN -> palette.alarm();
      case SELECTED -> palette.accent();
    };
  }

  /** An 'and' is square, and a choice is round and filled. */
  void gate(Area area, Gate.Operator operator, String label, int colour) {
    boolean choice = operator == Gate.Operator.OR || operator == Gate.Operator.AT_LEAST;
    double radius = choice ? area.height() / 2 : 1;
    surface.fill(area, radius, choice ? colour : palette.ground());
    surface.outline(area, radius, Surface.Pen.solid(colour, 1));
    surface.text(
        label,
        area.centre(),
        new Surface.Lettering(
            Gate.SIZE, true, choice ? palette.ground() : colour, Surface.Anchor.MIDDLE));
  }

  private void box(Box box, Scene scene) {
    Area area = box.area();
    if (box.role() == Box.Role.MORE) {
      surface.outline(area, RADIUS, Surface.Pen.solid(palette.accent(), 1));
      surface.text(
          box.remark(),
          area.centre(),
          new Surface.Lettering(Box.REMARK_SIZE, false, palette.accent(), Surface.Anchor.MIDDLE));
      return;
    }
    Condition condition = scene.conditions().get(box.name());
    OptionalDouble sensitivity = scene.heat().sensitivity(box.member());
    // A what-if shows what is down, and the heat would only distract from that.
    Look look =
        look(
            condition,
            scene.conditions().isEmpty() ? sensitivity : OptionalDouble.empty(),
            scene.heat());
    surface.fill(area, radius(box), palette.shade(0.025));
    surface.fill(box.head(), radius(box), look.fill());
    border(area, radius(box), condition);
    label(box, look, condition);
    sensitivity.ifPresent(
        value ->
            surface.text(
                HeatMap.figure(value),
                new Point(area.right() - Box.PADDING, area.y() + Box.LINE / 2.0),
                new Surface.Lettering(11, false, look.ink(), Surface.Anchor.END)));
    for (int index = 1; index <= Box.pips(box.member()); index++) {
      pip(box.pip(index), scene.conditions().get(box.member().replica(index)), look);
    }
  }

  private void label(Box box, Look look, @Nullable Condition condition) {
    double x = box.area().x() + Box.PADDING;
    double y = box.area().y() + Box.LINE / 2.0;
    surface.text(
        box.remark(),
        new Point(x, y + Box.SECOND_LINE + 2),
        lettering(Box.REMARK_SIZE, false, look.faint()));
    if (box.role() == Box.Role.OPEN_HOST) {
      surface.polygon(
          List.of(new Point(x, y - 2), new Point(x + 8, y - 2), new Point(x + 4, y + 3)),
          look.faint());
    } else if (box.role() == Box.Role.CLOSED_HOST) {
      surface.polygon(
          List.of(new Point(x + 2, y - 4), new Point(x + 7, y), new Point(x + 2, y + 4)),
          look.faint());
    }
    x += box.isHost() ? Box.HANDLE : 0;
    String name = TextWidth.shortened(box.name());
    surface.text(name, new Point(x, y), lettering(Box.NAME_SIZE, true, look.ink()));
    if (isDown(condition) && condition != Condition.FAILED) {
      surface.line(
          List.of(
              new Point(x - 2, y + 1),
              new Point(x + TextWidth.of(name, Box.NAME_SIZE, true), y + 1)),
          Surface.Pen.solid(Palette.mix(look.fill(), palette.alarm(), 0.7), 1));
    }
  }

  private void pip(Area area, @Nullable Condition condition, Look look) {
    Surface.Pen pen = Surface.Pen.solid(look.ink(), 1);
    if (isDown(condition)) {
      surface.outline(area, 1, pen);
      surface.line(
          List.of(new Point(area.x(), area.y()), new Point(area.right(), area.bottom())), pen);
      surface.line(
          List.of(new Point(area.right(), area.y()), new Point(area.x(), area.bottom())), pen);
    } else {
      surface.fill(area, 2, look.faint());
    }
  }

  private Look look(@Nullable Condition condition, OptionalDouble sensitivity, HeatMap heat) {
    if (condition == Condition.FAILED) {
      return new Look(palette.alarm(), palette.ground(), palette.ground());
    } else if (isDown(condition)) {
      return new Look(
          Palette.mix(palette.ground(), palette.alarm(), 0.2), palette.ink(), palette.faint());
    } else if (sensitivity.isPresent()) {
      double share = heat.share(sensitivity.getAsDouble());
      return new Look(HeatScale.colour(share), HeatScale.ink(share), HeatScale.ink(share));
    }
    return new Look(palette.shade(0.08), palette.ink(), palette.faint());
  }

  /** A plain box in some condition, for the legend. */
  void swatch(Area area, @Nullable Condition condition, HeatMap heat) {
    surface.fill(area, 2, look(condition, OptionalDouble.empty(), heat).fill());
    border(area, 2, condition);
  }

  private void border(Area area, double radius, @Nullable Condition condition) {
    Surface.Pen pen =
        condition == null
            ? Surface.Pen.solid(palette.shade(0.35), 1)
            : new Surface.Pen(palette.alarm(), 1.5, condition == Condition.DEGRADED);
    surface.outline(area, radius, pen);
  }

  public void arrow(List<Point> route, TopologyOutline.Need need, int colour, double width) {
    surface.line(route, new Surface.Pen(colour, width, need == TopologyOutline.Need.OPTIONAL));
    Point tip = route.get(route.size() - 1);
    Point before = route.get(route.size() - 2);
    double angle = Math.atan2(before.y() - tip.y(), before.x() - tip.x());
    List<Point> head = List.of(towards(tip, angle - 0.42), tip, towards(tip, angle + 0.42));
    if (need == TopologyOutline.Need.REQUIRES) {
      surface.line(head, Surface.Pen.solid(colour, width));
    } else {
      surface.polygon(head, colour);
    }
  }

  void badge(Point centre) {
    Area disc = new Area(centre.x(), centre.y(), 0, 0).grown(BADGE);
    surface.fill(disc.grown(1), BADGE + 1, palette.ground());
    surface.fill(disc, BADGE, palette.alarm());
    surface.fill(new Area(centre.x() - 1, centre.y() - 4, 2, 5), 0, palette.ground());
    surface.fill(new Area(centre.x() - 1, centre.y() + 2, 2, 2), 0, palette.ground());
  }

  private static Point towards(Point from, double angle) {
    return new Point(from.x() + 8 * Math.cos(angle), from.y() + 8 * Math.sin(angle));
  }

  private static double radius(Box box) {
    return box.member().kind().isDerived() ? 3 * RADIUS : RADIUS;
  }

  private static boolean isDown(@Nullable Condition condition) {
    return condition != null && condition != Condition.DEGRADED;
  }

  private static Surface.Lettering lettering(int size, boolean bold, int colour) {
    return new Surface.Lettering(size, bold, colour, Surface.Anchor.START);
  }
}
