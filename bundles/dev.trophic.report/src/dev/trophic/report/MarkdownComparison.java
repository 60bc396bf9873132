package dev.trophic.report;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Comparison;
import dev.trophic.model.results.Design;
import dev.trophic.model.results.Difference;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Verdict;
import dev.trophic.report.sections.AvailabilitySections;
import dev.trophic.report.sections.UptimeText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What has changed between designs, as a comment for a pull request. */
public final class MarkdownComparison {
  private static final int LINES_SHOWN = 20;
  private static final int NAMES_SHOWN = 6;

  /** A word that neither Markdown nor a forge reads as markup, a link or a mention. */
  private static final Pattern PLAIN =
      Pattern.compile("[(']*(?![0-9a-f]{7})([\\p{L}\\d]+(-\\p{L}+)*|[\\d,.]+|%)[)',.:;]*");

  private MarkdownComparison() {}

  public static String of(List<Comparison> comparisons, boolean regression) {
    StringBuilder text =
        new StringBuilder(
            "### Trophic: " + (regression ? "resilience is worse" : "no regression") + "\n");
    int heading = text.length();
    for (Comparison comparison : comparisons) {
      String scenario = "Scenario " + code(comparison.getScenario()) + " in ";
      comparison
          .getMissing()
          .forEach(name -> text.append("\n" + scenario + code(name) + " is **missing**.\n"));
      Design baseline = comparison.getDesigns().get(0);
      for (Design design : comparison.getDesigns().subList(1, comparison.getDesigns().size())) {
        List<String> lines = changes(baseline, design);
        if (!lines.isEmpty()) {
          text.append("\n" + scenario + code(design.getName()) + ":\n\n");
          lines.stream().limit(LINES_SHOWN).forEach(line -> text.append("- " + line + "\n"));
          if (lines.size() > LINES_SHOWN) {
            text.append("- and " + (lines.size() - LINES_SHOWN) + " more\n");
          }
        }
      }
    }
    return text
        + (text.length() == heading
            ? "\nNo verdict and no single point of failure has changed.\n"
            : "");
  }

  private static List<String> changes(Design baseline, Design design) {
    Difference difference = design.getDifference();
    List<String> lines = new ArrayList<>();
    difference.getRegressions().forEach(each -> lines.add("**Worse:** " + text(each)));
    for (ExpectationResult now : design.getAssessment().getExpectations()) {
      Optional<Verdict> was =
          baseline.getAssessment().getExpectations().stream()
              .filter(each -> each.getExpectation().equals(now.getExpectation()))
              .map(ExpectationResult::getVerdict)
              .findFirst();
      if (was.isEmpty()) {
        lines.add(
            "New expectation: "
                + code(now.getExpectation())
                + " ("
                + now.getVerdict().getLiteral()
                + ")");
      } else if (was.get() != Verdict.HOLDS && now.getVerdict() == Verdict.HOLDS) {
        lines.add("**Better:** " + code(now.getExpectation()) + " now holds");
      } else if (was.get() == Verdict.FAILS && now.getVerdict() == Verdict.UNDECIDED) {
        lines.add(code(now.getExpectation()) + " failed, and is now undecided");
      }
    }
    if (!difference.getLostSinglePoints().isEmpty()) {
      lines.add(
          "**Better:** no longer single points of failure: "
              + text(Phrases.list(difference.getLostSinglePoints(), NAMES_SHOWN)));
    }
    if (difference.isSignificant()
        && difference.getRobustness() > 0
        && difference.getWarnings().isEmpty()) {
      lines.add("Robustness: " + NumberFormats.signed(difference.getRobustness()));
    }
    if (!lowest(baseline).equals(lowest(design))) {
      lines.add("Lowest availability: " + text(lowest(design) + ", was " + lowest(baseline)));
    }
    difference.getRemarks().forEach(each -> lines.add("Note: " + text(each)));
    difference.getWarnings().forEach(each -> lines.add("Warning: it " + text(each)));
    return lines;
  }

  private static String lowest(Design design) {
    return AvailabilitySections.hasFigures(design.getAvailability())
        ? UptimeText.percent(design.getAvailability().getParts().get(0))
        : "unknown";
  }

  /** A backslash would not stop a mention or a link, and a code span does. */
  private static String text(String sentence) {
    return Stream.of(Phrases.printable(sentence).split(" +"))
        .map(word -> PLAIN.matcher(word).matches() ? word : codeBeforePunctuation(word))
        .collect(Collectors.joining(" "));
  }

  private static String codeBeforePunctuation(String word) {
    return word.matches(".+[,;]")
        ? code(word.substring(0, word.length() - 1)) + word.charAt(word.length() - 1)
        : code(word);
  }

  private static String code(String name) {
    String fence = "`";
    while (name.contains(fence)) {
      fence += "`";
    }
    String pad = fence.length() > 1 ? " " : "";
    return fence + pad + Phrases.printable(name) + pad + fence;
  }
}
