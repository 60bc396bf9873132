package dev.trophic.drill.run;

import dev.trophic.agent.control.DetectorGenerator;
import dev.trophic.agent.detectors.DetectorPlan;
import dev.trophic.drill.DrillException;
import dev.trophic.drill.ResolvedDrill;
import dev.trophic.drill.steps.AgentSteps;
import dev.trophic.drill.steps.JvmLocator;
import dev.trophic.drill.steps.PlaceholderValues;
import dev.trophic.drill.steps.StepResult;
import dev.trophic.drill.steps.StopSignal;
import dev.trophic.files.process.ProcessTree;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.drills.AgentCall;
import dev.trophic.model.drills.JavaProcess;
import dev.trophic.model.drills.Step;
import dev.trophic.model.semantics.Instance;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The faults and the detectors that one experiment puts into JVMs. Thread-safe. */
final class AgentInjections {
  private final ResolvedDrill resolved;
  private final PlaceholderValues placeholders;
  private final Function<Instance, Optional<ProcessTree>> started;
  private final String experiment = UUID.randomUUID().toString();
  private final Map<Instance, DetectorPlan> plans;
  private final Map<Instance, AgentSteps.Findings> latest = new ConcurrentHashMap<>();
  private final Set<String> remarks = Collections.synchronizedSet(new LinkedHashSet<>());
  private final Map<Instance, Long> earlierViolations = new ConcurrentHashMap<>();
  private final Map<Instance, JvmLocator> injected = new ConcurrentHashMap<>();

  /**
   * @param started the process that the drill runs for something
   */
  AgentInjections(
      ResolvedDrill resolved,
      PlaceholderValues placeholders,
      Function<Instance, Optional<ProcessTree>> started) {
    this.resolved = resolved;
    this.placeholders = placeholders;
    this.started = started;
    plans = plans(resolved);
  }

  /** The detectors of all that a drill probes, and whose JVM it can find. */
  static Map<Instance, DetectorPlan> plans(ResolvedDrill resolved) {
    Map<Instance, DetectorPlan> plans = new LinkedHashMap<>();
    for (Instance each : resolved.controlled()) {
      if (resolved.canProbe(each)
          && resolved.jvm(each).or(() -> resolved.start(each)).isPresent()) {
        DetectorGenerator.generate(each.part(), false).ifPresent(plan -> plans.put(each, plan));
      }
    }
    return plans;
  }

  /**
   * @throws DrillException if a drill needs the agent, and this runtime cannot attach it
   */
  static void requireJdk(ResolvedDrill resolved, List<Instance> victims) {
    if (!plans(resolved).isEmpty()
        || victims.stream().anyMatch(each -> isFailedByAgent(resolved, each))) {
      AgentSteps.requireJdk();
    }
  }

  static boolean isFailedByAgent(ResolvedDrill resolved, Instance victim) {
    return resolved.fail(victim).filter(AgentCall.class::isInstance).isPresent();
  }

  static String describe(DetectorPlan plan) {
    return "attach the agent, and place " + Phrases.count(plan.detectors().size(), "detector");
  }

  StepResult inject(AgentCall fault, Path folder, Instance victim) {
    injected.put(victim, jvm(victim));
    return AgentSteps.inject(
        (AgentCall) placeholders.bind(fault, victim), folder, jvm(victim), uid("fault", victim));
  }

  /** Learns what has gone wrong in the faults, while their JVMs still run. */
  void noteMistakes() {
    injected.forEach(
        (victim, jvm) ->
            AgentSteps.mistake(jvm, uid("fault", victim), TimeSpan.of(resolved.timeout()))
                .ifPresent(
                    mistake ->
                        remarks.add(
                            "the fault in " + victim.name() + " left calls alone: " + mistake)));
  }

  /** The stored step that ends the fault of a victim, if that is one of the agent. */
  Optional<String> undoing(Instance victim) {
    return isFailedByAgent(resolved, victim)
        ? Optional.of(removal("fault", victim))
        : Optional.empty();
  }

  /** The stored steps that take the detectors out of JVMs that may outlive the experiment. */
  Stream<String> tearDown() {
    return plans.keySet().stream()
        .filter(each -> resolved.jvm(each).isPresent())
        .map(each -> removal("detectors", each));
  }

  /** What a probe's answer becomes once the detectors have had their say. */
  StepResult judge(Instance instance, StepResult probed, StopSignal stop) {
    DetectorPlan plan = plans.get(instance);
    if (plan == null || !probed.isYes()) {
      return probed;
    }
    AgentSteps.Findings findings =
        AgentSteps.detect(
            plan, jvm(instance), uid("detectors", instance), TimeSpan.of(resolved.timeout()), stop);
    if (!findings.reached().isYes()) {
      return findings.reached();
    }
    latest.put(instance, findings);
    findings
        .violations()
        .forEach(violation -> remarks.add("in " + instance.name() + ", " + violation));
    return findings.count() > earlierViolations.getOrDefault(instance, 0L)
        ? StepResult.no("met a violation: " + findings.violations().get(0))
        : StepResult.YES;
  }

  /** Once the faults are undone, only a further violation keeps a component down. */
  void resetViolations() {
    for (Instance each : plans.keySet()) {
      if (latest.containsKey(each)) {
        judge(each, StepResult.YES, StopSignal.NEVER);
        earlierViolations.put(each, Objects.requireNonNull(latest.get(each)).count());
      }
    }
  }

  /** The violations and mistakes, each once, and what the detectors could not see. */
  List<String> remarks() {
    List<String> all = new ArrayList<>(remarks);
    for (Instance each : plans.keySet()) {
      AgentSteps.Findings last = latest.get(each);
      for (String doubt : last == null ? List.<String>of() : last.doubts()) {
        all.add("the detectors of " + each.name() + " may miss something: " + doubt);
      }
    }
    return all;
  }

  private String removal(String kind, Instance instance) {
    return StoredSteps.write(
        AgentSteps.removal(jvm(instance), uid(kind, instance), TimeSpan.of(resolved.timeout())));
  }

  private JvmLocator jvm(Instance instance) {
    Optional<Step> bound = resolved.jvm(instance).map(step -> placeholders.bind(step, instance));
    return new JvmLocator(
        bound.map(step -> ((JavaProcess) step).getText()), started.apply(instance));
  }

  private String uid(String kind, Instance instance) {
    return "drill-" + experiment + "-" + kind + "-" + instance.name();
  }
}
