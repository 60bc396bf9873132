package dev.trophic.language.ide.text;

import dev.trophic.model.diagnostics.Span;

/**
 * A piece of a text, other than space.
 *
 * @param style how to colour it
 * @param span where it is
 * @param text what it says
 * @param beginsLine whether nothing but space and comments precedes it on its line
 */
public record Token(Style style, Span span, String text, boolean beginsLine) {
  /** The classes of token. */
  public enum Style {
    KEYWORD,
    NAME,
    NUMBER,
    STRING,
    COMMENT,
    PUNCTUATION
  }

  /** Whether this is the given keyword or sign, and no name that is spelt like it. */
  public boolean is(String word) {
    return style != Style.NAME && text.equals(word);
  }
}
