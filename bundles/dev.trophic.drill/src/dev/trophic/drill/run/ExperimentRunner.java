package dev.trophic.drill.run;

import dev.trophic.drill.Deduction;
import dev.trophic.drill.DrillException;
import dev.trophic.drill.PartIndex;
import dev.trophic.drill.ResolvedDrill;
import dev.trophic.drill.findings.Diagnosis;
import dev.trophic.drill.history.HistoryWriter;
import dev.trophic.drill.plan.Experiment;
import dev.trophic.drill.plan.ExperimentCursor;
import dev.trophic.drill.run.ProbePoller.Round;
import dev.trophic.drill.steps.PollResult;
import dev.trophic.drill.steps.StepResult;
import dev.trophic.drill.steps.StepResult.Status;
import dev.trophic.drill.steps.StepRunner;
import dev.trophic.drill.steps.StopSignal;
import dev.trophic.drill.trace.AssertionResult;
import dev.trophic.drill.trace.DrillVerdict;
import dev.trophic.drill.trace.ExperimentTrace;
import dev.trophic.drill.trace.InjectedFault;
import dev.trophic.drill.trace.ProbeRound;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.drills.Alert;
import dev.trophic.model.drills.Assertion;
import dev.trophic.model.drills.Phase;
import dev.trophic.model.semantics.Instance;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;

/** One experiment, from its set-up to its tear-down. */
final class ExperimentRunner {
  /** What all experiments of a drill share. */
  record Setting(
      ResolvedDrill resolved,
      PartIndex partIndex,
      boolean exploratory,
      StepRunner runner,
      HistoryWriter recorder,
      DrillListener listener,
      Executor threads,
      StopSignal stop) {
    List<Assertion> assertions() {
      return exploratory ? List.of() : resolved.drill().getAssertions();
    }
  }

  /** Ends the injecting. The clean-up follows in any case. */
  private static final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final DrillVerdict verdict;

    Halt(DrillVerdict verdict, String remark) {
      super(remark);
      this.verdict = verdict;
    }
  }

  /** The longest that a fault is held for an alerting rule, unless the timeout is longer. */
  private static final Duration LONGEST_HOLD = Duration.ofHours(1);

  private final Setting setting;
  private final PartIndex partIndex;
  private final DrillListener listener;
  private final StopSignal stop;
  private final SystemUnderTest system;
  private final ProbePoller probes;

  private final List<String> failed = new ArrayList<>();
  private final List<InjectedFault> steps = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private final List<AssertionResult> results = new ArrayList<>();
  private Optional<AssertionPoller> poller = Optional.empty();
  private ProbeRound start = new ProbeRound(List.of(), List.of(), List.of());
  private DrillVerdict verdict = DrillVerdict.RECORDED;
  private DowntimeMeter downtimes = new DowntimeMeter(List.of());
  private boolean whole;

  ExperimentRunner(Setting setting) {
    this.setting = setting;
    partIndex = setting.partIndex();
    listener = setting.listener();
    stop = setting.stop();
    system = new SystemUnderTest(setting.resolved(), setting.runner(), setting.recorder());
    probes = new ProbePoller(setting.resolved(), system, setting.threads(), this::saw);
  }

  ExperimentTrace run(Experiment experiment, ExperimentCursor cursor) {
    long began = System.nanoTime();
    Cleanup cleanup = new Cleanup(setting.recorder(), setting.runner(), listener);
    cleanup.include(system.work());
    ExpectationJudge judge = new ExpectationJudge(setting, system, experiment);
    try {
      try {
        attempt(() -> inject(experiment, cursor, judge));
      } finally {
        cleanup.restore(
            name -> partIndex.find(name).map(system::restart).orElse(false),
            () -> poller.ifPresent(AssertionPoller::restored));
      }
      system.injections().noteMistakes();
      if (!failed.isEmpty() && verdict != DrillVerdict.ABORTED) {
        attempt(() -> checkAfter(cleanup.problems().isEmpty()));
      }
    } finally {
      poller.ifPresent(each -> results.addAll(each.close(verdict == DrillVerdict.RECORDED)));
      cleanup.tearDown();
    }
    remarks.addAll(system.injections().remarks());
    cleanup.problems().forEach(problem -> note(DrillVerdict.INCONCLUSIVE, problem));
    results.addAll(judge.results(steps));
    results.forEach(result -> verdict = verdict.and(result.verdict()));
    List<String> title =
        failed.size() > experiment.victims().size() ? failed : experiment.victims();
    ExperimentTrace trace =
        new ExperimentTrace(
            title.isEmpty() ? "(no fault)" : String.join(", ", title),
            experiment.claims(),
            verdict,
            remarks,
            start,
            steps,
            results,
            whole,
            DowntimeMeter.seconds(System.nanoTime() - began));
    List<String> refuted =
        Diagnosis.of(setting.exploratory() ? List.of() : List.of(trace), partIndex).stream()
            .map(each -> each.part().getName())
            .distinct()
            .toList();
    return refuted.isEmpty() ? trace : trace.refuting(refuted);
  }

  private void saw(ProbeRound probeRound) {
    downtimes.saw(probeRound, System.nanoTime());
    listener.saw(List.copyOf(failed), probeRound);
  }

  /** Whether it got as far as its first fault. */
  boolean hasInjected() {
    return !failed.isEmpty();
  }

  private void attempt(Runnable phase) {
    try {
      phase.run();
    } catch (Halt halt) {
      note(halt.verdict, halt.getMessage());
    } catch (StopSignal.Stopped stopped) {
      note(DrillVerdict.ABORTED, "the drill was stopped: " + stopped.getMessage());
    } catch (DrillException failure) {
      note(DrillVerdict.ABORTED, failure.getMessage());
    }
  }

  private void inject(Experiment experiment, ExperimentCursor cursor, ExpectationJudge judge) {
    listener.doing("setting up");
    Optional<String> problem = system.setUp(stop);
    if (problem.isPresent()) {
      throw new Halt(DrillVerdict.ABORTED, problem.get());
    }
    start =
        requireHealth(
                DrillVerdict.ABORTED, "nothing was injected, since the system is not healthy: ")
            .probeRound();
    setting.assertions().forEach(this::checkBefore);
    poller =
        Optional.of(
            new AssertionPoller(setting.assertions(), system, setting.resolved().poll(), stop));
    for (String victim : experiment.victims()) {
      if (down().contains(victim)) {
        remarks.add(victim + " was down already, so it was not failed");
      } else {
        injectFault(victim);
      }
    }
    cursor.extend(failed, this::down, this::injectFault);
    if (failed.isEmpty()) {
      throw new Halt(DrillVerdict.INCONCLUSIVE, "there was nothing to fail");
    }
    whole = true;
    judge.awaitRecovery(steps).ifPresent(trouble -> note(DrillVerdict.INCONCLUSIVE, trouble));
  }

  private ProbeRound latest() {
    return steps.isEmpty() ? start : steps.get(steps.size() - 1).after();
  }

  private Set<String> down() {
    return new Deduction(latest()).down(partIndex.names(), partIndex);
  }

  private Round requireHealth(DrillVerdict otherwise, String complaint) {
    Set<String> idle = partIndex.mayBeDown(List.of());
    Round round = probes.awaitHealth(idle, listener::doing, stop);
    List<String> unhealthy = ProbePoller.unhealthy(round, idle);
    if (!unhealthy.isEmpty()) {
      Optional<String> crash = probes.crash(round);
      boolean blind = crash.isEmpty() && round.with(Status.UNKNOWN).containsAll(unhealthy);
      throw blind
          ? new Halt(
              DrillVerdict.INCONCLUSIVE,
              "the system's health is unknown: " + round.describe(unhealthy))
          : new Halt(otherwise, complaint + crash.orElseGet(() -> round.describe(unhealthy)));
    }
    return round;
  }

  /** An alarm that is already on would make the ones during the faults meaningless. */
  private void checkBefore(Assertion assertion) {
    Set<Phase> phases = ResolvedDrill.phases(assertion);
    StepResult answer = firstAnswer(assertion, phases.equals(Set.of(Phase.AFTER)));
    if (!answer.isYes()) {
      boolean unknown = answer.status() == Status.UNKNOWN;
      DrillVerdict alarm =
          phases.contains(Phase.BEFORE) ? DrillVerdict.FAILED : DrillVerdict.ABORTED;
      DrillVerdict outcome = unknown ? DrillVerdict.INCONCLUSIVE : alarm;
      String what = unknown ? "could not be checked" : "was in alarm before any fault";
      results.add(AssertionTracker.of(assertion, outcome, what + ": its probe " + answer.detail()));
      throw new Halt(outcome, "nothing was injected");
    }
  }

  /**
   * A pending alert, as just after a start, gets the timeout to clear.
   *
   * @param mayAlarm whether an alarm does not count yet
   */
  private StepResult firstAnswer(Assertion assertion, boolean mayAlarm) {
    long began = System.nanoTime();
    Duration timeout = setting.resolved().timeout();
    PollResult reading = system.read(assertion, stop);
    if (reading.lag().compareTo(Collections.max(List.of(LONGEST_HOLD, timeout))) > 0) {
      return StepResult.unknown(
          "names a rule that can take "
              + reading.lag().toMinutes()
              + " min to fire; to wait so long, raise the drill's 'timeout' to that");
    } else if (mayAlarm) {
      return StepResult.YES;
    }
    while (reading.pending() && System.nanoTime() - began < timeout.toNanos()) {
      stop.pause(setting.resolved().poll());
      reading = system.read(assertion, stop);
    }
    return reading.pending() && reading.answer().isYes()
        ? StepResult.no("found the alert pending")
        : reading.answer();
  }

  private void injectFault(String name) {
    Instance victim = partIndex.find(name).orElseThrow();
    stop.check();
    StepResult remembered = system.remember(victim, stop);
    require(
        remembered.isYes(),
        name + " was not failed, since its 'remember' step " + remembered.detail());
    system.announce(victim);
    downtimes = new DowntimeMeter(latest().down());
    listener.doing("failing " + name);
    failed.add(name);
    StepResult injected = system.fail(victim, stop);
    require(injected.isYes(), "the step that fails " + name + " " + injected.detail());
    probes.include(victim);
    StepResult answer = probes.awaitDown(victim, stop);
    require(answer.status() != Status.UNKNOWN, "the probe of " + name + " " + answer.detail());
    require(!answer.isYes(), "the fault did not take: " + name + " is still up");

    // What a dip does to the other components shows only once it is over.
    poller.ifPresent(each -> each.awaitDecisions(() -> probes.keepUp(stop), stop));
    Round round = settle(name);
    if (setting.assertions().stream()
        .filter(each -> each.getProbe() instanceof Alert)
        .anyMatch(each -> ResolvedDrill.phases(each).contains(Phase.DURING))) {
      listener.doing("holding the fault until each alerting rule could have fired");
    }
    poller.ifPresent(each -> each.awaitCertainty(() -> probes.keepUp(stop), stop));
    // A dip that ended because the fault did says nothing for the system.
    for (String each : failed) {
      StepResult now = system.probe(partIndex.find(each).orElseThrow(), stop);
      require(now.status() != Status.UNKNOWN, "the probe of " + each + " " + now.detail());
      require(
          round.status(each) == Status.NO && !now.isYes(),
          "the fault did not last: " + each + " is up again");
    }
    steps.add(new InjectedFault(name, round.probeRound(), downtimes.all()));
  }

  private Round settle(String victim) {
    Set<String> expected = new HashSet<>(partIndex.down(failed));
    expected.addAll(latest().down());
    ResolvedDrill resolved = setting.resolved();
    if (partIndex.find(victim).filter(resolved::isClusterFault).isPresent()) {
      // No pod is replaced under such a fault, so what the placement explains will not come back.
      expected.addAll(partIndex.mayBeDown(failed));
    }
    Duration failover =
        partIndex.failsOver(failed)
            ? resolved.timeout().plus(partIndex.times().longest(failed))
            : Duration.ZERO;
    Duration patience = Collections.max(List.of(resolved.grace(), failover));
    String waiting = "waiting up to " + TimeSpan.of(patience) + " for ";
    Consumer<List<String>> tell =
        names -> listener.doing(waiting + Phrases.list(names, 4) + " to come back");
    Optional<Round> settled = probes.settle(expected, patience, tell, stop);
    require(settled.isPresent(), "the system did not settle after the loss of " + victim);
    Round round = settled.orElseThrow();
    List<String> unknown = round.with(Status.UNKNOWN);
    if (!unknown.isEmpty()) {
      throw new Halt(DrillVerdict.INCONCLUSIVE, round.describe(unknown));
    }
    return round;
  }

  private void checkAfter(boolean restored) {
    listener.doing("checking");
    system.injections().resetViolations();
    try {
      if (restored) {
        requireHealth(DrillVerdict.INCONCLUSIVE, "the system did not recover: ");
      }
    } finally {
      poller.ifPresent(each -> each.awaitEnd(stop));
    }
  }

  private static void require(boolean asPlanned, String otherwise) {
    if (!asPlanned) {
      throw new Halt(DrillVerdict.INCONCLUSIVE, otherwise);
    }
  }

  private void note(DrillVerdict outcome, @Nullable String remark) {
    verdict = verdict.and(outcome);
    remarks.add(String.valueOf(remark));
  }
}
