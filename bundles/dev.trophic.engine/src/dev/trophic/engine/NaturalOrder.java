package dev.trophic.engine;

/** Orders names as people do: {@code n[2]} before {@code n[10]}, whatever the locale. */
public final class NaturalOrder {
  private NaturalOrder() {}

  /** Negative if the left comes first. Zero only for equal names. */
  public static int compare(String left, String right) {
    int i = 0;
    int j = 0;
    while (i < left.length() && j < right.length()) {
      int leftEnd = endOfDigits(left, i);
      int rightEnd = endOfDigits(right, j);
      boolean numbers = leftEnd > i && rightEnd > j;
      int order =
          numbers
              ? compareNumbers(left, i, leftEnd, right, j, rightEnd)
              : Character.compare(left.charAt(i), right.charAt(j));
      if (order != 0) {
        return order;
      }
      i = numbers ? leftEnd : i + 1;
      j = numbers ? rightEnd : j + 1;
    }
    int order = Integer.compare(left.length() - i, right.length() - j);
    return order != 0 ? order : left.compareTo(right);
  }

  private static int endOfDigits(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  /** Reads the shorter number as if it had zeros in front. */
  private static int compareNumbers(
      String left, int leftStart, int leftEnd, String right, int rightStart, int rightEnd) {
    for (int back = Math.max(leftEnd - leftStart, rightEnd - rightStart); back > 0; back--) {
      char one = leftEnd - back < leftStart ? '0' : left.charAt(leftEnd - back);
      char other = rightEnd - back < rightStart ? '0' : right.charAt(rightEnd - back);
      if (one != other) {
        return one - other;
      }
    }
    return 0;
  }
}
