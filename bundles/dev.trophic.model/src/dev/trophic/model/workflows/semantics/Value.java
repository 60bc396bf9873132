package dev.trophic.model.workflows.semantics;

import java.util.List;

/**
 * The value of a variable, or a set of its values. Whatever is no list has one item. A choice is
 * its place among the choices, from 0.
 *
 * @param length how many items there are
 * @param items as many as there can be
 */
public record Value(Range length, List<Range> items) {
  public static Value of(Range only) {
    return new Value(Range.of(1), List.of(only));
  }

  public static Value of(List<Double> items) {
    return new Value(Range.of(items.size()), items.stream().map(Range::of).toList());
  }

  /** The items of a single value. */
  public List<Double> numbers() {
    return items.stream().map(Range::low).toList();
  }
}
