package dev.trophic.drill.run;

import com.google.common.collect.Lists;
import dev.trophic.drill.plan.Experiment;
import dev.trophic.drill.plan.OutageLimit;
import dev.trophic.drill.steps.StepResult;
import dev.trophic.drill.steps.StepResult.Status;
import dev.trophic.drill.trace.AssertionResult;
import dev.trophic.drill.trace.Downtime;
import dev.trophic.drill.trace.InjectedFault;
import dev.trophic.model.semantics.Instance;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds one experiment to the expectations that cover it. */
final class ExpectationJudge {
  private final ExperimentRunner.Setting setting;
  private final SystemUnderTest system;
  private final List<OutageLimit> limits;
  private Optional<RecoveryTimer> finished = Optional.empty();

  ExpectationJudge(
      ExperimentRunner.Setting setting, SystemUnderTest system, Experiment experiment) {
    this.setting = setting;
    this.system = system;
    limits = setting.exploratory() ? List.of() : experiment.limits();
  }

  /**
   * With all faults in place, waits for what has to come back, until each verdict is known or the
   * timeout ends. Tells what went wrong if a step could not run.
   */
  Optional<String> awaitRecovery(List<InjectedFault> steps) {
    RecoveryTimer timer = timer(steps);
    long began = System.nanoTime();
    if (isOpen(timer)) {
      setting.listener().doing("timing the recovery");
      for (Instance victim : Lists.reverse(held(steps))) {
        began = System.nanoTime();
        StepResult released = system.release(victim, setting.stop());
        if (!released.isYes()) {
          return Optional.of(
              "the step that lets the pods of "
                  + victim.name()
                  + " be replaced "
                  + released.detail());
        }
      }
    }
    long running = System.nanoTime();
    while (isOpen(timer) && System.nanoTime() - running < setting.resolved().timeout().toNanos()) {
      for (String name : timer.awaited()) {
        double asked = DowntimeMeter.seconds(System.nanoTime() - running);
        StepResult answer = system.probe(instance(name), setting.stop());
        if (answer.status() == Status.UNKNOWN) {
          return Optional.of("the probe of " + name + " " + answer.detail());
        }
        timer.saw(name, answer.isYes(), asked, DowntimeMeter.seconds(System.nanoTime() - began));
      }
      setting.stop().pause(setting.resolved().poll());
    }
    finished = Optional.of(timer);
    return Optional.empty();
  }

  List<AssertionResult> results(List<InjectedFault> steps) {
    Map<String, Downtime> downtimes = finished.orElseGet(() -> timer(steps)).downtimes();
    List<String> victims = steps.stream().map(InjectedFault::victim).toList();
    return limits.stream()
        .flatMap(
            limit ->
                limit.judge(victims, downtimes, finished.isPresent(), setting.partIndex()).stream())
        .toList();
  }

  private RecoveryTimer timer(List<InjectedFault> steps) {
    return new RecoveryTimer(
        limits.isEmpty() ? List.of() : steps, !held(steps).isEmpty(), setting.partIndex());
  }

  private boolean isOpen(RecoveryTimer timer) {
    return !timer.awaited().isEmpty()
        && limits.stream().anyMatch(limit -> limit.isOpen(timer.downtimes(), setting.partIndex()));
  }

  private List<Instance> held(List<InjectedFault> steps) {
    return steps.stream()
        .map(step -> instance(step.victim()))
        .filter(setting.resolved()::isClusterFault)
        .toList();
  }

  private Instance instance(String name) {
    return setting.partIndex().find(name).orElseThrow();
  }
}
