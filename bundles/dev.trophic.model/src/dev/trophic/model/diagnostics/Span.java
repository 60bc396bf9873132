package dev.trophic.model.diagnostics;

/** A range of a text, in UTF-16 units. */
public record Span(int offset, int length) {
  /** Stands for a whole file. */
  public static final Span START = new Span(0, 0);

  public static Span between(int start, int end) {
    return new Span(start, end - start);
  }

  public int end() {
    return offset + length;
  }

  /** Whether a caret at an offset is in this range, or at either end. */
  public boolean touches(int caret) {
    return caret >= offset && caret <= end();
  }
}
