package dev.trophic.language.includes;

import dev.trophic.language.edit.Lines;
import dev.trophic.language.syntax.WordLexer;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * An {@code include}, found by its tokens alone, so that a syntax error elsewhere does not take a
 * model apart. Outside braces, no name is followed by a string.
 *
 * @param path as it is written between the quotes
 * @param span of the path with its quotes, in its own file
 */
public record IncludeLine(String path, Span span) {
  private static final String KEYWORD = "include";

  /** A quick test that is never wrong when it says no. */
  public static boolean mayBeIn(String text) {
    return text.contains(KEYWORD);
  }

  public static List<IncludeLine> in(String text) {
    if (!mayBeIn(text)) {
      return List.of();
    }
    List<IncludeLine> lines = new ArrayList<>();
    List<Span> tokens = outerTokens(text);
    for (int index = 1; index < tokens.size(); index++) {
      Span next = tokens.get(index);
      if (is(text, tokens.get(index - 1), KEYWORD)
          && next.length() > 1
          && text.charAt(next.offset()) == '"'
          && text.charAt(next.end() - 1) == '"') {
        lines.add(new IncludeLine(text.substring(next.offset() + 1, next.end() - 1), next));
      }
    }
    return lines;
  }

  /** Whether a line begins with {@code deployment}, which makes a file a model of its own. */
  public static boolean namesDeployment(String text) {
    Lines lines = new Lines(text);
    return text.contains("deployment")
        && outerTokens(text).stream()
            .filter(token -> is(text, token, "deployment"))
            .anyMatch(
                token -> text.substring(lines.start(token.offset()), token.offset()).isBlank());
  }

  private static boolean is(String text, Span token, String word) {
    return token.length() == word.length() && text.startsWith(word, token.offset());
  }

  /** The tokens that are outside braces, and no comments. */
  private static List<Span> outerTokens(String text) {
    List<Span> tokens = new ArrayList<>();
    int depth = 0;
    for (Matcher token = WordLexer.tokens(text); token.find(); ) {
      char first = text.charAt(token.start());
      if (depth == 0 && first != '/' && token.start("space") < 0) {
        tokens.add(Span.between(token.start(), token.end()));
      }
      depth = Math.max(0, depth + (first == '{' ? 1 : 0) - (first == '}' ? 1 : 0));
    }
    return tokens;
  }

  /** Which file of a model a line of its own file names, unless that has failed. */
  public Optional<SourceText> fileIn(SourceSet sources) {
    try {
      Optional<Path> wanted = Optional.of(ModelFiles.identity(target(sources.own())));
      return sources.files().stream()
          .filter(file -> file.location().map(ModelFiles::identity).equals(wanted))
          .findFirst();
    } catch (IOException invalid) {
      return Optional.empty();
    }
  }

  /**
   * The file that this line names.
   *
   * @throws IOException if it cannot name one, with the reason
   */
  public Path target(SourceText from) throws IOException {
    if (path.contains("\\")) {
      throw new IOException("write '/' between folders, on every system");
    } else if (path.matches("/.*|\\p{Alpha}+:.*")) {
      throw new IOException("give its path from the folder of this file");
    } else if (!path.toLowerCase(Locale.ROOT).endsWith(".trophic")) {
      throw new IOException("only a .trophic file can be included");
    }
    Path file =
        from.location()
            .orElseThrow(() -> new IOException("this text is in no folder; save it as a file"));
    try {
      // Behind a link, the path leads on from where the file really is.
      Path real = ModelFiles.identity(file).resolveSibling(path).normalize();
      Path named = file.resolveSibling(path).normalize();
      return ModelFiles.identity(named).equals(ModelFiles.identity(real)) ? named : real;
    } catch (InvalidPathException invalid) {
      throw new IOException("no file can have that name", invalid);
    }
  }
}
