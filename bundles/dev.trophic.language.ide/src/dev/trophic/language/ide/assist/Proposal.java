package dev.trophic.language.ide.assist;

import dev.trophic.model.diagnostics.Span;

/**
 * One completion.
 *
 * @param type what it is
 * @param label what the list shows
 * @param detail a few words about it; for a name, the keyword that declares it
 * @param text what it inserts; a template has fields such as <code>${name}</code>
 * @param replaced the word that it completes
 */
public record Proposal(Type type, String label, String detail, String text, Span replaced) {
  /** The kinds of completion. */
  public enum Type {
    NAME,
    KEYWORD,
    TEMPLATE
  }
}
