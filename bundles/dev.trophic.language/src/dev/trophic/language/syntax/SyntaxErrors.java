package dev.trophic.language.syntax;

import dev.trophic.model.diagnostics.Rule;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.StreamSupport;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;

/**
 * Records the parser's errors under our codes. For a syntax error it notes the very token at which
 * the parser stopped, which the node that carries the error often is not.
 */
public class SyntaxErrors implements ISyntaxErrorMessageProvider {
  private static final String TOO_DEEP = "too deep";

  /**
   * Where the parser first stopped.
   *
   * @param offset of the token, or beyond the text if it ended too early
   * @param tooDeep whether the token is nested too deeply
   */
  public record Stop(int offset, boolean tooDeep) {}

  /** The first syntax error. Those after it mostly follow from it. */
  public static Optional<Stop> first(IParseResult result) {
    return StreamSupport.stream(result.getSyntaxErrors().spliterator(), false)
        .filter(node -> Rule.SYNTAX.code().equals(node.getSyntaxErrorMessage().getIssueCode()))
        .map(SyntaxErrors::stop)
        .min(Comparator.comparingInt(Stop::offset));
  }

  private static Stop stop(INode node) {
    String[] data = node.getSyntaxErrorMessage().getIssueData();
    return data == null
        ? new Stop(node.getTotalOffset(), isNesting(node.getText()))
        : new Stop(Integer.parseInt(data[0]), TOO_DEEP.equals(data[1]));
  }

  /** Only {@link DepthLimitedParser} makes these tokens invalid. */
  private static boolean isNesting(String invalidToken) {
    return invalidToken.matches("[({]|not");
  }

  @Override
  @NonNullByDefault({})
  public SyntaxErrorMessage getSyntaxErrorMessage(IParserErrorContext context) {
    RecognitionException cause = context.getRecognitionException();
    if (cause == null) {
      // An invalid token, which carries the error itself.
      return new SyntaxErrorMessage(context.getDefaultMessage(), Rule.SYNTAX.code());
    }
    int offset = Integer.MAX_VALUE;
    boolean tooDeep = false;
    if (cause.token instanceof CommonToken token && token.getType() != Token.EOF) {
      offset = token.getStartIndex();
      tooDeep = token.getType() == Token.INVALID_TOKEN_TYPE && isNesting(token.getText());
    }
    String[] data = {Integer.toString(offset), tooDeep ? TOO_DEEP : ""};
    return new SyntaxErrorMessage(context.getDefaultMessage(), Rule.SYNTAX.code(), data);
  }

  @Override
  @NonNullByDefault({})
  public SyntaxErrorMessage getSyntaxErrorMessage(IValueConverterErrorContext context) {
    Rule rule =
        context.getValueConverterException()
                instanceof ValueConverters.InvalidValueException invalid
            ? invalid.rule
            : Rule.INVALID_NUMBER;
    return new SyntaxErrorMessage(context.getDefaultMessage(), rule.code());
  }
}
