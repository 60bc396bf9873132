package dev.trophic.engine;

import java.util.List;

/**
 * A condition over the nodes of a {@link Topology}. A formula object that occurs in several places
 * is evaluated once, so share the large ones.
 */
public sealed interface Formula {
  /** True while a node is up. */
  record Up(int node) implements Formula {}

  /** True while at least {@code count} operands are. */
  record AtLeast(int count, List<Formula> operands) implements Formula {
    public AtLeast {
      if (count < 0) {
        throw new IllegalArgumentException("negative count: " + count);
      }
      operands = List.copyOf(operands);
    }
  }

  /** True while its operand is not. */
  record Not(Formula operand) implements Formula {}

  static Formula up(int node) {
    return new Up(node);
  }

  static Formula all(List<Formula> operands) {
    return new AtLeast(operands.size(), operands);
  }

  static Formula any(List<Formula> operands) {
    return new AtLeast(1, operands);
  }

  static Formula atLeast(int count, List<Formula> operands) {
    return new AtLeast(count, operands);
  }

  static Formula not(Formula operand) {
    return new Not(operand);
  }
}
