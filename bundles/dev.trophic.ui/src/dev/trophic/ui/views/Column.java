package dev.trophic.ui.views;

import dev.trophic.engine.NaturalOrder;
import dev.trophic.model.diagnostics.Phrases;
import java.util.Comparator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * A column of a {@link ResultTable}.
 *
 * @param weight its share of the table's width
 * @param numeric whether it is aligned to the right, and sorts the largest first
 * @param wraps whether its cells are sentences, which are shown whole
 */
public record Column<T>(
    String title,
    int weight,
    boolean numeric,
    Function<T, String> text,
    Comparator<T> order,
    boolean wraps) {
  public Column(
      String title, int weight, boolean numeric, Function<T, String> text, Comparator<T> order) {
    this(title, weight, numeric, text, order, false);
  }

  /** For a table that is never long, since it then fills all its rows at once. */
  public static <T> Column<T> sentences(String title, int weight, Function<T, String> text) {
    return new Column<>(
        title, weight, false, text, Comparator.comparing(text, NaturalOrder::compare), true);
  }

  public static <T> Column<T> text(String title, int weight, Function<T, String> text) {
    return new Column<>(
        title, weight, false, text, Comparator.comparing(text, NaturalOrder::compare));
  }

  public static <T> Column<T> number(
      String title, Function<T, String> text, ToDoubleFunction<T> value) {
    return new Column<>(title, 0, true, text, Comparator.comparingDouble(value));
  }

  public static <T> Column<T> count(String title, ToLongFunction<T> value) {
    return number(title, row -> Phrases.number(value.applyAsLong(row)), value::applyAsLong);
  }
}
