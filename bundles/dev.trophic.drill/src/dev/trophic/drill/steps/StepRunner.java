package dev.trophic.drill.steps;

import dev.trophic.files.AtomicFile;
import dev.trophic.files.FileFailures;
import dev.trophic.files.process.ProcessMarks;
import dev.trophic.files.process.ProcessTree;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.drills.AgentCall;
import dev.trophic.model.drills.Alert;
import dev.trophic.model.drills.ClusterCall;
import dev.trophic.model.drills.Command;
import dev.trophic.model.drills.Connection;
import dev.trophic.model.drills.DrillsFactory;
import dev.trophic.model.drills.Instruction;
import dev.trophic.model.drills.Request;
import dev.trophic.model.drills.Step;
import dev.trophic.model.drills.Template;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Carries out the {@linkplain PlaceholderValues#bind bound} steps of one drill, each within its
 * timeout. Thread-safe.
 */
public final class StepRunner {
  /** In the place of a {@code kubernetes} step's "restore", this only lets pods be replaced. */
  public static final String RELEASE = "release";

  private static final int MAX_TEMPLATE = 1 << 20;
  private static final int MAX_REMEMBERED = 4 << 10;

  private final String drill;
  private final Path folder;
  private final HumanOperator operator;
  private final PrometheusClient prometheus = new PrometheusClient();
  private final Map<String, Long> readyPods = new ConcurrentHashMap<>();

  /**
   * Prepares the steps of a drill.
   *
   * @param drill its id, with which the mark of each process begins
   * @param folder where commands run
   */
  public StepRunner(String drill, Path folder, HumanOperator operator) {
    this.drill = drill;
    this.folder = folder;
    this.operator = operator;
  }

  /**
   * A step with the name of its component, which is empty for the drill's own, and the experiment's
   * folder.
   */
  public record Call(Step step, String name, Path work) {}

  /** Where relative paths begin. */
  public Path folder() {
    return folder;
  }

  /**
   * Carries out a step that changes something.
   *
   * @param spawned learns of its process, which may leave others behind on purpose
   */
  public StepResult run(Call call, Consumer<ProcessTree> spawned, StopSignal stop) {
    stop.check();
    if (call.step() instanceof ClusterCall) {
      return cluster(call, spawned, stop);
    } else if (call.step() instanceof Command) {
      return execute(
          call,
          Optional.empty(),
          child -> {
            spawned.accept(child.tree());
            return child.finish(call.step().getTimeout(), stop);
          });
    } else if (call.step() instanceof AgentCall removal) {
      return AgentSteps.remove(removal);
    } else if (call.step() instanceof Instruction instruction) {
      return instruct(instruction, stop);
    }
    return probe(call, stop);
  }

  /** Asks a probe, of which no process is left. */
  public StepResult probe(Call call, StopSignal stop) {
    Step step = call.step();
    if (step instanceof ClusterCall) {
      return cluster(call, tree -> {}, stop);
    } else if (step instanceof Request request) {
      return NetworkSteps.ask(request, stop);
    } else if (step instanceof Connection connection) {
      return NetworkSteps.connect(connection, stop);
    } else if (step instanceof Alert alert) {
      return PrometheusClient.ask(alert, stop).answer();
    }
    return step instanceof Command command
        ? KubectlWait.judge(command.getArguments(), query(call, Optional.empty(), stop))
        : StepResult.DAMAGED;
  }

  /** Asks the probe of an assertion. */
  public PollResult read(Call call, StopSignal stop) {
    return call.step() instanceof Alert alert
        ? prometheus.read(alert, stop)
        : PollResult.of(probe(call, stop));
  }

  /** Runs a command for what it prints, and hands that over if it succeeds. */
  public StepResult capture(Call call, Consumer<String> output, StopSignal stop) {
    Path file = call.work().resolve(UUID.randomUUID() + ".out");
    StepResult answer = query(call, Optional.of(file), stop);
    if (!answer.isYes()) {
      return answer;
    }
    try {
      String text = Files.size(file) > MAX_REMEMBERED ? "" : Files.readString(file).strip();
      if (text.isEmpty()) {
        return StepResult.unknown("printed nothing, or more than 4 KiB");
      }
      output.accept(text);
      return answer;
    } catch (IOException failure) {
      return StepResult.unknown("printed what cannot be read: " + FileFailures.reason(failure));
    }
  }

  private StepResult cluster(Call call, Consumer<ProcessTree> spawned, StopSignal stop) {
    Kubectl kubectl =
        new Kubectl(
            ((Command) call.step()).getArguments(), words -> printed(words, call, spawned, stop));
    return ClusterFault.carryOut(kubectl, readyPods);
  }

  /** Runs one of the commands that a step consists of. */
  private String printed(
      List<String> words, Call whole, Consumer<ProcessTree> spawned, StopSignal stop) {
    Command command = DrillsFactory.eINSTANCE.createCommand();
    command.getArguments().addAll(words);
    Path file = whole.work().resolve(UUID.randomUUID() + ".out");
    try {
      StepResult answer =
          execute(
              new Call(command, whole.name(), whole.work()),
              Optional.of(file),
              child -> {
                spawned.accept(child.tree());
                return child.finish(whole.step().getTimeout(), stop);
              });
      if (!answer.isYes()) {
        throw new Kubectl.Refusal("ran kubectl, which " + answer.detail());
      }
      return Files.readString(file);
    } catch (IOException failure) {
      throw new Kubectl.Refusal(
          "cannot read what kubectl printed: " + FileFailures.reason(failure));
    } finally {
      file.toFile().delete();
    }
  }

  private StepResult query(Call call, Optional<Path> printed, StopSignal stop) {
    return execute(
        call,
        printed,
        child -> {
          try {
            return child.finish(call.step().getTimeout(), stop);
          } finally {
            child.tree().end();
            child.discardOutput();
          }
        });
  }

  /** Starts a command that goes on running. */
  public ChildProcess start(Call call) throws IOException {
    return start(call, Optional.empty());
  }

  private ChildProcess start(Call call, Optional<Path> printed) throws IOException {

    String work = PlaceholderValues.work(call.work()).toString();

    return new ChildProcess(
        ((Command) call.step()).getArguments(),
        folder,
        Map.of("TROPHIC_NAME", call.name(), "TROPHIC_WORK", work),
        ProcessMarks.fresh(drill),
        call.work().resolve(UUID.randomUUID() + ".log"),
        printed);
  }

  /** Copies a file to the work folder, under the same name. */
  public StepResult fill(Template template, PlaceholderValues placeholders, Path work) {
    try {
      Path source = folder.resolve(template.getFile());
      if (!Files.isRegularFile(source) || Files.size(source) > MAX_TEMPLATE) {
        return StepResult.unknown(
            "needs a file of at most 1 MiB at " + Phrases.printable(source.toString()));
      }
      String filled = placeholders.fillFile(Files.readString(source));
      AtomicFile.write(
          PlaceholderValues.work(work).resolve(source.getFileName()),
          writer -> writer.write(filled));
      return StepResult.YES;
    } catch (CharacterCodingException | InvalidPathException invalid) {
      return StepResult.unknown("needs a file of UTF-8 text");
    } catch (IOException failure) {
      return StepResult.unknown("could not run: " + FileFailures.reason(failure));
    }
  }

  private StepResult execute(
      Call call, Optional<Path> printed, Function<ChildProcess, StepResult> wait) {
    try {
      return wait.apply(start(call, printed));
    } catch (IOException failure) {
      return StepResult.couldNotRun(failure.getMessage());
    }
  }

  private StepResult instruct(Instruction instruction, StopSignal stop) {
    CompletableFuture<Boolean> done = operator.instruct(instruction.getText());
    try {
      if (!stop.await(done, instruction.getTimeout().duration())) {
        return StepResult.unknown("was not confirmed within " + instruction.getTimeout());
      }
      return done.join() ? StepResult.YES : StepResult.no("was not confirmed");
    } finally {
      done.cancel(false);
    }
  }
}
