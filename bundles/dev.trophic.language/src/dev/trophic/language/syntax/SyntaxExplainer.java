package dev.trophic.language.syntax;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Notation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;

/** Says what is wrong where the parser stopped, from the tokens around that place. */
final class SyntaxExplainer {
  private static final List<String> DECLARATIONS =
      Stream.concat(
              Arrays.stream(Kind.values()).map(Kind::keyword),
              Stream.of(
                  "assume",
                  "scenario",
                  "workflow",
                  "drill",
                  "data",
                  "deployment",
                  "include",
                  "type",
                  "relationship",
                  "cloud",
                  "pool"))
          .toList();
  private static final List<String> CLAUSES =
      Stream.concat(
              Stream.of(Clause.values()).map(Clause::firstWord),
              Stream.of("optional", "and", "or", "in", "among"))
          .toList();
  private static final List<String> SCENARIO_WORDS =
      List.of("observe", "inject", "expect", "except");
  private static final String NAME = "a name";
  private static final Pattern DIGITS_AFTER_COMMA = Pattern.compile(",(\\d{1,20})");
  private static final Map<String, String> EXPECTED_AFTER = expectedAfter();

  private final SourceText source;
  private final StatementKeywords statements;

  /** The tokens before the place, the nearest last. */
  private final List<ILeafNode> before = new ArrayList<>();

  private final @Nullable ILeafNode culprit;
  private final boolean tooDeep;

  SyntaxExplainer(
      SourceText source, INode root, SyntaxErrors.Stop stop, StatementKeywords statements) {
    this.source = source;
    this.statements = statements;
    tooDeep = stop.tooDeep();
    ILeafNode found = null;
    for (ILeafNode leaf : root.getLeafNodes()) {
      if (leaf.getOffset() >= stop.offset() && leaf.getLength() > 0) {
        found = leaf;
        break;
      } else if (!leaf.isHidden() && leaf.getLength() > 0) {
        before.add(leaf);
      }
    }
    culprit = found;
  }

  private static Map<String, String> expectedAfter() {
    Map<String, String> expected = new HashMap<>();
    DECLARATIONS.forEach(word -> expected.put(word, NAME));
    Stream.of(Clause.values())
        .filter(clause -> !clause.expected().isEmpty())
        .forEach(clause -> expected.put(clause.keyword(), clause.expected()));
    expected.put("by", "a kind, such as 'zone', or a tag");
    List.of("in", "among", "optional", "except", ",", "via", "from", "as", "to", "port")
        .forEach(word -> expected.put(word, NAME));
    List.of("and", "or", "not", "(").forEach(word -> expected.put(word, "a name or a formula"));
    List.of("[", ">=", "skew", "over").forEach(word -> expected.put(word, "a number"));

    List.of("observe", "inject", "assume")
        .forEach(word -> expected.put(word, "'*', a kind, a tag or a name"));
    List.of("robustness", "availability").forEach(word -> expected.put(word, "'>=' and a number"));
    expected.put("of", "a replicated name, or a list in brackets");

    expected.put(
        "expect",
        "'survives any', 'recovers any', 'cold-start within', 'robustness >=' or 'availability >='");
    List.of("starts", "moves").forEach(word -> expected.put(word, "'after'"));
    List.of("every", "losing").forEach(word -> expected.put(word, Clause.LAG.expected()));
    expected.put("plus", "a number, 'without' and a name");
    expected.put("without", NAME);
    expected.put("recovers", "'any', a number, 'within' and a duration");
    expected.put("cold-start", "'within' and a duration");
    expected.put("include", "a file's path in double quotes");
    expected.put("never", "'fails'");
    expected.put("survives", "'any' and a number");
    expected.put("type", "'internal', 'external' or 'vm'");
    return expected;
  }

  Finding explain() {
    ILeafNode token = culprit;
    if (token == null) {
      Span last = before.isEmpty() ? Span.START : NodeLocator.span(before.get(before.size() - 1));
      return source.finding(Rule.SYNTAX, last, "the file ends too early; " + expectation(""));
    }
    String text = token.getText();
    Span span = NodeLocator.span(token);
    if (tooDeep) {

      return source.finding(Rule.TOO_LARGE, span, Notation.TOO_DEEP);
    } else if (text.startsWith("/*")) {
      return source.finding(
          Rule.SYNTAX, new Span(span.offset(), 2), "the comment is not closed; add '*/'");
    } else if (previous(1).startsWith("#") || text.startsWith("#")) {
      return source.finding(Rule.SYNTAX, span, "comments begin with '//', not with '#'");
    }
    Optional<String> needed =
        WorkflowSyntax.explain(before, text, statements)
            .or(() -> commaInNumber(token))
            .or(() -> BlockSyntax.explain(before, text));
    if (needed.isPresent()) {
      return source.finding(Rule.SYNTAX, span, needed.get());
    }
    return unfinishedLine()
        .orElseGet(
            () ->
                source.finding(
                    Rule.SYNTAX, span, "unexpected " + quote(text) + "; " + expectation(text)));
  }

  /** A decimal comma, or one between thousands. Before three digits it could be either. */
  private Optional<String> commaInNumber(ILeafNode token) {
    Matcher rest =
        DIGITS_AFTER_COMMA.matcher(source.text()).region(token.getOffset(), source.text().length());
    if (!previous(1).matches("\\d+") || !rest.lookingAt()) {
      return Optional.empty();
    }
    String decimal = previous(1) + "." + rest.group(1);
    return Optional.of(
        "a number has no comma; use a decimal point, as in "
            + decimal
            + (rest.group(1).length() == 3 ? ", or write " + previous(1) + rest.group(1) : ""));
  }

  /** Keywords are names too, so a line that lacks its last name swallows the next line's start. */
  private Optional<Finding> unfinishedLine() {
    int size = before.size();
    String missing = EXPECTED_AFTER.get(previous(2));
    if (missing == null
        || !DECLARATIONS.contains(previous(1)) && !SCENARIO_WORDS.contains(previous(1))
        || lineOf(before.get(size - 1)) == lineOf(before.get(size - 2))) {
      return Optional.empty();
    }
    String message = "expected " + missing + " after " + quote(previous(2));
    return Optional.of(
        source.finding(Rule.SYNTAX, NodeLocator.span(before.get(size - 2)), message));
  }

  private String expectation(String text) {
    String expected = isName(1) ? null : EXPECTED_AFTER.get(previous(1));
    if ("any".equals(previous(1))) {
      expected = previous(2).matches("survives|recovers") ? "a number" : NAME;
    } else if ("after".equals(previous(1))) {
      expected = EXPECTED_AFTER.get(previous(2) + " after");
    }
    if (expected == null) {
      return unfinishedClause().or(this::unclosed).orElseGet(() -> continuation(text));
    }
    boolean quotable =
        Names.RESERVED.contains(text) || text.matches("\\d.*") && NAME.equals(expected);
    String hint = quotable && expected.contains(NAME) ? "; as a name, write \"" + text + "\"" : "";
    return "expected " + expected + " after " + quote(previous(1)) + hint;
  }

  private Optional<String> unfinishedClause() {
    if ("recovers".equals(previous(3)) && "any".equals(previous(2))) {
      return Optional.of("expected 'within' and a duration");
    } else if ("plus".equals(previous(2)) && !isName(2)) {
      return Optional.of("expected 'without' and the part whose loss adds this load");
    }
    return "backup".equals(previous(4)) && "every".equals(previous(3))
        ? Optional.of("expected 'in' and the place where the backup is kept")
        : Optional.empty();
  }

  private Optional<String> unclosed() {
    if ("[".equals(previous(2))) {
      return Optional.of("expected ']'");

    } else if (previous(1).matches("\\d+")
        && EXPECTED_AFTER.getOrDefault(previous(2), "").endsWith("formula")) {
      return Optional.of("expected 'of' after the number");
    } else if (!isName(2)
        && ("with".equals(previous(2))
            || "apart".equals(previous(3)) && "from".equals(previous(2)))) {
      return Optional.of("expected 'by' and a kind or tag");
    } else if (isOpen("(", ")")) {
      return Optional.of("expected 'and', 'or' or ')'");
    }
    return "scenario".equals(previous(2)) && !isName(2)
        ? Optional.of("expected '{'")
        : Optional.empty();
  }

  private String continuation(String text) {
    if (isOpen("{", "}")) {
      return guess(text, SCENARIO_WORDS).orElse("expected 'observe', 'inject', 'expect' or '}'");
    } else if ("type".equals(text)) {
      return "expected 'internal', 'external' or 'vm' after it; a component says 'typed'";
    } else if (CLAUSES.contains(text) || SCENARIO_WORDS.contains(text)) {
      return "it does not belong in this declaration";
    }
    return guess(text, Stream.concat(DECLARATIONS.stream(), CLAUSES.stream()).toList())
        .orElse(
            "expected a clause such as 'on' or 'uses', a comma in a list, or a new declaration");
  }

  private static Optional<String> guess(String text, List<String> keywords) {
    return Suggestions.nearest(text, keywords)
        .filter(keyword -> text.length() > 2 || keyword.equalsIgnoreCase(text))
        .map(keyword -> "did you mean " + quote(keyword) + "?");
  }

  private boolean isOpen(String opening, String closing) {
    return before.stream().filter(leaf -> opening.equals(leaf.getText())).count()
        > before.stream().filter(leaf -> closing.equals(leaf.getText())).count();
  }

  /** Whether an earlier token served as a name, whatever it is spelt like. */
  private boolean isName(int back) {
    return back <= before.size()
        && before.get(before.size() - back).getGrammarElement() instanceof Keyword keyword
        && List.of("Name", "NewKeyword").contains(GrammarUtil.containingRule(keyword).getName());
  }

  private String previous(int back) {
    return back <= before.size() ? before.get(before.size() - back).getText() : "";
  }

  private int lineOf(INode node) {
    return source.position(node.getOffset()).line();
  }
}
