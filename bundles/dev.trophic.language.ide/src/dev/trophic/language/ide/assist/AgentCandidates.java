package dev.trophic.language.ide.assist;

import dev.trophic.language.ide.text.DeclarationBlock;
import dev.trophic.language.ide.text.Token;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.workspace.Extension;
import dev.trophic.workspace.Workspace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The texts that fit at a place in a {@code fail agent} line. */
final class AgentCandidates {
  private AgentCandidates() {}

  /** Each in its quotes, with what it means. */
  static Map<String, String> find(
      Workspace workspace, SourceSet sources, DeclarationBlock block, Span word) {
    List<Token> tokens =
        block.tokens().stream().filter(token -> token.style() != Token.Style.COMMENT).toList();
    List<Token> before =
        tokens.stream().filter(token -> token.span().end() <= word.offset()).toList();
    int start = before.size();
    while (start > 0 && before.get(start - 1).style() == Token.Style.STRING) {
      start--;
    }
    Map<String, String> found = new LinkedHashMap<>();
    if (start > 1 && before.get(start - 1).is("agent") && before.get(start - 2).is("fail")) {
      List<String> earlier = texts(before.stream().skip(start));
      List<String> later =
          texts(tokens.stream().filter(token -> token.span().offset() >= word.end()));
      for (Extension extension : workspace.extensions()) {
        extension
            .agentWords(earlier, later, sources.top())
            .forEach((text, meaning) -> found.put('"' + text + '"', Phrases.printable(meaning)));
      }
    }
    return found;
  }

  private static List<String> texts(Stream<Token> tokens) {
    return tokens
        .takeWhile(token -> token.style() == Token.Style.STRING)
        .map(token -> token.text().replaceAll("^\"|\"$", "").replaceAll("\\\\(.)", "$1"))
        .toList();
  }
}
