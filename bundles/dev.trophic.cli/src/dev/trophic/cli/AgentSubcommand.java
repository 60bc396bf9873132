package dev.trophic.cli;

import dev.trophic.agent.control.AgentFinder;
import dev.trophic.agent.control.RemoteAgent;
import dev.trophic.agent.faults.CatalogueEntry;
import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.protocol.Message;
import dev.trophic.agent.protocol.RejectedException;
import dev.trophic.agent.protocol.Replies;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the agent's commands share: finding a JVM, and answering with one line of JSON. */
abstract class AgentSubcommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  @Option(names = "--pid", paramLabel = "N", order = 1, description = "The JVM's process id.")
  private @Nullable Long pid;

  @Option(
      names = "--process",
      paramLabel = "TEXT",
      order = 2,
      description = "The JVM, by a part of its main class, jar or arguments.")
  private @Nullable String process;

  @Mixin private final AgentFolderOption folder = new AgentFolderOption();

  /**
   * @throws RejectedException which becomes the reply
   */
  abstract Message reply();

  @Override
  public Integer call() {
    Message reply;
    try {
      reply = reply();
    } catch (RejectedException rejection) {
      reply = Replies.failure(rejection);
    }
    String line = reply + "\n";
    reply.optional(Replies.WARNING).ifPresent(status()::warn);
    Main.of(spec).terminal().print(out -> out.write(line));
    return reply.isSet("success") ? ExitStatus.OK : ExitStatus.REFUSED;
  }

  final CommandSpec spec() {
    return Objects.requireNonNull(spec);
  }

  final StatusLine status() {
    return Main.of(spec).status();
  }

  final AgentFinder agents() {
    return folder.agents();
  }

  final Optional<Long> chosenPid() {
    if (pid != null && process != null) {
      throw ErrorCode.ILLEGAL_PARAMETER.reject("give --pid or --process, not both");
    }
    return Optional.ofNullable(pid)
        .or(() -> Optional.<String>ofNullable(process).map(AgentFinder::pidOf));
  }

  /** The agent of the chosen JVM if it has one, or else all agents. */
  final List<RemoteAgent> listening() {
    AgentFinder agents = agents();
    return chosenPid().map(chosen -> agents.find(chosen).stream().toList()).orElseGet(agents::all);
  }

  /** The agent of the chosen JVM, attached if need be, or else the only agent. */
  final RemoteAgent prepared() {
    return chosenPid().map(agents()::prepare).orElseGet(this::only);
  }

  final RemoteAgent only() {
    List<RemoteAgent> agents = listening();
    if (agents.size() == 1) {
      return agents.get(0);
    }
    if (!agents.isEmpty()) {
      List<Long> pids = agents.stream().map(RemoteAgent::pid).toList();
      throw ErrorCode.SEVERAL_PROCESSES.reject(
          "the JVMs " + pids + " have agents; choose with --pid");
    }
    throw chosenPid()
        .map(chosen -> ErrorCode.NO_SUCH_RECORD.reject("process " + chosen + " has no agent"))
        .orElse(ErrorCode.MISSING_PARAMETER.reject("no JVM has an agent yet; name one with --pid"));
  }

  /** The agent that has a record with this id. */
  final RemoteAgent holder(String uid) {
    List<RemoteAgent> holders =
        listening().stream().filter(agent -> agent.record(uid).isPresent()).toList();
    if (holders.size() == 1) {
      return holders.get(0);
    }
    throw holders.isEmpty()
        ? ErrorCode.NO_SUCH_RECORD.reject("no agent knows the id '" + uid + "'")
        : ErrorCode.SEVERAL_PROCESSES.reject("several JVMs know '" + uid + "'; choose with --pid");
  }

  /**
   * The name of a target or an action, as records have it. That of a plug-in is known by its
   * records.
   *
   * @param key of the name in a record
   */
  final String recorded(String word, String key, Function<String, CatalogueEntry> catalogue) {
    try {
      return catalogue.apply(word).name();
    } catch (RejectedException unknown) {
      return listening().stream()
          .flatMap(agent -> agent.records().stream())
          .flatMap(record -> record.optional(key).stream())
          .filter(word::equalsIgnoreCase)
          .findFirst()
          .orElseThrow(() -> unknown);
    }
  }
}
