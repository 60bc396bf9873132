package dev.trophic.drill.run;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.formatting.DrillPrinter;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.drills.Step;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Steps in a history are text of the language, which people can read and every release opens. */
final class StoredSteps {
  private static final Set<Rule> DAMAGE =
      EnumSet.of(
          Rule.SYNTAX,
          Rule.INVALID_TEXT,
          Rule.INVALID_DURATION,
          Rule.INVALID_NUMBER,
          Rule.TOO_LARGE);

  private StoredSteps() {}

  static String write(Step bound) {
    return DrillPrinter.print(bound);
  }

  static Optional<Step> read(String text) {
    Document document =
        TrophicLanguage.read(new SourceText("", "drill stored { teardown " + text + " }"));
    return document.findings().stream().anyMatch(finding -> DAMAGE.contains(finding.rule()))
        ? Optional.empty()
        : Optional.of(document.deployment().getDrills().get(0).getTearDown().get(0))
            .filter(step -> step.getTimeout() != null);
  }
}
