package dev.trophic.model.workflows.semantics;

import dev.trophic.model.workflows.BooleanDomain;
import dev.trophic.model.workflows.ChoiceDomain;
import dev.trophic.model.workflows.Domain;
import dev.trophic.model.workflows.Input;
import dev.trophic.model.workflows.Iteration;
import dev.trophic.model.workflows.ListDomain;
import dev.trophic.model.workflows.NumberDomain;
import dev.trophic.model.workflows.Variable;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** The values that variables can take. */
public final class Domains {
  /** The most items that a list may have. */
  public static final int MAX_LENGTH = 100;

  private Domains() {}

  /**
   * The domain of a variable or, for a list, of its items. Null if that rests on an unknown name.
   */
  public static @Nullable Domain scalar(Variable variable) {
    Input input = source(variable);
    Domain domain = input == null ? null : input.getDomain();
    return domain instanceof ListDomain list ? list.getElement() : domain;
  }

  /** The input itself, or the list that an item comes from. */
  public static @Nullable Input source(Variable variable) {
    if (variable instanceof Input input) {
      return input;
    }
    return variable.eContainer() instanceof Iteration loop ? loop.getList() : null;
  }

  public static boolean isList(Variable variable) {
    return variable instanceof Input input && input.getDomain() instanceof ListDomain;
  }

  /** Whether a variable, or each of its items, has only whole values. */
  public static boolean isWhole(Variable variable) {
    return !(scalar(variable) instanceof NumberDomain number) || number.isWhole();
  }

  /** The range of a variable, or of each of its items. */
  public static Range range(Variable variable) {
    Domain domain = scalar(variable);
    if (domain instanceof NumberDomain number) {
      return new Range(number.getMinimum().doubleValue(), number.getMaximum().doubleValue());
    }
    return domain instanceof ChoiceDomain options
        ? new Range(0, options.getChoices().size() - 1)
        : Range.EITHER;
  }

  public static Range lengths(Input input) {
    return input.getDomain() instanceof ListDomain list
        ? new Range(list.getMinimum(), list.getMaximum())
        : Range.of(1);
  }

  /** All values of an input. */
  public static Value all(Input input) {
    Range lengths = lengths(input);
    return new Value(lengths, Collections.nCopies((int) lengths.high(), range(input)));
  }

  /**
   * A single value as a {@link Boolean}, a {@link BigDecimal}, a {@link String} or a list of such.
   */
  public static Object plain(Variable variable, Value value) {
    List<Object> items = value.numbers().stream().map(item -> plain(variable, item)).toList();
    return isList(variable) ? items : items.get(0);
  }

  /** Like {@link #plain(Variable, Value)}, for one item. */
  public static Object plain(Variable variable, double item) {
    Domain domain = scalar(variable);
    if (domain instanceof ChoiceDomain options) {
      return options.getChoices().get((int) item).getName();
    }
    return domain instanceof BooleanDomain ? (Object) (item == 1) : decimal(item);
  }

  /** With no more digits than it takes to read the number back, and no exponent for tens. */
  public static BigDecimal decimal(double number) {
    BigDecimal shortest = BigDecimal.valueOf(number).stripTrailingZeros();
    return shortest.setScale(Math.max(0, shortest.scale()));
  }
}
