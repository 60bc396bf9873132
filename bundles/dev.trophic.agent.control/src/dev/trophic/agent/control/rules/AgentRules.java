package dev.trophic.agent.control.rules;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.drills.AgentCall;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.drills.DrillsPackage.Literals;
import dev.trophic.model.drills.JavaProcess;
import dev.trophic.model.drills.Step;
import dev.trophic.model.semantics.Controls;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Selection;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The rules on a drill's use of the Java agent. */
public final class AgentRules {
  private AgentRules() {}

  /**
   * Runs no code of a script or a plug-in.
   *
   * @param folder where the model's drills run, if it has a file
   */
  public static void check(
      Deployment deployment, Optional<Path> folder, Consumer<Problem> problems) {
    for (Drill drill : deployment.getDrills()) {
      for (Step step : Parts.within(drill, Step.class)) {
        malformed(step)
            .map(message -> Rule.INVALID_DRILL.at(step, message))
            .or(
                () ->
                    step instanceof AgentCall call
                        ? FaultRules.check(call, folder)
                        : Optional.empty())
            .ifPresent(problems);
      }
      if (!Parts.within(drill, AgentCall.class).isEmpty()) {
        Controls controls =
            new Controls(drill, new Selection(deployment, reportedByValidation -> {}));
        // One line serves many instances, and is reported once.
        Map<Step, Problem> found = new LinkedHashMap<>();
        for (Instance instance : controls.instances()) {
          controls
              .step(instance, Literals.CONTROL__FAIL)
              .filter(step -> step instanceof AgentCall && instance.part() instanceof Component)
              .filter(step -> !hasJvm(instance, controls))
              .ifPresent(fault -> found.putIfAbsent(fault, unknownJvm(fault, instance)));
        }
        found.values().forEach(problems);
      }
    }
    deployment.getDataModels().forEach(new DataRules(problems)::check);
  }

  /** What is wrong with a step for the agent, if it is one, apart from a fault's words. */
  private static Optional<String> malformed(Step step) {
    if (step instanceof JavaProcess process && process.getText().isBlank()) {
      return Optional.of("write a part of the JVM's main class, jar or arguments");
    }
    return step instanceof AgentCall && step.eContainmentFeature() != Literals.CONTROL__FAIL
        ? Optional.of("'agent' belongs after 'fail'; the drill ends such a fault by itself")
        : Optional.empty();
  }

  /** Whether a drill would know which JVM to put a fault into. */
  private static boolean hasJvm(Instance instance, Controls controls) {
    return controls.step(instance, Literals.CONTROL__START).isPresent()
        || controls.step(instance, Literals.CONTROL__JVM).isPresent();
  }

  private static Problem unknownJvm(Step fault, Instance instance) {
    return Rule.INVALID_DRILL.at(
        fault,
        "nothing tells which JVM runs "
            + quote(instance.name())
            + "; add a 'start' or a 'jvm' line");
  }
}
