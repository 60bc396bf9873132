package dev.trophic.agent.faults;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The words of a statement, in upper case, which is enough to tell its verb and its tables. */
record Sql(List<String> tokens) {
  /** A comment, a literal, a name with its qualifiers, or punctuation that matters. */
  private static final Pattern TOKEN =
      Pattern.compile("(?sU)--[^\\n]*|/\\*.*?\\*/|'[^']*'|[\\w$.\"`\\[\\]]+|[,()]");

  private static final Set<String> VERBS =
      Set.of("SELECT", "INSERT", "UPDATE", "DELETE", "MERGE", "REPLACE", "CALL", "WITH");
  private static final Set<String> BEFORE_TABLE = Set.of("FROM", "JOIN", "INTO", "UPDATE", "TABLE");

  static Sql of(String text) {
    return new Sql(
        TOKEN
            .matcher(text)
            .results()
            .map(MatchResult::group)
            .filter(token -> !token.startsWith("--") && !token.startsWith("/*"))
            .map(token -> token.replaceAll("[\"`\\[\\]]", "").toUpperCase(Locale.ROOT))
            .dropWhile("("::equals)
            .toList());
  }

  /** The statement that some text ends with. */
  static Sql within(String text) {
    return new Sql(of(text).tokens.stream().dropWhile(token -> !VERBS.contains(token)).toList());
  }

  boolean hasVerb(String verb) {
    return !tokens.isEmpty() && tokens.get(0).equalsIgnoreCase(verb);
  }

  boolean names(String table) {
    String wanted = table.toUpperCase(Locale.ROOT);
    for (int index = 1; index < tokens.size(); index++) {
      String token = tokens.get(index);
      if ((token.equals(wanted) || token.endsWith("." + wanted)) && isTable(index)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a name follows a keyword such as FROM, or continues a list as in "FROM a x, b". */
  private boolean isTable(int index) {
    int before = index - 1;
    while (before >= 2 && tokens.get(before).equals(",")) {
      int name = before - 1;
      while (name > Math.max(1, before - 3)
          && !BEFORE_TABLE.contains(tokens.get(name - 1))
          && !tokens.get(name - 1).equals(",")) {
        name--;
      }
      before = name - 1;
    }
    return BEFORE_TABLE.contains(tokens.get(before));
  }
}
