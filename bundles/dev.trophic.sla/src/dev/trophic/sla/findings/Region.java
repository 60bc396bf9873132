package dev.trophic.sla.findings;

import dev.trophic.model.workflows.Input;
import dev.trophic.model.workflows.NumberDomain;
import dev.trophic.model.workflows.semantics.Domains;
import dev.trophic.model.workflows.semantics.Range;
import dev.trophic.model.workflows.semantics.Workflows;
import dev.trophic.sla.cases.Axis;
import dev.trophic.sla.cases.Box;
import dev.trophic.sla.cases.TestCase;
import dev.trophic.sla.estimates.Forecaster;
import dev.trophic.sla.results.Amounts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The inputs and bindings around a violation.
 *
 * @param decisive the axes on which the box cannot be left open
 */
public record Region(Box box, List<Axis> decisive) {
  /** Widens a case for as long as the estimates prove that all of the box breaks the goal. */
  public static Region proven(Box point, Forecaster forecaster) {
    Box box = point;
    List<Axis> decisive = new ArrayList<>();
    for (Axis axis : point.axes()) {
      Box open = axis.set(box, axis.whole());
      if (forecaster.alwaysBreaks(open)) {
        box = open;
      } else {
        decisive.add(axis);
      }
    }
    for (Axis axis : decisive) {
      box = axis.isOrdered() ? stretch(box, axis, axis.whole().low(), forecaster) : box;
      box = axis.isOrdered() ? stretch(box, axis, axis.whole().high(), forecaster) : box;
    }
    return new Region(box, decisive);
  }

  private static Box stretch(Box box, Axis axis, double end, Forecaster forecaster) {
    Range range = axis.get(box);
    DoubleFunction<Box> reaching = value -> axis.set(box, range.hull(Range.of(value)));
    DoublePredicate breaks = value -> forecaster.alwaysBreaks(reaching.apply(value));
    double edge = end < range.low() ? range.low() : range.high();
    return reaching.apply(breaks.test(end) ? end : axis.bisect(edge, end, Long.SIZE, breaks));
  }

  /**
   * The case alone, less the axes that it is seen not to depend on: those at their simplest value,
   * where the far end breaks the goal too.
   */
  public static Region probed(TestCase testCase, Predicate<TestCase> breaks) {
    Box point = testCase.point();
    List<Axis> decisive = new ArrayList<>();
    for (Axis axis : point.axes()) {
      Range whole = axis.whole();
      double value = axis.get(point).low();
      double far = value == whole.high() ? whole.low() : whole.high();
      if (!whole.isSingle()
          && (value != axis.simplest(whole) || !breaks.test(testCase.with(axis, far)))) {
        decisive.add(axis);
      }
    }
    return new Region(point, decisive);
  }

  /** Boxes that cover all cases of a box but those of this region, and perhaps some of those. */
  public List<Box> outside(Box all) {
    List<Box> rest = new ArrayList<>();
    for (Axis axis : decisive) {
      if (axis instanceof Axis.Pick pick) {
        Axis.Pick own = new Axis.Pick(pick.subject(), all.supply().of(pick.subject()));
        int place = own.offers().indexOf(box.offers(pick.subject()).get(0));
        if (place < 0) {
          return List.of(all);
        }
        outside(own, Range.of(place)).forEach(range -> rest.add(own.set(all, range)));
      } else {
        outside(axis, axis.get(box)).forEach(range -> rest.add(axis.set(all, range)));
      }
    }
    return rest;
  }

  private static Stream<Range> outside(Axis axis, Range inside) {
    return Stream.of(
            new Range(axis.whole().low(), inside.low() - axis.step()),
            new Range(inside.high() + axis.step(), axis.whole().high()))
        .filter(range -> range.width() >= 0);
  }

  /** Such as "width is over 2,000 pixels". */
  public List<String> conditions() {
    return decisive.stream().map(this::condition).toList();
  }

  private String condition(Axis axis) {
    String name = axis.subject().getName();
    Range range = axis.get(box);
    if (axis instanceof Axis.Entry entry) {
      Input input = entry.subject();
      String subject = Domains.isList(input) ? "item " + (entry.index() + 1) + " of " + name : name;
      return subject
          + " is "
          + (Domains.scalar(input) instanceof NumberDomain number
              ? extent(axis, range) + (number.getUnit() == null ? "" : " " + number.getUnit())
              : Domains.plain(input, range.low()));
    } else if (axis instanceof Axis.Pick pick) {
      return name + " is served by " + Workflows.server(box.offers(pick.subject()).get(0));
    }
    String extent = extent(axis, range);
    return name + " has " + extent + (extent.matches("(at \\w+ )?1") ? " item" : " items");
  }

  private static String extent(Axis axis, Range range) {
    String about = axis.isDiscrete() || range.isSingle() ? "" : "about ";
    if (range.isSingle()) {
      return number(range.low());
    } else if (range.low() == axis.whole().low()) {
      return "at most " + about + number(range.high());
    } else if (range.high() < axis.whole().high()) {
      return "from " + about + number(range.low()) + " to " + number(range.high());
    }
    boolean rounder = axis.isDiscrete() && range.low() > 1 && range.low() % 10 == 1;
    return rounder ? "over " + number(range.low() - 1) : "at least " + about + number(range.low());
  }

  private static String number(double value) {
    return Amounts.plain(Domains.decimal(value));
  }
}
