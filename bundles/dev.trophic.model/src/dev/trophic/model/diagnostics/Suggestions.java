package dev.trophic.model.diagnostics;

import java.util.Arrays;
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
      String other = candidate.toLowerCase(Locale.ROOT);
      int edits = isSwap(folded, other) ? 1 : distance.apply(folded, other);
      if (edits >= 0 && edits < best) {
        best = edits;
        nearest = candidate;
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** Two neighbours in the wrong order are one slip of the fingers. */
  private static boolean isSwap(String word, String other) {
    int at =
        word.length() == other.length()
            ? Arrays.mismatch(word.toCharArray(), other.toCharArray())
            : -1;
    return at >= 0
        && at + 1 < word.length()
        && other.equals(
            word.substring(0, at) + word.charAt(at + 1) + word.charAt(at) + word.substring(at + 2));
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
        + orElse(name, declared, "declare it, or include the file that does");
  }
}
