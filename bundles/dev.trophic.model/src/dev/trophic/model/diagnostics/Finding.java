package dev.trophic.model.diagnostics;

/**
 * A broken rule, in terms of the text.
 *
 * @param file as the user named it
 * @param rule the rule
 * @param message what is wrong, and what to do
 * @param span the marked range, as the {@link SourceSet} of its model counts it
 * @param start where it begins
 * @param end just past its last character
 */
public record Finding(
    String file, Rule rule, String message, Span span, Position start, Position end) {

  public Severity severity() {
    return rule.severity();
  }

  Finding with(Span other) {
    return new Finding(file, rule, message, other, start, end);
  }

  /** As compilers write it: {@code file:line:column: error: message [code]}. */
  @Override
  public String toString() {
    String place = Phrases.printable(file) + ":" + start.line() + ":" + start.column();
    return place + ": " + severity().label() + ": " + message + " [" + rule.code() + "]";
  }
}
