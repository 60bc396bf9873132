package dev.trophic.model.workflows.semantics;

import dev.trophic.model.workflows.Combination;
import java.util.Optional;

/**
 * What some numbers combine to, where it may be open which of them count.
 *
 * @param range of the result, if any number can count
 * @param canBeEmpty whether it may be that none does
 */
public record Tally(Optional<Range> range, boolean canBeEmpty) {
  /** Of no numbers. It changes nothing that it is combined with. */
  public static final Tally EMPTY = new Tally(Optional.empty(), true);

  public static Tally of(Range range) {
    return new Tally(Optional.of(range), false);
  }

  /** These numbers and the others. */
  public Tally and(Tally other, Combination combination) {
    if (range.isEmpty() || other.range.isEmpty()) {
      return range.isEmpty() ? other : this;
    }
    Range result = range.get().combine(combination, other.range.get());
    result = canBeEmpty ? result.hull(other.range.get()) : result;
    result = other.canBeEmpty ? result.hull(range.get()) : result;
    return new Tally(Optional.of(result), canBeEmpty && other.canBeEmpty);
  }

  /** These numbers or the others. */
  public Tally or(Tally other) {
    return new Tally(
        range.map(own -> other.range.map(own::hull).orElse(own)).or(other::range),
        canBeEmpty || other.canBeEmpty);
  }

  /** These numbers if they are certain, and otherwise these or none. */
  public Tally onlyIf(boolean certain) {
    return certain ? this : new Tally(range, true);
  }
}
