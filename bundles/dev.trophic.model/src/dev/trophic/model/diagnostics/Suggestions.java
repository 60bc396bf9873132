package dev.trophic.model.diagnostics;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a misspelt word was probably meant to be. */
public final class Suggestions {
  /** Each suggestion compares with every name, so readers stop after so many unknown ones. */
  public static final int MAX_UNKNOWN_NAMES = 100;

  private static final Pattern SUGGESTION = Pattern.compile("did you mean '(.*[^…])'\\?");

  private Suggestions() {}

  /** The word that a message suggests, if {@link #orElse} gave it one. */
  public static Optional<String> in(String message) {
    return SUGGESTION.matcher(message).results().findFirst().map(found -> found.group(1));
  }

  /** The first of the nearest candidates, if it is near enough. A change of case is nearest. */
  public static Optional<String> nearest(String word, Collection<String> candidates) {
    String folded = word.toLowerCase(Locale.ROOT);
    int best = Math.min(3, Math.max(1, (word.length() + 1) / 2 - (word.length() < 4 ? 1 : 0)));
    LevenshteinDistance distance = new LevenshteinDistance(best++);
    String nearest = null;
    for (String candidate : candidates) {
      int edits = distance.apply(folded, candidate.toLowerCase(Locale.ROOT));
      if (edits >= 0 && edits < best) {
        best = edits;
        nearest = candidate;
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** The end of a message: "; did you mean 'x'?", or else the advice. */
  public static String orElse(String word, Collection<String> candidates, String advice) {
    return nearest(word, candidates)
        .map(nearest -> "; did you mean " + Phrases.quote(nearest) + "?")
        .orElse("; " + advice);
  }

  /** The message for a reference to something that is not declared. */
  public static String unknownName(String name, Collection<String> declared) {
    return "unknown name "
        + Phrases.quote(name)
        + orElse(name, declared, "declare it in this file");
  }
}
