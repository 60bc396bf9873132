package dev.trophic.language.ide.assist;

import dev.trophic.language.edit.Lines;
import dev.trophic.language.ide.text.Block;
import dev.trophic.language.ide.text.Followers;
import dev.trophic.language.ide.text.Lexer;
import dev.trophic.language.ide.text.Token;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.xtext.AbstractElement;

/** Offers what fits at a place: what the grammar allows there, less what would be an error. */
public final class Completion {
  private static final Set<String> REPEATABLE =
      Set.of(
          "expect",
          "and",
          "or",
          "not",
          "of",
          "any",
          "optional",
          "except",
          "survives",
          "robustness",
          "availability");

  private final String text;
  private final Span word;
  private final String prefix;
  private final List<Proposal> proposals = new ArrayList<>();

  private Completion(String text, Span word, int offset) {
    this.text = text;
    this.word = word;
    prefix = folded(text.substring(word.offset(), offset));
  }

  public static List<Proposal> at(String text, int offset) {
    Optional<Token> touched =
        Lexer.scan(text, Span.between(Math.max(0, offset - 1), offset)).stream()
            .filter(token -> token.style() != Token.Style.PUNCTUATION)
            .findFirst();
    if (touched.filter(token -> token.style() == Token.Style.COMMENT).isPresent()) {
      return List.of();
    }
    Completion completion =
        new Completion(text, touched.map(Token::span).orElse(new Span(offset, 0)), offset);
    completion.collect();
    return List.copyOf(completion.proposals);
  }

  private void collect() {
    Optional<Block> found =
        Block.split(text).stream()
            .filter(each -> each.span().offset() < word.offset())
            .reduce((earlier, later) -> later);
    int lineStart = new Lines(text).start(word.offset());
    boolean beginsLine = text.substring(lineStart, word.offset()).isBlank();
    if (found.isEmpty()
        || lineStart == word.offset() && found.get().closers(word.offset()).isEmpty()) {
      declarations();
      return;
    }
    Block block = found.get();
    Set<AbstractElement> next =
        Followers.after(text.substring(block.span().offset(), word.offset()));
    List<Token> before =
        block.tokens().stream().filter(token -> token.span().end() <= word.offset()).toList();
    if (awaitsUnit(before)) {
      TimeSpan.symbols().forEach(unit -> offer(Proposal.Type.KEYWORD, unit, "unit of time"));
      return;
    }
    if (next.stream().anyMatch(Candidates::isReference)) {
      new Candidates(text, block, word)
          .find()
          .forEach((name, detail) -> offer(Proposal.Type.NAME, name, detail));
    }
    Set<String> keywords = Followers.keywords(next);
    keywords.stream()
        .filter(keyword -> fits(keyword, block, before))
        .forEach(keyword -> offer(Proposal.Type.KEYWORD, keyword, ""));
    if (beginsLine && keywords.containsAll(Followers.OPENERS)) {
      declarations();
    }
  }

  private static boolean awaitsUnit(List<Token> before) {
    int last = before.size() - 1;
    return last > 0
        && before.get(last).text().matches("[\\d.]+")
        && (before.get(last - 1).is("mttf") || before.get(last - 1).is("mttr"));
  }

  private void declarations() {
    boolean named =
        Block.split(text).stream().anyMatch(block -> block.tokens().get(0).is("deployment"));
    Followers.OPENERS.stream()
        .filter(keyword -> !(named && "deployment".equals(keyword)))
        .sorted()
        .forEach(keyword -> offer(Proposal.Type.KEYWORD, keyword, ""));
    Arrays.stream(Templates.values())
        .map(template -> template.at(word))
        .filter(template -> template.label().startsWith(prefix))
        .forEach(proposals::add);
  }

  private boolean fits(String keyword, Block block, List<Token> before) {
    String opener = block.tokens().get(0).text();
    Predicate<String> present =
        clause ->
            block.tokens().stream()
                .anyMatch(token -> token.is(clause) && !token.span().equals(word));
    boolean infrastructure =
        Arrays.stream(Kind.values())
            .anyMatch(kind -> kind.isInfrastructure() && kind.keyword().equals(opener));
    return switch (keyword) {
      case "in", "on" ->
          infrastructure == "in".equals(keyword)
              && !"provider".equals(opener)
              && !present.test("in")
              && !present.test("on");
      case "quorum" -> before.size() > 2 && before.get(2).is("[") && !present.test(keyword);
      case "not" -> !"journey".equals(opener);
      default ->
          !Followers.OPENERS.contains(keyword)
              && (REPEATABLE.contains(keyword) || !present.test(keyword));
    };
  }

  private void offer(Proposal.Type type, String insertion, String detail) {
    if (folded(insertion).startsWith(prefix)) {
      proposals.add(new Proposal(type, insertion, detail, insertion, word));
    }
  }

  private static String folded(String word) {
    return Names.normalize(word).replaceFirst("^\"", "").toLowerCase(Locale.ROOT);
  }
}
