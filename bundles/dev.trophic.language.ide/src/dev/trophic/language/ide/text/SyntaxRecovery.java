package dev.trophic.language.ide.text;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.syntax.SyntaxErrors;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.semantics.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.resource.XtextResource;

/** Reads what can be read of a text with syntax errors. All offsets stay as they are. */
public final class SyntaxRecovery {
  /** Each attempt is a whole parse. */
  private static final int ATTEMPTS = 6;

  private SyntaxRecovery() {}

  /** The document itself if it parses, and else one without the declarations' broken parts. */
  public static Document of(Document document) {
    SourceSet sources = document.sources();
    if (sources.isOneFile()) {
      return ofOneFile(document);
    }
    Set<String> broken =
        document.findings().stream()
            .filter(each -> each.rule() == Rule.SYNTAX)
            .map(Finding::file)
            .collect(Collectors.toSet());
    return broken.isEmpty()
        ? document
        : TrophicLanguage.read(
            sources.withTexts(
                file ->
                    broken.contains(file.file())
                        ? ofOneFile(TrophicLanguage.read(file)).text()
                        : file.text()));
  }

  /**
   * A document with the unknown names that its syntax errors hide, but for any that they may
   * declare.
   */
  static Document withUnknownNames(Document document, Document recovered) {
    if (recovered == document) {
      return document;
    }
    String text = document.text();
    Set<String> lost =
        Lexer.scan(text).stream()
            .filter(token -> !recovered.text().startsWith(token.text(), token.span().offset()))
            .map(Token::text)
            .collect(Collectors.toSet());
    Stream<Finding> unknown =
        recovered.findings().stream()
            .filter(each -> each.rule() == Rule.UNKNOWN_NAME)
            .filter(each -> !lost.contains(text.substring(each.span().offset(), each.span().end())))
            .map(each -> document.sources().finding(each.rule(), each.span(), each.message()));
    return new Document(
        document.sources(),
        document.deployment(),
        Stream.concat(document.findings().stream(), unknown).toList(),
        document.locator());
  }

  private static Document ofOneFile(Document document) {
    Document repaired = document;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Optional<SyntaxErrors.Stop> stop =
          repaired.deployment().eResource() instanceof XtextResource resource
              ? SyntaxErrors.first(resource.getParseResult())
              : Optional.empty();
      String text = repaired.source().text();
      List<DeclarationBlock> blocks = stop.isPresent() ? DeclarationBlock.split(text) : List.of();
      if (blocks.isEmpty()) {
        break;
      }
      repaired =
          TrophicLanguage.read(
              new SourceText(
                  document.source().file(),
                  blanked(text, culprit(blocks, stop.orElseThrow().offset()))));
    }
    return repaired;
  }

  /** An unfinished declaration takes the next keyword for a name, and fails just after that. */
  private static DeclarationBlock culprit(List<DeclarationBlock> blocks, int offset) {
    int index = blocks.size() - 1;
    while (index > 0 && blocks.get(index).span().offset() > offset) {
      index--;
    }
    DeclarationBlock block = blocks.get(index);
    boolean early =
        offset <= block.tokens().get(Math.min(1, block.tokens().size() - 1)).span().offset();
    return early && index > 0 && isNamed(block) ? blocks.get(index - 1) : block;
  }

  private static boolean isNamed(DeclarationBlock block) {
    return block.tokens().size() > 1
        && FollowSets.OPENERS.contains(block.tokens().get(0).text())
        && Names.isWellWritten(block.tokens().get(1).text());
  }

  /** Keeps the keyword, name and replica count, unless that was all there is. */
  private static String blanked(String text, DeclarationBlock block) {
    List<Token> tokens = block.tokens();
    int head = tokens.get(0).is("type") ? 3 : 2;
    int kept = tokens.size() > 4 && tokens.get(2).is("[") && tokens.get(4).is("]") ? 5 : head;
    int start =
        isNamed(block) && tokens.size() > kept
            ? tokens.get(kept).span().offset()
            : block.span().offset();
    int end = block.span().end();
    return text.substring(0, start) + " ".repeat(end - start) + text.substring(end);
  }
}
