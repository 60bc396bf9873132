package dev.trophic.ui.topology;

import dev.trophic.language.ide.edits.ArrowKind;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Kind;
import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.Picture;
import dev.trophic.report.picture.Point;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A box on its way to another host, or an arrow on its way from a box.
 *
 * @param kind {@link ArrowKind#HOST} if the box itself moves
 */
record Drag(Box source, ArrowKind kind) {
  /** The usual need of a part. */
  static Drag needOf(Box source) {
    return new Drag(
        source, source.member().kind().isDerived() ? ArrowKind.REQUIRES : ArrowKind.USES);
  }

  /** What begins at a point of a box. Nothing does in the inside of a host, where a drag pans. */
  static Optional<Drag> from(Box box, Point point) {
    if (!box.member().isDeclared()
        || !box.head().contains(point)
        || box.member().kind() == Kind.PROVIDER) {
      return Optional.empty();
    }
    return Optional.of(
        box.role() == Box.Role.DECLARATION ? needOf(box) : new Drag(box, ArrowKind.HOST));
  }

  /** Whether a box is a usual host for a kind. Any other can be written in the clause. */
  static boolean hosts(Box box, Kind guest) {
    Kind kind = box.member().kind();
    return box.member().isDeclared()
        && box.role() != Box.Role.DECLARATION
        && (kind.compareTo(guest) < 0 && kind.compareTo(Kind.PLATFORM) <= 0
            || box.isHost() && !guest.isInfrastructure());
  }

  /** The innermost box at a point that passes a test. */
  static Optional<Box> innermost(Picture picture, Point point, Predicate<Box> test) {
    return picture.boxes().stream()
        .filter(box -> box.area().contains(point) && test.test(box))
        .reduce((outer, inner) -> inner);
  }

  boolean moves() {
    return kind == ArrowKind.HOST;
  }

  boolean accepts(Box box) {
    if (box.member().declaration().equals(source.member().declaration())) {
      return false;
    }
    return moves()
        ? hosts(box, source.member().kind()) && !isInside(box, source)
        : box.member().isDeclared();
  }

  private static boolean isInside(Box inner, Box outer) {
    return outer.area().contains(new Point(inner.area().x(), inner.area().y()))
        && !inner.equals(outer);
  }

  /** Where a drop would go. Back where it began, it goes nowhere. */
  Optional<Box> targetAt(Picture picture, Point point) {
    if (source.area().contains(point)) {
      return Optional.empty();
    } else if (!moves()) {
      return picture.boxAt(point).filter(this::accepts);
    }
    Optional<Box> home = innermost(picture, source.area().centre(), box -> isInside(source, box));
    return innermost(picture, point, this::accepts).filter(box -> !home.equals(Optional.of(box)));
  }

  String instruction(boolean movable) {
    String name = Phrases.quote(source.member().declaration());
    if (!moves()) {
      return "Choose what " + name + " needs. Esc cancels.";
    }
    return movable
        ? "Drop " + Phrases.quote(source.name()) + " on a marked host. Esc cancels."
        : "A scheduler places " + name + ". Right-click it to edit its hosts and rules.";
  }

  /** What a drop does. */
  TopologyEditor.Request request(Box target) {
    String from = source.member().declaration();
    if (moves()) {
      return TopologyEditor.Request.of(
          "move " + Phrases.quote(source.name()) + " to " + Phrases.quote(target.name()),
          from,
          change -> change.move(source.name(), target.name()));
    }
    return TopologyEditor.Request.need(kind, from, target.member().declaration());
  }
}
