package dev.trophic.cli;

import dev.trophic.agent.faults.Catalogue;
import dev.trophic.agent.protocol.Message;
import dev.trophic.agent.protocol.Replies;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trophic agent status}. */
@Command(
    name = "status",
    aliases = "s",
    description = "List experiments, detectors or agents, the newest first.")
final class AgentStatusCommand extends AgentSubcommand {
  private enum Type {
    CREATE,
    DETECT,
    PREPARE
  }

  private enum State {
    SUCCESS,
    DESTROYED,
    RUNNING
  }

  @Parameters(paramLabel = "ID", arity = "0..1", description = "Show this one alone.")
  private @Nullable String id;

  @Option(names = "--uid", paramLabel = "ID", order = 11, description = "The same as ID.")
  private @Nullable String uid;

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      order = 12,
      description = "One of ${COMPLETION-CANDIDATES} (default: create and detect).")
  private @Nullable Type type;

  @Option(
      names = "--target",
      paramLabel = "TARGET",
      order = 13,
      description = "Only those with this target.")
  private @Nullable String target;

  @Option(
      names = "--action",
      paramLabel = "ACTION",
      order = 14,
      description = "Only those with this action.")
  private @Nullable String action;

  @Option(
      names = "--status",
      paramLabel = "STATUS",
      order = 15,
      description = "Only those with one of ${COMPLETION-CANDIDATES}.")
  private @Nullable State state;

  @Override
  Message reply() {
    String wanted = id == null ? uid : id;
    if (wanted != null) {
      return Replies.success(holder(wanted).record(wanted).orElseThrow());
    }
    Optional<String> targetName =
        Optional.<String>ofNullable(target)
            .map(word -> recorded(word, "Command", Catalogue::target));
    Optional<String> actionName =
        Optional.<String>ofNullable(action)
            .map(word -> recorded(word, "SubCommand", Catalogue::action));
    Predicate<Message> selected =
        has("Type", Optional.ofNullable(type))
            .and(record -> type != null || !record.text("Type").equals("prepare"))
            .and(has("Command", targetName))
            .and(has("SubCommand", actionName))
            .and(has("Status", Optional.ofNullable(state)));
    return Replies.success(
        listening().stream()
            .flatMap(agent -> agent.records().stream())
            .filter(selected)
            .sorted(
                Comparator.comparing((Message record) -> Instant.parse(record.text("CreateTime")))
                    .reversed())
            .toList());
  }

  /** Passes every record if nothing is wanted. */
  static Predicate<Message> has(String key, Optional<?> wanted) {
    return record ->
        wanted.isEmpty()
            || String.valueOf(wanted.get()).equalsIgnoreCase(record.optional(key).orElse(""));
  }
}
