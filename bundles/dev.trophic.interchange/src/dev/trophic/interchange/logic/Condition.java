package dev.trophic.interchange.logic;

import dev.trophic.model.semantics.Instance;
import java.util.List;

/** A formula over which components are up, in which no journey or group of replicas is left. */
public sealed interface Condition {
  /** Holds while one component, or one replica, is up. */
  record Up(Instance component) implements Condition {}

  /** Holds while its operand does not. */
  record Not(Condition operand) implements Condition {}

  /**
   * Holds while so many operands do. It is shared between conditions, so it is equal by identity.
   */
  final class AtLeast implements Condition {
    private final int count;
    private final List<Condition> operands;

    private AtLeast(int count, List<Condition> operands) {
      this.count = count;
      this.operands = List.copyOf(operands);
    }

    public int count() {
      return count;
    }

    public List<Condition> operands() {
      return operands;
    }
  }

  static Condition atLeast(int count, List<Condition> operands) {
    return count == 1 && operands.size() == 1 ? operands.get(0) : new AtLeast(count, operands);
  }

  static Condition all(List<Condition> operands) {
    return atLeast(operands.size(), operands);
  }
}
