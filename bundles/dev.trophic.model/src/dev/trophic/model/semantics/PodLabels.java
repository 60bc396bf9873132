package dev.trophic.model.semantics;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How Kubernetes spells labels and namespaces. */
public final class PodLabels {
  private static final String WORD = "[A-Za-z0-9](?:[\\w.-]{0,61}[A-Za-z0-9])?";
  private static final Pattern LABEL =
      Pattern.compile(" *((?:[a-z0-9.-]{1,253}/)?" + WORD + ") *= *(" + WORD + ") *");

  private PodLabels() {}

  /** The pairs of a text such as {@code app=cart,tier=web}, unless one is not a valid label. */
  public static Optional<Map<String, String>> parse(String text) {
    Map<String, String> labels = new LinkedHashMap<>();
    for (String pair : text.split(",", -1)) {
      Matcher label = LABEL.matcher(pair);
      if (!label.matches() || labels.put(label.group(1), label.group(2)) != null) {
        return Optional.empty();
      }
    }
    return Optional.of(labels);
  }

  public static boolean isNamespace(String name) {
    return name.matches("[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?");
  }
}
