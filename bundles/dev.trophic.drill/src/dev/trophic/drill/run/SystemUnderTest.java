package dev.trophic.drill.run;

import dev.trophic.drill.DrillException;
import dev.trophic.drill.ResolvedDrill;
import dev.trophic.drill.history.DrillEvent;
import dev.trophic.drill.history.HistoryWriter;
import dev.trophic.drill.steps.ChildProcess;
import dev.trophic.drill.steps.PlaceholderValues;
import dev.trophic.drill.steps.PollResult;
import dev.trophic.drill.steps.StepResult;
import dev.trophic.drill.steps.StepRunner;
import dev.trophic.drill.steps.StepRunner.Call;
import dev.trophic.drill.steps.StopSignal;
import dev.trophic.files.process.ProcessTree;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.drills.AgentCall;
import dev.trophic.model.drills.Assertion;
import dev.trophic.model.drills.ClusterCall;
import dev.trophic.model.drills.Step;
import dev.trophic.model.drills.Template;
import dev.trophic.model.semantics.Instance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;

/** The running system of one experiment: it can be set up, failed and probed. */
final class SystemUnderTest {
  private final ResolvedDrill resolved;
  private final StepRunner runner;
  private final HistoryWriter recorder;
  private final Path work;
  private final PlaceholderValues placeholders;
  private final AgentInjections injections;
  private final Map<Instance, ChildProcess> processes = new ConcurrentHashMap<>();

  SystemUnderTest(ResolvedDrill resolved, StepRunner runner, HistoryWriter recorder) {
    this.resolved = resolved;
    this.runner = runner;
    this.recorder = recorder;
    try {
      work = Files.createTempDirectory(Cleanup.WORK);
      Files.createDirectory(PlaceholderValues.work(work));
    } catch (IOException failure) {
      throw new DrillException("cannot make a work folder", failure);
    }
    placeholders = PlaceholderValues.live(resolved, work);
    injections =
        new AgentInjections(
            resolved,
            placeholders,
            each -> Optional.<ChildProcess>ofNullable(processes.get(each)).map(ChildProcess::tree));
  }

  /** The experiment's folder. */
  Path work() {
    return work;
  }

  AgentInjections injections() {
    return injections;
  }

  /** Runs the set-up and starts the processes, and tells what went wrong if that fails. */
  Optional<String> setUp(StopSignal stop) {
    List<String> tearDown = new ArrayList<>(injections.tearDown().toList());
    resolved.drill().getTearDown().forEach(step -> tearDown.add(stored(step, null)));
    recorder.announce(new DrillEvent.Preparing(work.toString(), tearDown));
    for (Step step : resolved.drill().getSetUp()) {
      Call call = call(step, null);
      StepResult answer =
          call.step() instanceof Template template
              ? runner.fill(template, placeholders, work)
              : runner.run(call, this::record, stop);
      if (!answer.isYes()) {
        String shown = Phrases.quote(UrlCredentials.masked(StoredSteps.write(step)));
        return Optional.of("the set-up step " + shown + " " + answer.detail());
      }
    }
    for (Instance instance : resolved.controlled()) {
      StepResult answer = start(instance);
      if (!answer.isYes()) {
        return Optional.of("the process of " + instance.name() + " " + answer.detail());
      }
    }
    return Optional.empty();
  }

  /**
   * Notes what the restoring step needs to know of a victim, which goes before {@link #announce}.
   */
  StepResult remember(Instance victim, StopSignal stop) {
    Optional<Call> call = resolved.remember(victim).map(step -> call(step, victim));
    Consumer<String> keep = output -> placeholders.remember(victim, output);
    return call.map(each -> runner.capture(each, keep, stop)).orElse(StepResult.YES);
  }

  /**
   * Puts a fault and its undoing into the history, which must go before {@link #fail}.
   *
   * @throws DrillException if it cannot be written
   */
  void announce(Instance victim) {
    recorder.announce(
        new DrillEvent.Injecting(
            victim.name(),
            victim.part().getName(),
            work.toString(),
            injections
                .undoing(victim)
                .or(() -> resolved.restore(victim).map(step -> stored(step, victim)))
                .orElse(""),
            resolved.probe(victim).map(step -> stored(step, victim)).orElse(""),
            resolved.start(victim).isPresent(),
            resolved.timeout().toMillis()));
  }

  StepResult fail(Instance victim, StopSignal stop) {
    Step step = resolved.fail(victim).orElse(null);
    if (step == null) {
      return kill(victim) ? StepResult.YES : StepResult.no("could not kill it");
    }
    return step instanceof AgentCall fault
        ? injections.inject(fault, runner.folder(), victim)
        : runner.run(call(step, victim), this::record, stop);
  }

  /** Lets the pods be replaced that {@code kubernetes} steps have taken out. */
  StepResult release(Instance victim, StopSignal stop) {
    Call call = call(resolved.restore(victim).orElseThrow(), victim);
    ((ClusterCall) call.step()).getArguments().set(0, StepRunner.RELEASE);
    return runner.run(call, this::record, stop);
  }

  /** Starts a process afresh, and tells whether it has. */
  boolean restart(Instance instance) {
    return kill(instance) && start(instance).isYes();
  }

  StepResult probe(Instance instance, StopSignal stop) {
    Optional<Call> probe = resolved.probe(instance).map(step -> call(step, instance));
    StepResult answer = probe.isPresent() ? runner.probe(probe.get(), stop) : isRunning(instance);
    return injections.judge(instance, answer, stop);
  }

  PollResult read(Assertion assertion, StopSignal stop) {
    return runner.read(call(assertion.getProbe(), null), stop);
  }

  /** Whether the drill's own process for something still runs. Yes, if it has none. */
  StepResult isRunning(Instance instance) {
    ChildProcess child = processes.get(instance);
    return child == null ? StepResult.YES : child.isRunning();
  }

  private StepResult start(Instance instance) {
    Optional<Step> command = resolved.start(instance);
    try {
      if (command.isPresent()) {
        ChildProcess child = runner.start(call(command.get(), instance));
        recorder.note(new DrillEvent.Spawned(child.tree(), false));
        processes.put(instance, child);
      }
      return StepResult.YES;
    } catch (IOException failure) {
      return StepResult.unknown("could not start: " + failure.getMessage());
    }
  }

  private boolean kill(Instance instance) {
    ChildProcess child = processes.get(instance);
    if (child == null || recorder.drill().pending().isReleased(child.tree().mark())) {
      return true;
    } else if (!child.tree().end()) {
      return false;
    }
    recorder.note(new DrillEvent.Released(child.tree().mark()));
    return true;
  }

  private void record(ProcessTree tree) {
    recorder.note(new DrillEvent.Spawned(tree, true));
  }

  private Call call(Step step, @Nullable Instance owner) {
    return new Call(
        placeholders.bind(step, owner), owner == null ? "" : owner.part().getName(), work);
  }

  private String stored(Step step, @Nullable Instance owner) {
    return UrlCredentials.putAside(StoredSteps.write(placeholders.bind(step, owner)), work);
  }
}
