package dev.trophic.model.semantics;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The marks in a drill's texts, such as <code>${name}</code>, that stand for what varies. */
public final class Placeholders {
  public static final String NAME = "name";
  public static final String REPLICA = "replica";
  public static final String REPLICAS = "replicas";
  public static final String ORDINAL = "ordinal";
  public static final String PORT = "port";
  public static final String WORK = "work";

  /** In a restoring step, what the 'remember' line printed just before the fault. */
  public static final String REMEMBERED = "remembered";

  /** How many replicas must be up, for the quorum and for the load. */
  public static final String QUORUM = "quorum";

  /** Followed by a name, this stands for the port of another component. */
  public static final String PORT_OF = "port:";

  /** These have a value only in a control. */
  public static final List<String> OWN = List.of(NAME, REPLICA, REPLICAS, QUORUM, ORDINAL, PORT);

  private static final Pattern MARK = Pattern.compile("\\$\\$\\{|\\$\\{([^}]*+)}?");

  private Placeholders() {}

  /** What stands between the braces of each mark. */
  public static List<String> in(String text) {
    return MARK.matcher(text)
        .results()
        .filter(mark -> mark.group(1) != null)
        .map(mark -> mark.group(1))
        .toList();
  }

  /**
   * Replaces each mark once: a value is never searched for marks. A doubled dollar is a plain one.
   */
  public static String fill(String text, UnaryOperator<String> values) {
    return MARK.matcher(text)
        .replaceAll(
            mark ->
                Matcher.quoteReplacement(
                    mark.group(1) == null ? "${" : values.apply(mark.group(1))));
  }

  /** A text in which nothing is a mark. */
  public static String escape(String text) {
    return text.replace("${", "$${");
  }
}
