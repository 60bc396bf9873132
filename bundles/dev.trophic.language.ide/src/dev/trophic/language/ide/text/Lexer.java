package dev.trophic.language.ide.text;

import dev.trophic.language.edit.Lines;
import dev.trophic.language.parser.antlr.internal.InternalTrophicParser;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Splits a text into tokens without parsing it, fast enough for each keystroke. Most keywords are
 * names too, and the token before tells which is meant.
 */
public final class Lexer {
  private static final String SPACE = "\\s\\u00A0\\u2000-\\u200B\\u202F\\u3000\\uFEFF";
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment>//[^\\r\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z))|(?<string>\"(?:[^\"\\\\\\r\\n]++|\\\\[^\\r\\n])*+\"?)"
              + "|(?<word>[^"
              + SPACE
              + "\",()\\[\\]{}*/%><=]++)|>=|[^"
              + SPACE
              + "]");
  private static final Pattern NUMBER = Pattern.compile("-?\\.?\\d.*");

  /** From the generated parser, because loading the grammar would hold up the first paint. */
  private static final Set<String> KEYWORDS =
      Arrays.stream(InternalTrophicParser.tokenNames)
          .filter(name -> name.matches("'\\p{L}.*'"))
          .map(name -> name.substring(1, name.length() - 1))
          .collect(Collectors.toUnmodifiableSet());

  private static final Set<String> BEFORE_A_NAME =
      Set.of(
          "deployment",
          "scenario",
          "workflow",
          "follows",
          "input",
          "quality",
          "task",
          "by",
          "fallback",
          "call",
          "for",
          "is",
          "sending",
          "data",
          "entity",
          "one",
          "many",
          "drill",
          "control",
          "assert",
          "in",
          "on",
          "any",
          "uses",
          "optional",
          "requires",
          "and",
          "or",
          "not",
          "of",
          "tags",
          "observe",
          "inject",
          "except",
          "typed",
          "via",
          "from",
          "to",
          "as",
          "internal",
          "relationship",
          "cloud",
          "pool",
          "machines",
          "replicas",
          "port",
          "host",
          "property",
          "offers",
          "demands",
          "resource",
          "puppet",
          "docker",
          ",",
          "(");

  private Lexer() {}

  public static List<Token> scan(String text) {
    return scan(text, new Span(0, text.length()));
  }

  /** The tokens that overlap a range. */
  public static List<Token> scan(String text, Span range) {
    List<Token> tokens = new ArrayList<>();
    int end = safeStart(text, range.offset());
    Matcher found = TOKEN.matcher(text).region(end, text.length());
    Token previous = null;
    boolean beginsLine = true;
    while (found.find() && found.start() < range.end()) {
      beginsLine |=
          text.substring(end, found.start()).chars().anyMatch(each -> each == '\n' || each == '\r');
      end = found.end();
      Token token =
          new Token(
              style(found, beginsLine ? null : previous),
              Span.between(found.start(), end),
              found.group(),
              beginsLine);
      if (token.style() != Token.Style.COMMENT) {
        previous = token;
        beginsLine = false;
      }
      if (end > range.offset()) {
        tokens.add(token);
      }
    }
    return tokens;
  }

  /** The start of a line that is outside any comment. */
  private static int safeStart(String text, int offset) {
    Lines lines = new Lines(text);
    int start = lines.start(offset);
    int opened = text.lastIndexOf("/*", start - 1);
    while (opened >= 0 && opened + 2 > text.lastIndexOf("*/", start - 2)) {
      start = lines.start(opened);
      opened = text.lastIndexOf("/*", start - 1);
    }
    return start;
  }

  private static Token.Style style(Matcher found, @Nullable Token previous) {
    if (found.start("comment") >= 0) {
      return Token.Style.COMMENT;
    } else if (found.start("string") >= 0) {
      return Token.Style.STRING;
    }
    return found.start("word") < 0 ? Token.Style.PUNCTUATION : style(found.group(), previous);
  }

  private static Token.Style style(String word, @Nullable Token previous) {
    if (KEYWORDS.contains(word)) {
      return previous != null && wantsName(previous) && !isFixed(word, previous)
          ? Token.Style.NAME
          : Token.Style.KEYWORD;
    }
    boolean unit =
        previous != null
            && previous.style() == Token.Style.NUMBER
            && TimeSpan.symbols().contains(word);
    return unit || NUMBER.matcher(word).matches() ? Token.Style.NUMBER : Token.Style.NAME;
  }

  /** A line that begins with "requires port" or "requires host" is taken for one of a block. */
  private static boolean isFixed(String word, Token previous) {
    return Names.RESERVED.contains(word)
        || previous.is("requires") && previous.beginsLine() && word.matches("port|host");
  }

  private static boolean wantsName(Token token) {
    return token.style() != Token.Style.NAME
        && (BEFORE_A_NAME.contains(token.text()) || Kind.isKeyword(token.text()));
  }
}
