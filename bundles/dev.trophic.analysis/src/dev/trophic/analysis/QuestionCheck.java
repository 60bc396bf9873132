package dev.trophic.analysis;

import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.ImportedState;
import dev.trophic.model.semantics.OpenQuestion;
import dev.trophic.model.semantics.StartupQuestion;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Lets no expectation pass that some answer to an open question would break. */
final class QuestionCheck {
  private static final int MOST_TRIED_ALONE = 8;
  private static final int SHOWN = 3;

  private final Deployment deployment;
  private final Function<Deployment, Optional<Analysis>> analyse;
  private final Map<List<OpenQuestion>, Optional<Analysis>> worst = new ConcurrentHashMap<>();

  /**
   * Prepares the check.
   *
   * @param analyse gives nothing for an invalid deployment
   */
  QuestionCheck(Deployment deployment, Function<Deployment, Optional<Analysis>> analyse) {
    this.deployment = deployment;
    this.analyse = analyse;
  }

  /** Makes a result that holds undecided, unless it also holds under the harshest answers. */
  void confirm(ExpectationResult result, boolean timed, Predicate<Optional<Analysis>> holds) {
    List<OpenQuestion> open =
        result.getVerdict() == Verdict.HOLDS
            ? OpenQuestion.in(deployment).stream()
                .filter(each -> timed || !(each instanceof StartupQuestion))
                .toList()
            : List.of();
    if (open.isEmpty() || holds.test(assuming(open))) {
      return;
    }
    List<OpenQuestion> decisive =
        open.stream()
            .limit(MOST_TRIED_ALONE)
            .filter(each -> !holds.test(assuming(List.of(each))))
            .toList();
    List<OpenQuestion> named = decisive.isEmpty() ? open : decisive;
    result.setVerdict(Verdict.UNDECIDED);
    result.setReason(
        "it depends on what the import could not settle: "
            + named.stream()
                .limit(SHOWN)
                .map(OpenQuestion::describe)
                .collect(Collectors.joining("; "))
            + (named.size() > SHOWN ? "; 'trophic check' lists all open questions" : ""));
  }

  private Optional<Analysis> assuming(List<OpenQuestion> questions) {
    return worst.computeIfAbsent(
        questions,
        key -> {
          Deployment copy = ImportedState.restore(deployment, true);
          Map<Component, Component> twins = new HashMap<>();
          for (Component each : deployment.getComponents()) {
            twins.put(each, copy.getComponents().get(twins.size()));
          }
          questions.forEach(
              each -> each.assumeWorst(own -> Objects.requireNonNull(twins.get(own))));
          return analyse.apply(copy);
        });
  }
}
