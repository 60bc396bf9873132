package dev.trophic.model.semantics;

import dev.trophic.model.diagnostics.Phrases;
import java.text.Normalizer;
import java.util.Set;
import java.util.regex.Pattern;

/** How names are spelt. */
public final class Names {
  /** The only keywords that cannot be names without quotes. */
  public static final Set<String> RESERVED =
      Set.of("and", "or", "not", "of", "in", "on", "any", "all", "except", "optional");

  private static final Pattern PLAIN =
      Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{Nd}_.-]*+(?<![.-])");
  private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]++|\\\\[\"\\\\])*+\"");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\])");

  private Names() {}

  /** Whether a text is a well-formed name, plain or in quotes. */
  public static boolean isWellWritten(String text) {
    return isPlain(text) || QUOTED.matcher(text).matches();
  }

  /** The name that a text stands for. Accents compare equal however they were typed. */
  public static String read(String text) {
    String name =
        QUOTED.matcher(text).matches()
            ? ESCAPE.matcher(text.substring(1, text.length() - 1)).replaceAll("$1")
            : text;
    return normalize(name);
  }

  public static String normalize(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  /** Whether a name shows as something, on one line. */
  public static boolean isVisible(String name) {
    return !name.isBlank() && Phrases.printable(name).equals(name);
  }

  /** A name as the language writes it: in double quotes only where it has to be. */
  public static String write(String name) {
    return isPlain(name) ? name : '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  private static boolean isPlain(String name) {
    return PLAIN.matcher(name).matches() && !RESERVED.contains(name);
  }
}
