package dev.trophic.drill.steps;

import dev.trophic.agent.control.AgentFinder;
import dev.trophic.agent.control.RemoteAgent;
import dev.trophic.agent.detectors.DetectorPlan;
import dev.trophic.agent.faults.Fault;
import dev.trophic.agent.protocol.Message;
import dev.trophic.agent.protocol.RejectedException;
import dev.trophic.agent.protocol.Replies;
import dev.trophic.drill.DrillException;
import dev.trophic.files.DaemonThreads;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.drills.AgentCall;
import dev.trophic.model.drills.DrillsFactory;
import dev.trophic.model.drills.Step;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a drill asks of the Java agent. It knows each fault and each set of detectors by an id. */
public final class AgentSteps {
  /** Ends a fault whose driver has died, unless the model gives another timeout. */
  private static final String USUAL_TIMEOUT = "--timeout=900";

  private static final String DESTROY = "destroy";
  private static final String BY_PID = "--pid";
  private static final String BY_TEXT = "--process";

  /**
   * What some detectors have found.
   *
   * @param violations a line for each of the first few
   * @param doubts why their silence may mean nothing
   */
  public record Findings(
      StepResult reached, long count, List<String> violations, List<String> doubts) {}

  private AgentSteps() {}

  /**
   * @throws DrillException if this runtime cannot attach the agent
   */
  public static void requireJdk() {
    try {
      AgentFinder.requireJdk();
    } catch (RejectedException lack) {
      throw new DrillException("this drill uses the Java agent: " + lack.getMessage());
    }
  }

  /**
   * Starts a fault. It is not cut short, lest the fault arrive after its undoing.
   *
   * @param folder where the paths of its script or plug-in begin
   */
  public static StepResult inject(AgentCall bound, Path folder, JvmLocator jvm, String uid) {
    List<String> words = new ArrayList<>(bound.getArguments());
    Supplier<StepResult> create =
        () -> {
          if (Fault.parse(words, folder).timeout().isEmpty()) {
            words.add(USUAL_TIMEOUT);
          }
          Message reply =
              agents().prepare(jvm.pid()).create(Fault.parse(words, folder), Optional.of(uid));
          return reply
              .optional(Replies.WARNING)
              .map(why -> StepResult.no("can hit nothing: " + why))
              .orElse(StepResult.YES);
        };
    return within(bound.getTimeout(), StopSignal.NEVER, create, Function.identity());
  }

  /** The first mistake of a fault's script or plug-in, or of the agent, if its JVM still runs. */
  public static Optional<String> mistake(JvmLocator jvm, String uid, TimeSpan timeout) {
    Supplier<Optional<String>> ask =
        () ->
            agents()
                .find(jvm.pid())
                .flatMap(agent -> agent.record(uid))
                .map(record -> Phrases.printable(record.text("Error")))
                .filter(error -> !error.isEmpty());
    return within(timeout, StopSignal.NEVER, ask, gone -> Optional.empty());
  }

  /** Places detectors where they are missing, and asks them. */
  public static Findings detect(
      DetectorPlan plan, JvmLocator jvm, String uid, TimeSpan timeout, StopSignal stop) {
    Supplier<Findings> ask =
        () -> {
          RemoteAgent agent = agents().prepare(jvm.pid());
          Optional<Message> placed = agent.record(uid);
          if (placed.isEmpty()) {
            placed = agent.record(agent.detect(plan, Optional.of(uid)).text(Replies.RESULT));
          }
          Message record = placed.orElseThrow();
          return new Findings(
              record.text("Status").equals("Success")
                  ? StepResult.YES
                  : StepResult.unknown("has lost its detectors"),
              record.number("Hits"),
              record.list("Violations", Message.class).stream().map(AgentSteps::describe).toList(),
              Stream.of("Warning", "Error")
                  .flatMap(key -> record.optional(key).stream())
                  .filter(doubt -> !doubt.isEmpty())
                  .map(Phrases::printable)
                  .toList());
        };
    return within(timeout, stop, ask, failed -> new Findings(failed, 0, List.of(), List.of()));
  }

  private static String describe(Message violation) {
    String stack =
        violation.list("Stack", String.class).stream().limit(3).collect(Collectors.joining(" < "));
    String what = violation.text("Element") + " violates '" + violation.text("Property") + "': ";
    return Phrases.printable(what + violation.text("Message") + ", at " + stack);
  }

  /**
   * The step that ends what has an id, for the history to keep. No model can hold one, since a
   * model's steps begin with a target.
   */
  public static Step removal(JvmLocator jvm, String uid, TimeSpan timeout) {
    AgentCall step = DrillsFactory.eINSTANCE.createAgentCall();
    step.setTimeout(timeout);
    String where = jvm.text().orElse(String.valueOf(jvm.rootPid()));
    step.getArguments()
        .addAll(List.of(DESTROY, uid, jvm.text().isPresent() ? BY_TEXT : BY_PID, where));
    return step;
  }

  /** Carries out a {@link #removal}. What has gone already, or with its JVM, is removed too. */
  static StepResult remove(AgentCall removal) {
    List<String> words = removal.getArguments();
    if (words.size() != 4
        || !words.get(3).matches(words.get(2).equals(BY_PID) ? "-?\\d{1,18}" : "(?s).+")) {
      return StepResult.DAMAGED;
    }
    Supplier<StepResult> destroy =
        () -> {
          List<Long> pids =
              words.get(2).equals(BY_PID)
                  ? AgentFinder.lineage(Long.parseLong(words.get(3)))
                  : AgentFinder.pidsOf(words.get(3));
          pids.stream()
              .flatMap(pid -> agents().find(pid).stream())
              .filter(agent -> agent.record(words.get(1)).isPresent())
              .forEach(agent -> agent.destroy(words.get(1)));
          return StepResult.YES;
        };
    return within(removal.getTimeout(), StopSignal.NEVER, destroy, Function.identity());
  }

  private static AgentFinder agents() {
    return new AgentFinder(Optional.empty());
  }

  /** Attaching has no timeout that its caller could set, so it gets a thread of its own. */
  private static <T> T within(
      TimeSpan timeout, StopSignal stop, Supplier<T> work, Function<StepResult, T> otherwise) {
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(work, DaemonThreads::start)
            .exceptionally(failure -> otherwise.apply(StepResult.couldNotRun(failure.getCause())));
    return stop.await(result, timeout.duration())
        ? result.join()
        : otherwise.apply(StepResult.unknown("got no answer from the agent within " + timeout));
  }
}
