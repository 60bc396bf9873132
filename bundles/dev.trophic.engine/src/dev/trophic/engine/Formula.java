package dev.trophic.engine;

import java.util.List;
import java.util.Objects;

/**
 * A condition over the nodes of a {@link Topology}, nested at most 1,000 deep. Immutable. A formula
 * object that occurs in several places is evaluated once, so share the large ones.
 */
public abstract sealed class Formula {
  /** The engine recurses over a formula, and must fit a default stack. */
  private static final int MAX_DEPTH = 1000;

  final List<Formula> operands;
  final boolean containsNot;
  private final int depth;

  private Formula(List<Formula> operands, boolean isNot) {
    this.operands = operands;
    int deepest = 0;
    boolean negates = isNot;
    for (Formula operand : operands) {
      deepest = Math.max(deepest, operand.depth + 1);
      negates |= operand.containsNot;
    }
    depth = deepest;
    containsNot = negates;
    if (depth > MAX_DEPTH) {
      throw new IllegalArgumentException("a formula is nested more than " + MAX_DEPTH + " deep");
    }
  }

  /** True while a node is up. The node may be declared later. */
  public static Formula up(String node) {
    return new Up(node);
  }

  /** True while every operand is, and so always if there is none. */
  public static Formula all(List<Formula> operands) {
    return atLeast(operands.size(), operands);
  }

  /** True while every operand is. */
  public static Formula all(Formula... operands) {
    return all(List.of(operands));
  }

  /** True while some operand is, and so never if there is none. */
  public static Formula any(List<Formula> operands) {
    return atLeast(1, operands);
  }

  /** True while some operand is. */
  public static Formula any(Formula... operands) {
    return any(List.of(operands));
  }

  /** True while at least {@code count} operands are, and so never if there are fewer. */
  public static Formula atLeast(int count, List<Formula> operands) {
    if (count < 0) {
      throw new IllegalArgumentException("negative count: " + count);
    }
    return new AtLeast(count, List.copyOf(operands));
  }

  /** True while at least {@code count} operands are. */
  public static Formula atLeast(int count, Formula... operands) {
    return atLeast(count, List.of(operands));
  }

  /** True while its operand is not. Down is final, so what this has taken down stays down. */
  public static Formula not(Formula operand) {
    return new Not(operand);
  }

  static final class Up extends Formula {
    final String node;

    Up(String node) {
      super(List.of(), false);
      this.node = Objects.requireNonNull(node);
    }
  }

  static final class AtLeast extends Formula {
    final int count;

    AtLeast(int count, List<Formula> operands) {
      super(operands, false);
      this.count = count;
    }
  }

  static final class Not extends Formula {
    Not(Formula operand) {
      super(List.of(operand), true);
    }
  }
}
