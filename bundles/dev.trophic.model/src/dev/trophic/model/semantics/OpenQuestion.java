package dev.trophic.model.semantics;

import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What an import could not settle, and one choice can. The model has the mildest answer, so what
 * fails there fails under every answer, and what holds must also hold under the harshest.
 */
public sealed interface OpenQuestion
    permits QuorumQuestion, UseQuestion, CallQuestion, StartupQuestion {
  /** How many names or reasons a question lists. */
  int SHOWN = 4;

  /** Those that the model does not answer: first those about all of it, then each quorum. */
  static List<OpenQuestion> in(Deployment deployment) {
    List<Uncertainty> all =
        deployment.getComponents().stream()
            .flatMap(each -> ImportedState.uncertainties(each).stream())
            .toList();
    List<OpenQuestion> open = new ArrayList<>();
    CallQuestion.among(all).ifPresent(open::add);
    StartupQuestion.among(all).ifPresent(open::add);
    UseQuestion.among(all).ifPresent(open::add);
    open.addAll(QuorumQuestion.among(all));
    return open;
  }

  /** Those worth asking: the length of starts matters only once something is expected of time. */
  static List<OpenQuestion> toAsk(Deployment deployment) {
    boolean timed =
        deployment.getScenarios().stream()
            .flatMap(each -> each.getExpectations().stream())
            .anyMatch(StartupQuestion::bearsOn);
    return in(deployment).stream()
        .filter(each -> timed || !(each instanceof StartupQuestion))
        .toList();
  }

  /** Where it is reported. */
  Component subject();

  /** Such as "how many replicas does 'db' need?". */
  String text();

  /** What the import saw. */
  String reason();

  /** How to settle it by hand. */
  String advice();

  /**
   * Gives the harshest answer in a copy of the deployment.
   *
   * @param twin the copy of a component
   */
  void assumeWorst(UnaryOperator<Component> twin);

  /** The question, its reason, and how to settle it. */
  default String describe() {
    return text() + " (" + reason() + "); " + advice();
  }
}
