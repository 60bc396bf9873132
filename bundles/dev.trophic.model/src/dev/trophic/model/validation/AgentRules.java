package dev.trophic.model.validation;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.agent.faults.Fault;
import dev.trophic.agent.protocol.Rejection;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.drills.AgentCall;
import dev.trophic.model.drills.DrillsPackage.Literals;
import dev.trophic.model.drills.JavaProcess;
import dev.trophic.model.drills.Step;
import dev.trophic.model.semantics.Controls;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Placeholders;
import java.util.Optional;

/** The rules on a drill's use of the Java agent. */
final class AgentRules {
  private AgentRules() {}

  /** What is wrong with a step for the agent, if it is one. */
  static Optional<String> malformed(Step step) {
    if (step instanceof JavaProcess process && process.getText().isBlank()) {
      return Optional.of("write a part of the JVM's main class, jar or arguments");
    }
    if (!(step instanceof AgentCall call)) {
      return Optional.empty();
    } else if (call.eContainmentFeature() != Literals.CONTROL__FAIL) {
      return Optional.of("'agent' belongs after 'fail'; the drill ends such a fault by itself");
    }
    try {
      Fault.parse(
          call.getArguments().stream().map(word -> Placeholders.fill(word, mark -> "1")).toList());
      return Optional.empty();
    } catch (Rejection rejection) {
      return Optional.of(Phrases.printable(rejection.getMessage()));
    }
  }

  /** The problem if a drill would not know which JVM to put a fault into. */
  static Optional<Problem> homeless(Step fault, Instance instance, Controls controls) {
    return controls.step(instance, Literals.CONTROL__START).isPresent()
            || controls.step(instance, Literals.CONTROL__JVM).isPresent()
        ? Optional.empty()
        : Optional.of(
            Rule.INVALID_DRILL.at(
                fault,
                "nothing tells which JVM runs "
                    + quote(instance.name())
                    + "; add a 'start' or a 'jvm' line"));
  }
}
