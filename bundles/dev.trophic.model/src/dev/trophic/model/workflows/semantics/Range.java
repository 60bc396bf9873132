package dev.trophic.model.workflows.semantics;

import dev.trophic.model.workflows.Combination;
import dev.trophic.model.workflows.Operator;
import dev.trophic.model.workflows.Relation;
import java.util.function.DoubleBinaryOperator;

/**
 * The numbers from one to another, inclusive. A single number is a range too, and so is a truth
 * value, as 0 or 1. Each operation gives a range that holds all results for numbers from its
 * operands, and for single numbers just the result. Nothing overflows: it stays at the largest
 * double.
 */
public record Range(double low, double high) {
  public static final Range FALSE = of(0);
  public static final Range TRUE = of(1);
  public static final Range EITHER = new Range(0, 1);

  public Range {
    low = finite(low);
    high = finite(high);
  }

  /** Adding zero removes the sign of -0, which would make equal ranges differ. */
  private static double finite(double value) {
    return Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, value)) + 0.0;
  }

  public static Range of(double value) {
    return new Range(value, value);
  }

  static Range truth(boolean always, boolean sometimes) {
    return new Range(always ? 1 : 0, sometimes ? 1 : 0);
  }

  public boolean isSingle() {
    return low == high;
  }

  public double width() {
    return high - low;
  }

  public boolean contains(double value) {
    return low <= value && value <= high;
  }

  /** The smallest range that holds both. */
  public Range hull(Range other) {
    return new Range(Math.min(low, other.low), Math.max(high, other.high));
  }

  /** A divisor must not contain zero. */
  public Range apply(Operator operator, Range other) {
    return switch (operator) {
      case PLUS -> new Range(low + other.low, high + other.high);
      case MINUS -> new Range(low - other.high, high - other.low);
      case TIMES -> corners(other, (left, right) -> left * right);
      case OVER -> corners(other, (left, right) -> left / right);
    };
  }

  public Range combine(Combination combination, Range other) {
    return switch (combination) {
      case SUM -> apply(Operator.PLUS, other);
      case PRODUCT -> apply(Operator.TIMES, other);
      case MINIMUM -> new Range(Math.min(low, other.low), Math.min(high, other.high));
      case MAXIMUM -> new Range(Math.max(low, other.low), Math.max(high, other.high));
    };
  }

  /** Whether the numbers stand in a relation to the other's. */
  public Range test(Relation relation, Range other) {
    return switch (relation) {
      case EQUAL -> truth(isSingle() && equals(other), low <= other.high && other.low <= high);
      case UNEQUAL -> test(Relation.EQUAL, other).not();
      case LESS -> truth(high < other.low, low < other.high);
      case AT_MOST -> truth(high <= other.low, low <= other.high);
      case GREATER -> other.test(Relation.LESS, this);
      case AT_LEAST -> other.test(Relation.AT_MOST, this);
    };
  }

  public Range not() {
    return TRUE.apply(Operator.MINUS, this);
  }

  private Range corners(Range other, DoubleBinaryOperator operation) {
    return of(operation.applyAsDouble(low, other.low))
        .hull(of(operation.applyAsDouble(low, other.high)))
        .hull(of(operation.applyAsDouble(high, other.low)))
        .hull(of(operation.applyAsDouble(high, other.high)));
  }
}
