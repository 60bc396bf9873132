package dev.trophic.model.validation;

import dev.trophic.model.Assumption;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.semantics.ImportedState;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.OpenQuestion;
import dev.trophic.model.semantics.Selection;
import java.util.function.Consumer;

/** The rules on what a model takes for granted. */
final class AssumptionRules {
  private AssumptionRules() {}

  static void check(Deployment deployment, Consumer<Problem> problems) {
    Selection selection = new Selection(deployment, problems);
    for (Assumption each : deployment.getAssumptions()) {
      selection.assumed(each);
      if (each.isNeverFails() && each.getMttr() != null) {
        problems.accept(
            Rule.INVALID_ASSUMPTION.at(
                each, "what never fails has no mttr; remove one of the two"));
      } else if (!each.isNeverFails()
          && !each.isAsWritten()
          && each.getMttf() == null
          && each.getMttr() == null) {
        problems.accept(
            Rule.INVALID_ASSUMPTION.at(
                each,
                "nothing is assumed; add mean times such as 'mttf 90 d mttr 5 min', or 'never fails', or 'as written'"));
      }
    }
    for (OpenQuestion each : OpenQuestion.toAsk(deployment)) {
      problems.accept(Rule.OPEN_QUESTION.atName(each.subject(), each.describe()));
    }
    for (Component each : ImportedState.changed(deployment)) {
      String difference = ImportedState.describe(each);
      problems.accept(
          Rule.DIFFERS_FROM_MANIFEST.atName(
              each,
              difference
                  + (difference.endsWith(ImportedState.INVENTED)
                      ? ""
                      : "; change the manifests and run 'import --update'")
                  + ", or add 'assume "
                  + Names.write(each.getName())
                  + " as written'"));
    }
  }
}
