package dev.trophic.model.diagnostics;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The text of a file, under the name by which the user knows it. */
public final class SourceText {
  /** The size of the largest text that is read, in mebibytes. */
  public static final int MAX_MEBIBYTES = 16;

  /**
   * The byte-order mark. It stays in the text, so that offsets are the file's and edits keep it.
   * Files that are joined into one bring theirs along, so a lexer takes it for white space.
   */
  public static final String MARK = "\uFEFF";

  public static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

  private final String file;
  private final String text;
  private final Optional<Path> location;
  private final int[] lineStarts;

  /** A text that is in no folder, and so can include nothing. */
  public SourceText(String file, String text) {
    this(file, text, Optional.empty());
  }

  public SourceText(String file, String text, Optional<Path> location) {
    this.file = file;
    this.text = text;
    this.location = location;
    // Editors do not count a byte-order mark as a column.
    IntStream first = IntStream.of(text.startsWith(MARK) ? 1 : 0);
    IntStream rest = LINE_END.matcher(text).results().mapToInt(end -> end.end());
    lineStarts = IntStream.concat(first, rest).toArray();
  }

  public String file() {
    return file;
  }

  public String text() {
    return text;
  }

  /** Where the file is, whatever it is called, and whichever version of it this is. */
  public Optional<Path> location() {
    return location;
  }

  /** The last part of a file's name, without its folders. */
  public static String shortName(String file) {
    return file.replaceFirst(".*[/\\\\]", "");
  }

  public SourceText withText(String other) {
    return new SourceText(file, other, location);
  }

  /** For a parser that does not expect a byte-order mark. Lines and columns are the same. */
  public String withoutMark() {
    return text.substring(lineStarts[0]);
  }

  public Position position(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : Math.max(0, -found - 2);
    return new Position(line + 1, Math.max(0, offset - lineStarts[line]) + 1);
  }

  /** Where a line begins, counted from 1. Lines past the last begin at the end of the text. */
  public int lineStart(int line) {
    return line > lineStarts.length ? text.length() : lineStarts[Math.max(0, line - 1)];
  }

  /** The inverse of {@link #position}. A place past the end of its line counts as that end. */
  public int offset(Position position) {
    int start = lineStart(position.line());
    int line = Math.max(1, position.line());
    int end =
        line < lineStarts.length
            ? lineStarts[line] - (text.startsWith("\r\n", lineStarts[line] - 2) ? 2 : 1)
            : text.length();
    return start + Math.max(0, Math.min(end - start, position.column() - 1));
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
