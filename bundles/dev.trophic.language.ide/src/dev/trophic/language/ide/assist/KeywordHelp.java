package dev.trophic.language.ide.assist;

import com.google.common.io.Resources;
import dev.trophic.model.semantics.Clause;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A sentence on each keyword, for completion and hovers. */
public final class KeywordHelp {
  private static final Map<String, String> SENTENCES = read();

  private KeywordHelp() {}

  /**
   * What a keyword means.
   *
   * @param opener the keyword of the declaration that it is in
   */
  public static Optional<String> of(String keyword, String opener) {
    return Optional.ofNullable(SENTENCES.get("[" + opener + "]" + keyword))
        .or(() -> Clause.beginningWith(keyword).map(Clause::help))
        .or(() -> Optional.ofNullable(SENTENCES.get(keyword)));
  }

  private static Map<String, String> read() {
    Map<String, String> sentences = new HashMap<>();
    String heading = "";
    try {
      for (String line :
          Resources.readLines(
              KeywordHelp.class.getResource("keywords.txt"), StandardCharsets.UTF_8)) {
        if (line.startsWith("[")) {
          heading = line;
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          String[] parts = line.split(" ", 2);
          sentences.put(heading + parts[0], parts[1]);
        }
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return sentences;
  }
}
