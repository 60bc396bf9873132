package dev.trophic.language.ide.edits;

import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Refuses an edit that brings an error, with the language's own message. */
public final class NewErrors {
  /** A model that is drawn box by box passes through these. */
  private static final Set<Rule> UNFINISHED =
      Set.of(Rule.EMPTY_MODEL, Rule.MISSING_HOST, Rule.INVALID_JOURNEY, Rule.EMPTY_SELECTOR);

  private NewErrors() {}

  /** Lets an edit leave a host or a formula still to be given. */
  public static void refuseAllButUnfinished(Document before, Document after) {
    refuse(before, after, rule -> !UNFINISHED.contains(rule));
  }

  public static void refuseAll(Document before, Document after) {
    refuse(before, after, rule -> true);
  }

  /** Errors are told apart by their number, since a renaming changes their messages. */
  static void refuse(Document base, Document result, Predicate<Rule> refused) {
    for (Finding finding : result.findings()) {
      Rule rule = finding.rule();
      if (rule.blocksAnalysis() && refused.test(rule)) {
        List<String> before = messages(base, rule);
        List<String> after = messages(result, rule);
        if (after.size() > before.size()) {
          Stream<String> added = after.stream().filter(each -> !before.contains(each));
          throw new EditException(added.findFirst().orElse(after.get(0)));
        }
      }
    }
  }

  private static List<String> messages(Document document, Rule rule) {
    return document.findings().stream()
        .filter(finding -> finding.rule() == rule)
        .map(Finding::message)
        .toList();
  }
}
