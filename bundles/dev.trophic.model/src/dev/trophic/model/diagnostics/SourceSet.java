package dev.trophic.model.diagnostics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The files of one model, laid end to end so that one offset says both which file and where in it.
 * The file that the user has named or opened lies first, so its offsets are its own.
 */
public final class SourceSet {
  /** Ends a line comment, and keeps an edit of a file's first line from taking the break before. */
  private static final String GAP = "\n" + SourceText.MARK;

  private final List<SourceText> files;
  private final List<SourceText> laidOut;
  private final int[] starts;
  private final String text;
  private final List<Finding> failedIncludes;

  /**
   * Lays files out.
   *
   * @param own one of the files
   * @param files the top file, and then each file after all that include it
   * @param failedIncludes each located in its own file
   */
  public SourceSet(SourceText own, List<SourceText> files, List<Finding> failedIncludes) {
    this.files = List.copyOf(files);
    this.failedIncludes = List.copyOf(failedIncludes);
    laidOut = Stream.concat(Stream.of(own), files.stream().filter(each -> each != own)).toList();
    starts = new int[laidOut.size()];
    for (int index = 1; index < starts.length; index++) {
      starts[index] = starts[index - 1] + laidOut.get(index - 1).text().length() + GAP.length();
    }
    text =
        starts.length == 1
            ? own.text()
            : String.join(GAP, laidOut.stream().map(SourceText::text).toList());
  }

  public static SourceSet of(SourceText only) {
    return new SourceSet(only, List.of(only), List.of());
  }

  /** The file that the user has named or opened. */
  public SourceText own() {
    return laidOut.get(0);
  }

  /** The file that includes all others. */
  public SourceText top() {
    return files.get(0);
  }

  /** In the order in which their declarations count. */
  public List<SourceText> files() {
    return files;
  }

  public boolean isOneFile() {
    return files.size() == 1;
  }

  public Optional<SourceText> named(String file) {
    return files.stream().filter(each -> each.file().equals(file)).findFirst();
  }

  /** All files as one text, in which the spans of a model, its findings and its edits lie. */
  public String text() {
    return text;
  }

  public List<Finding> failedIncludes() {
    return failedIncludes.stream().map(this::adopt).toList();
  }

  /** The file that has an offset, or that ends just before it. */
  public SourceText fileAt(int offset) {
    return laidOut.get(indexAt(offset));
  }

  public Span spanOf(SourceText file) {
    return new Span(starts[laidOut.indexOf(file)], file.text().length());
  }

  public boolean isOwn(Span span) {
    return indexAt(span.offset()) == 0;
  }

  /** A span as its own file counts it. */
  public Span local(Span span) {
    int index = indexAt(span.offset());
    int length = laidOut.get(index).text().length();
    return Span.between(
        Math.min(length, span.offset() - starts[index]),
        Math.min(length, span.end() - starts[index]));
  }

  private int indexAt(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found : Math.max(0, -found - 2);
  }

  public Finding finding(Rule rule, Span span, String message) {
    return fileAt(span.offset()).finding(rule, local(span), message).with(span);
  }

  /** A finding in one of these files, which was made for that alone or for another layout. */
  public Finding adopt(Finding finding) {
    SourceText file = named(finding.file()).orElseThrow();
    int start = spanOf(file).offset();
    return finding.with(
        Span.between(start + file.offset(finding.start()), start + file.offset(finding.end())));
  }

  /** The same files with other texts, which include what these do. */
  public SourceSet withTexts(Function<SourceText, String> texts) {
    List<SourceText> changed = new ArrayList<>();
    for (SourceText file : files) {
      String next = texts.apply(file);
      changed.add(next.equals(file.text()) ? file : file.withText(next));
    }
    return new SourceSet(changed.get(files.indexOf(own())), changed, failedIncludes);
  }

  public SourceSet withOwnText(String other) {
    return withTexts(file -> file == own() ? other : file.text());
  }

  /** Whether another set has the same files with the same texts. */
  public boolean isLike(SourceSet other) {
    return text.equals(other.text)
        && names().equals(other.names())
        && failedIncludes.equals(other.failedIncludes);
  }

  private List<String> names() {
    return files.stream().map(SourceText::file).toList();
  }
}
