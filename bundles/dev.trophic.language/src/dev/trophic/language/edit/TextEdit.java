package dev.trophic.language.edit;

import dev.trophic.model.diagnostics.Span;
import java.util.List;

/** The replacement of one range of a text. */
public record TextEdit(Span span, String text) {
  public static TextEdit insert(int offset, String text) {
    return new TextEdit(new Span(offset, 0), text);
  }

  /** Applies edits that are in the order of the text, and do not overlap. */
  public static String apply(String text, List<TextEdit> edits) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (TextEdit edit : edits) {
      result.append(text, copied, edit.span().offset()).append(edit.text());
      copied = edit.span().end();
    }
    return result.append(text, copied, text.length()).toString();
  }
}
