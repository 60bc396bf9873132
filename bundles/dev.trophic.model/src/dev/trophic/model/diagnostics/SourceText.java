package dev.trophic.model.diagnostics;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The text of a file, under the name by which the user knows it. */
public final class SourceText {
  private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

  private final String file;
  private final String text;
  private final int[] lineStarts;

  public SourceText(String file, String text) {
    this.file = file;
    this.text = text;
    // Editors do not count a byte-order mark as a column.
    IntStream first = IntStream.of(text.startsWith("\uFEFF") ? 1 : 0);
    IntStream rest = LINE_END.matcher(text).results().mapToInt(end -> end.end());
    lineStarts = IntStream.concat(first, rest).toArray();
  }

  public String file() {
    return file;
  }

  public String text() {
    return text;
  }

  public Position position(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : Math.max(0, -found - 2);
    return new Position(line + 1, Math.max(0, offset - lineStarts[line]) + 1);
  }

  public Finding finding(Rule rule, Span span, String message) {
    return new Finding(
        file,
        rule,
        Phrases.printable(message),
        span,
        position(span.offset()),
        position(span.end()));
  }
}
