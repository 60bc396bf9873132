package dev.trophic.engine.availability;

import dev.trophic.engine.circuit.Budget;
import java.util.Arrays;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.logicng.formulas.FormulaFactory;
import org.logicng.knowledgecompilation.bdds.jbuddy.BDDConstruction;
import org.logicng.knowledgecompilation.bdds.jbuddy.BDDKernel;

/** LogicNG's binary decision diagrams, within a budget. Each is an int, and none is collected. */
public final class DecisionDiagrams extends BDDKernel {
  private static final int FIRST_NODES = 2_000;
  private static final int MOST_NODES = 1_000_000;
  private static final int MOST_DEPTH = 2_500;
  private static final int MOST_CACHED = 1 << 16;

  /** What one step of an operation costs, in a budget's units. */
  private static final int STEP = 8;

  /** Thrown when the diagrams outgrow their budget. */
  public static final class Overflow extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  final BDDConstruction build = new BDDConstruction(this);
  private final Budget budget;
  private int depth;

  DecisionDiagrams(int variables, Budget budget) {
    super(new FormulaFactory(), variables, FIRST_NODES + 2 * variables, FIRST_NODES / 4);
    this.budget = budget;

    budget.spend(FIRST_NODES + variables);
  }

  /** Spends from a budget that must last. */
  static void spend(Budget budget, long work) {
    budget.spend(work);
    if (budget.isSpent()) {
      throw new Overflow();
    }
  }

  /** True while at least {@code count} operands are. */
  int atLeast(int count, int[] operands) {
    if (count > operands.length) {
      return BDD_FALSE;
    }
    // It is cheapest to begin with those that test the last variables.
    long[] sorted = new long[operands.length];
    for (int index = 0; index < sorted.length; index++) {
      sorted[index] = key(operands[index]);
    }
    Arrays.sort(sorted);
    int[] enough = new int[count + 1];
    enough[0] = BDD_TRUE;
    for (int next = operands.length - 1; next >= 0; next--) {
      // Only the counts that the later operands can reach, and the earlier ones can complete.
      for (int needed = Math.min(count, operands.length - next);
          needed >= Math.max(1, count - next);
          needed--) {
        int with = and((int) sorted[next], enough[needed - 1]);
        enough[needed] = enough[needed] == BDD_FALSE ? with : build.or(enough[needed], with);
      }
    }
    return enough[count];
  }

  int and(int left, int right) {
    return right == BDD_TRUE ? left : build.and(left, right);
  }

  /** The first variable that a diagram tests, or a number above all for a constant. */
  int variable(int diagram) {
    return level(diagram);
  }

  /** What is left of a diagram once its first variable is known. */
  int given(int diagram, boolean value) {
    return value ? high(diagram) : low(diagram);
  }

  /** Sorts by the first variable, and casts to the diagram. */
  long key(int diagram) {
    return (long) level(diagram) << 32 | diagram;
  }

  /** Counts a level of recursion, of which the stack holds only so many. */
  void descend() {
    if (++depth > MOST_DEPTH) {
      throw new Overflow();
    }
  }

  void ascend() {
    depth--;
  }

  /** A number above that of every diagram. */
  int capacity() {
    return nodesize;
  }

  @Override
  @NonNullByDefault({})
  protected int applyRec(int left, int right, Operand operator) throws BddReorderRequest {
    spend(budget, STEP);
    descend();
    int result = super.applyRec(left, right, operator);
    ascend();
    return result;
  }

  /** Doubles the table, where the library would rehash it for each 50,000 nodes. */
  @Override
  protected void nodeResize(boolean rehash) {
    for (int wanted = 2 * nodesize; nodesize + maxnodeincrease < wanted; ) {
      super.nodeResize(false);
    }
    super.nodeResize(rehash);
  }

  @Override
  protected void gbc() {
    if (nodesize >= MOST_NODES) {
      throw new Overflow();
    }
    if (nodesize < 4 * MOST_CACHED) {
      initOperators(nodesize / 2);
    }
  }
}
