package dev.trophic.tests.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trophic.language.parser.antlr.internal.InternalTrophicLexer;
import dev.trophic.language.parser.antlr.internal.InternalTrophicParser;
import dev.trophic.language.syntax.WordLexer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.Token;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.junit.jupiter.api.Test;

/** The lexer that runs gives the very tokens of the one that is generated from the grammar. */
class WordLexerTest {
  private static final List<String> MARKS =
      List.of(
          "\"", "\\", "/", "*", "/*", "*/", "\n", "\r", " ", "1", ".", "e", "-", "+", "!", "=", "<",
          "😀");

  private final Lexer generated = new InternalTrophicLexer();
  private final Lexer written = new WordLexer();

  @Test
  void eachCharacter() {
    IntStream.rangeClosed(0, 0xFFFF).forEach(each -> assertSameTokens("a" + (char) each + "1"));
  }

  @Test
  void keywordsAndMarksInAnyOrder() {
    List<String> keywords =
        Stream.of(InternalTrophicParser.tokenNames).map(name -> name.replace("'", "")).toList();
    keywords.forEach(this::assertSameTokens);
    Random random = new Random(1);
    for (int round = 0; round < 50_000; round++) {
      assertSameTokens(
          Stream.generate(() -> random.nextInt(4) == 0 ? keywords : MARKS)
              .limit(random.nextInt(9))
              .map(pieces -> pieces.get(random.nextInt(pieces.size())))
              .collect(Collectors.joining()));
    }
  }

  private void assertSameTokens(String text) {
    assertThat(tokens(written, text)).as(text).isEqualTo(tokens(generated, text));
  }

  private static List<String> tokens(Lexer lexer, String text) {
    lexer.setCharStream(new ANTLRStringStream(text));
    List<String> tokens = new ArrayList<>();
    for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
      tokens.add(token.toString());
    }
    return tokens;
  }
}
