package dev.trophic.analysis;

import com.google.common.base.Suppliers;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.ImportedState;
import dev.trophic.model.validation.DeploymentValidator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Lets no expectation pass on replicas, hosts, rules or room that the manifests do not show. */
final class ManifestCheck {
  private static final int DIFFERENCES_SHOWN = 4;

  private final Deployment deployment;
  private final Supplier<Optional<Analysis>> imported;
  private final Supplier<Optional<Analysis>> certain;
  private final QuestionCheck questions;

  ManifestCheck(Deployment deployment, Function<Deployment, Analysis> analyse) {
    this.deployment = deployment;
    imported =
        Suppliers.memoize(() -> valid(ImportedState.restore(deployment, false)).map(analyse));
    certain = Suppliers.memoize(() -> valid(ImportedState.restore(deployment, true)).map(analyse));
    questions = new QuestionCheck(deployment, copy -> valid(copy).map(analyse));
  }

  private static Optional<Deployment> valid(Deployment restored) {
    return Optional.of(restored)
        .filter(
            copy ->
                DeploymentValidator.check(copy).stream()
                    .noneMatch(problem -> problem.rule().blocksAnalysis()));
  }

  List<String> differences() {
    return ImportedState.changed(deployment).stream().map(ImportedState::describe).toList();
  }

  /** The result, unless the same question has a worse answer for the manifests. */
  ExpectationResult confirm(
      ExpectationResult result, boolean timed, Function<Analysis, ExpectationResult> question) {
    List<Component> changed =
        result.getVerdict() == Verdict.HOLDS ? ImportedState.changed(deployment) : List.of();
    if (!changed.isEmpty()) {
      Optional<ExpectationResult> real = imported.get().map(question);
      if (!holds(real)) {
        real.ifPresent(each -> result.getCounterexample().addAll(each.getCounterexample()));
        refute(
            result,
            real.map(ExpectationResult::getVerdict).orElse(Verdict.UNDECIDED),
            real.map(each -> "as the manifests are, " + each.getReason().split("; ")[0])
                .orElse("that names replicas which the manifests lack"));
      } else if (changed.stream().anyMatch(ImportedState::isInDoubt)
          && !holds(certain.get().map(question))) {
        refute(
            result,
            Verdict.UNDECIDED,
            "that rests on a placement which the manifests do not ensure");
      }
    }
    questions.confirm(result, timed, analysis -> holds(analysis.map(question)));
    if (deployment.getComponents().stream().anyMatch(ImportedState::isSeen)) {
      result.setReason(
          result.getReason()
              + "; this judges where the Pods ran, and 'import --ignore-pods' gives their rules");
    }
    return result;
  }

  private static boolean holds(Optional<ExpectationResult> result) {
    return result.filter(each -> each.getVerdict() == Verdict.HOLDS).isPresent();
  }

  private void refute(ExpectationResult result, Verdict verdict, String cause) {
    List<String> differences = differences();
    int more = differences.size() - DIFFERENCES_SHOWN;
    result.setVerdict(verdict);
    result.setReason(
        "it holds in the model, but "
            + cause
            + "; "
            + differences.stream().limit(DIFFERENCES_SHOWN).collect(Collectors.joining("; "))
            + (more > 0 ? "; " + more + " more differ" : ""));
  }
}
