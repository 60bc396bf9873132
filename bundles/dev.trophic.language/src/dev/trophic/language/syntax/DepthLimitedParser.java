package dev.trophic.language.syntax;

import dev.trophic.language.parser.antlr.TrophicParser;
import dev.trophic.model.semantics.Notation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Keeps the recursive parser off the end of its stack. A bracket or {@code not} that is nested too
 * deeply reaches it as an invalid token, and all that follows as one more, which takes no memory.
 */
public class DepthLimitedParser extends TrophicParser {

  @Override
  @NonNullByDefault({})
  protected TokenSource createLexer(CharStream stream) {
    return new Guard(super.createLexer(stream));
  }

  /** A part of the text, parsed by itself, would not know its depth. */
  @Override
  protected boolean isReparseSupported() {
    return false;
  }

  /** Passes tokens on, and keeps count of the nesting. */
  private static final class Guard implements TokenSource {
    private final TokenSource lexer;

    /** The depth just inside each open bracket. */
    private final Deque<Integer> brackets = new ArrayDeque<>();

    private int depth;
    private int braces;
    private boolean tooDeep;

    Guard(TokenSource lexer) {
      this.lexer = lexer;
    }

    @Override
    public Token nextToken() {
      Token token = lexer.nextToken();
      if (tooDeep) {
        return withTheRest(token);
      }
      switch (Objects.requireNonNullElse(token.getText(), "")) {
        case "not" -> descend(token);
        case "(" -> {
          descend(token);
          brackets.push(depth);
        }
        case "{" -> limit(token, ++braces);
        case "}" -> braces--;
        case ")" -> depth = brackets.isEmpty() ? depth : brackets.pop() - 1;
        case "and", "or", "," -> depth = brackets.isEmpty() ? 0 : brackets.element();
        case "requires", "if", "when" -> depth = brackets.isEmpty() ? 0 : depth;
        default -> {}
      }
      return token;
    }

    private void descend(Token token) {
      limit(token, ++depth);
    }

    private void limit(Token token, int nesting) {
      if (nesting > Notation.MAX_DEPTH) {
        token.setType(Token.INVALID_TOKEN_TYPE);
        tooDeep = true;
      }
    }

    private Token withTheRest(Token first) {
      if (first.getType() != Token.EOF) {
        first.setType(Token.INVALID_TOKEN_TYPE);
        for (Token next = first; next.getType() != Token.EOF; next = lexer.nextToken()) {
          ((CommonToken) first).setStopIndex(((CommonToken) next).getStopIndex());
        }
        first.setText(null);
      }
      return first;
    }

    @Override
    public String getSourceName() {
      return lexer.getSourceName();
    }
  }
}
