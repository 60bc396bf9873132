package dev.trophic.language.ide.assist;

import dev.trophic.language.edit.Lines;
import dev.trophic.language.ide.text.DeclarationBlock;
import dev.trophic.language.ide.text.FollowSets;
import dev.trophic.language.ide.text.Lexer;
import dev.trophic.language.ide.text.Token;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.workspace.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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
          "recovers",
          "cold-start",
          "within",
          "losing",
          "plus",
          "without",
          "after",
          "robustness",
          "availability");

  /** The lines that can stand more than once between the same braces. */
  private static final Set<String> MEMBERS =
      Set.of(
          "property",
          "resource",
          "puppet",
          "docker",
          "provides",
          "requires",
          "type",
          "setup",
          "teardown",
          "control",
          "assert");

  /** All that can follow {@code client} and {@code server}. */
  private static final Set<String> RESOURCES = Set.of("resource", "puppet", "docker");

  private static final Set<String> BEFORE_A_DURATION =
      Set.of(
          "timeout",
          "settle",
          "poll",
          "within",
          "tolerate",
          "cooldown",
          "after",
          "every",
          "losing");

  private final Workspace workspace;
  private final SourceSet sources;
  private final String text;
  private final Span word;
  private final String prefix;
  private final List<Proposal> proposals = new ArrayList<>();

  /** The keyword of the declaration that is being typed. */
  private String opener = "";

  private Completion(Workspace workspace, SourceSet sources, Span word, int offset) {
    this.workspace = workspace;
    this.sources = sources;
    text = sources.own().text();
    this.word = word;
    prefix = folded(text.substring(word.offset(), offset));
  }

  /** For a text that is a whole model. */
  public static List<Proposal> at(Workspace workspace, String text, int offset) {
    return at(workspace, SourceSet.of(new SourceText("", text)), offset);
  }

  /** For an offset in the own file of a model. */
  public static List<Proposal> at(Workspace workspace, SourceSet sources, int offset) {
    String text = sources.own().text();
    Optional<Token> touched =
        Lexer.scan(text, Span.between(Math.max(0, offset - 1), offset)).stream()
            .filter(token -> token.style() != Token.Style.PUNCTUATION)
            .findFirst();
    if (touched.filter(token -> token.style() == Token.Style.COMMENT).isPresent()) {
      return List.of();
    }
    Completion completion =
        new Completion(
            workspace, sources, touched.map(Token::span).orElse(new Span(offset, 0)), offset);
    completion.collect();
    return List.copyOf(completion.proposals);
  }

  private void collect() {
    Optional<DeclarationBlock> found =
        DeclarationBlock.split(text).stream()
            .filter(each -> each.span().offset() < word.offset())
            .reduce((earlier, later) -> later);
    int lineStart = new Lines(text).start(word.offset());
    boolean beginsLine = text.substring(lineStart, word.offset()).isBlank();
    if (found.isEmpty()
        || lineStart == word.offset() && found.get().closers(word.offset()).isEmpty()) {
      declarations();
    } else {
      collect(found.get(), beginsLine);
    }
  }

  private void collect(DeclarationBlock block, boolean beginsLine) {
    opener = block.tokens().get(0).text();
    if (block.opensWith("include") && !beginsLine) {
      offerNames(IncludeCandidates.of(sources));
      return;
    }
    Set<AbstractElement> next =
        FollowSets.after(text.substring(block.span().offset(), word.offset()));
    List<Token> before =
        block.tokens().stream().filter(token -> token.span().end() <= word.offset()).toList();
    if (awaitsUnit(before)) {
      TimeSpan.symbols().forEach(unit -> offer(Proposal.Type.KEYWORD, unit, "unit of time"));
      return;
    }
    if (Lexer.awaitsUnit(before)) {
      PlacementWords.UNITS.forEach(unit -> offer(Proposal.Type.KEYWORD, unit, "unit"));
      return;
    }
    boolean inBraces = block.closers(word.offset()).contains("}");
    if (block.opensWith("workflow") && inBraces) {
      offerNames(new WorkflowCandidates(sources.text(), block, before).find(next));
      workflow(next, beginsLine || before.get(before.size() - 1).is("{"));
      return;
    }
    if (block.opensWith("data")) {
      DataCandidates data = new DataCandidates(sources.text(), block, before);
      offerNames(data.names(next, workspace));
      data.keywords(next, beginsLine).forEach(this::offerKeyword);
      return;
    }

    if (next.stream().anyMatch(NameCandidates::isReference)) {
      offerNames(new NameCandidates(sources, block, word).find());
    }
    if (inBraces && !block.opensWith("scenario")) {
      details(next, block, beginsLine);
    } else {
      clauses(FollowSets.keywords(next), block, before, beginsLine);
    }
  }

  private void clauses(
      Set<String> keywords, DeclarationBlock block, List<Token> before, boolean beginsLine) {
    for (String keyword : keywords) {
      if (fits(keyword, block, before)) {
        offerKeyword(keyword);
      }
    }
    if (beginsLine && keywords.containsAll(FollowSets.OPENERS)) {
      declarations();
    }
  }

  /**
   * Any line of a workflow can be repeated, and an offer's endpoint often has a line of its own.
   */
  private void workflow(Set<AbstractElement> next, boolean beginsLine) {
    FollowSets.keywords(
            next,
            each -> FollowSets.beginsLine(each) == beginsLine || FollowSets.isIn(each, "Endpoint"))
        .forEach(this::offerKeyword);
  }

  /** Between braces, each detail gets a line of its own. */
  private void details(Set<AbstractElement> next, DeclarationBlock block, boolean beginsLine) {
    if (!beginsLine) {
      offerNames(AgentCandidates.find(workspace, sources, block, word));
    }
    if (word.length() > 0 && text.charAt(word.offset()) == '"') {
      return;
    }
    Set<String> present =
        block.siblings(word.offset()).stream()
            .filter(token -> beginsLine && token.beginsLine() && !token.span().equals(word))
            .map(Token::text)
            .collect(Collectors.toSet());
    boolean anywhere = FollowSets.keywords(next).equals(RESOURCES);
    FollowSets.keywords(next, each -> anywhere || FollowSets.beginsLine(each) == beginsLine)
        .stream()
        .filter(keyword -> MEMBERS.contains(keyword) || !present.contains(keyword))
        .forEach(this::offerKeyword);
  }

  private static boolean awaitsUnit(List<Token> before) {
    int last = before.size() - 1;
    return last > 0
        && before.get(last).text().matches("[\\d.]+")
        && !(last > 1 && before.get(last - 2).is("starts"))
        && Clause.beginningWith(before.get(last - 1).text())
            .map(Clause::takesDuration)
            .orElseGet(() -> BEFORE_A_DURATION.contains(before.get(last - 1).text()));
  }

  private void declarations() {
    boolean named = declares(text, "deployment");
    FollowSets.OPENERS.stream()
        .filter(keyword -> !(named && "deployment".equals(keyword)))
        .sorted()
        .forEach(this::offerKeyword);
    Arrays.stream(CodeTemplates.values())
        .map(template -> template.at(word))
        .filter(template -> template.label().startsWith(prefix))
        .forEach(proposals::add);
  }

  private static boolean declares(String text, String keyword) {
    return DeclarationBlock.split(text).stream().anyMatch(block -> block.opensWith(keyword));
  }

  private boolean fits(String keyword, DeclarationBlock block, List<Token> before) {
    if ("relationship".equals(opener) || "type".equals(opener) && before.size() == 1) {
      return before.size() == 1 || !FollowSets.OPENERS.contains(keyword);
    }
    Predicate<String> present =
        clause ->
            block.siblings(word.offset()).stream()
                .anyMatch(token -> token.is(clause) && !token.span().equals(word));
    if (before.size() > 2 && before.get(before.size() - 3).is("every")) {
      return "in".equals(keyword);
    }
    return PlacementWords.fits(keyword, before, present)
        .orElseGet(() -> fits(keyword, before, present));
  }

  private boolean fits(String keyword, List<Token> before, Predicate<String> present) {
    return switch (keyword) {
      case "in", "on" ->
          (Kind.isKeyword(opener) ? isHostingKeyword(keyword, opener) : "on".equals(keyword))
              && !present.test("in")
              && !present.test("on");
      case "quorum", "failover" ->
          before.size() > 2 && before.get(2).is("[") && !present.test(keyword);
      case "via", "from", "to", "as", "with" ->
          present.test("assume".equals(opener) ? opener : "typed");

      case "typed" -> !present.test(keyword) && declares(sources.text(), "type");
      case "follows" -> !present.test(keyword) && declares(sources.text(), "workflow");
      case "not" -> !List.of("journey", "condition").contains(opener);
      default ->
          !FollowSets.OPENERS.contains(keyword)
              && (REPEATABLE.contains(keyword) || !present.test(keyword));
    };
  }

  private static boolean isHostingKeyword(String word, String opener) {
    return Arrays.stream(Kind.values())
        .anyMatch(
            kind ->
                kind != Kind.PROVIDER
                    && kind.keyword().equals(opener)
                    && Clause.HOSTING.keyword(kind).equals(word));
  }

  private void offerNames(Map<String, String> details) {
    details.forEach((name, detail) -> offer(Proposal.Type.NAME, name, detail));
  }

  private void offerKeyword(String keyword) {
    offer(Proposal.Type.KEYWORD, keyword, KeywordHelp.of(keyword, opener).orElse(""));
  }

  private void offer(Proposal.Type type, String insertion, String detail) {
    if (folded(insertion).startsWith(prefix)) {
      proposals.add(new Proposal(type, insertion, detail, insertion, word));
    }
  }

  /** Whether what is typed is the beginning of a word, whatever its case and quotes. */
  public static boolean begins(String typed, String word) {
    return folded(word).startsWith(folded(typed));
  }

  private static String folded(String word) {
    return Names.normalize(word).replaceFirst("^\"", "").toLowerCase(Locale.ROOT);
  }
}
