package dev.trophic.model.workflows.semantics;

import dev.trophic.model.TimeSpan;
import dev.trophic.model.workflows.Bound;
import dev.trophic.model.workflows.Combination;
import dev.trophic.model.workflows.Estimate;
import dev.trophic.model.workflows.Expression;
import dev.trophic.model.workflows.Offer;
import dev.trophic.model.workflows.Quality;
import java.util.Optional;
import java.util.OptionalDouble;
import org.eclipse.jdt.annotation.Nullable;

/** The defaults and units of qualities. */
public final class Qualities {
  private Qualities() {}

  /** The length of a unit in milliseconds, if it is one of time. */
  public static OptionalDouble milliseconds(@Nullable String unit) {
    return unit != null && TimeSpan.symbols().contains(unit)
        ? OptionalDouble.of(TimeSpan.parse("1 " + unit).milliseconds())
        : OptionalDouble.empty();
  }

  /** Whether a response tells the real figure. */
  public static boolean isReported(Quality quality) {
    return quality.getHeader() != null || quality.getField() != null;
  }

  /** Whether the real figure is how long a call takes. */
  public static boolean isTimed(Quality quality) {
    return !isReported(quality) && milliseconds(quality.getUnit()).isPresent();
  }

  /** How the figures of calls combine. Times that add up in sequence overlap in parallel. */
  public static Combination combination(Quality quality, boolean parallel) {
    if (parallel && quality.isSetParallel()) {
      return quality.getParallel();
    }
    boolean overlaps =
        parallel
            && quality.getCombination() == Combination.SUM
            && milliseconds(quality.getUnit()).isPresent();
    return overlaps ? Combination.MAXIMUM : quality.getCombination();
  }

  /** The limit of a bound in its quality's unit, unless the two units do not convert. */
  public static OptionalDouble limit(Bound bound) {
    double limit = bound.getLimit().doubleValue();
    if (bound.getUnit() == null || bound.getUnit().equals(bound.getQuality().getUnit())) {
      return OptionalDouble.of(limit);
    }
    OptionalDouble given = milliseconds(bound.getUnit());
    OptionalDouble wanted = milliseconds(bound.getQuality().getUnit());
    return given.isPresent() && wanted.isPresent()
        ? OptionalDouble.of(limit * given.getAsDouble() / wanted.getAsDouble())
        : OptionalDouble.empty();
  }

  /** What an offer is believed to contribute. With no estimate it contributes nothing. */
  public static Optional<Expression> estimate(Offer offer, Quality quality) {
    return offer.getEstimates().stream()
        .filter(each -> each.getQuality() == quality)
        .findFirst()
        .map(Estimate::getValue);
  }
}
