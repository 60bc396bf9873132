package dev.trophic.report.picture;

/**
 * An operator of a formula, through which the arrows to its operands pass.
 *
 * @param owner the declaration that has the formula
 * @param number which tells it from the formula's other gates
 * @param operator what it asks of its operands
 * @param count for {@link Operator#AT_LEAST}
 */
public record Gate(String owner, int number, Operator operator, int count) {
  static final int SIZE = 10;
  static final int HEIGHT = 16;

  /** The operators, each with its word and what that means. */
  public enum Operator {
    OR("or", "any will do"),
    AND("and", "all are needed"),
    AT_LEAST("k of", "so many will do"),
    NOT("not", "must be down");

    private final String word;
    private final String meaning;

    Operator(String word, String meaning) {
      this.word = word;
      this.meaning = meaning;
    }

    String word() {
      return word;
    }

    String meaning() {
      return meaning;
    }
  }

  public String label() {
    return operator == Operator.AT_LEAST ? count + " of" : operator.word;
  }

  static double width(String label) {
    return Math.ceil(TextWidth.of(label, SIZE, true)) + SIZE;
  }
}
