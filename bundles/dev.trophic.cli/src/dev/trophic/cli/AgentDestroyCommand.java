package dev.trophic.cli;

import static dev.trophic.cli.AgentStatusCommand.has;

import dev.trophic.agent.control.RemoteAgent;
import dev.trophic.agent.faults.Catalogue;
import dev.trophic.agent.protocol.ErrorCode;
import dev.trophic.agent.protocol.Message;
import dev.trophic.agent.protocol.Replies;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code trophic agent destroy}. */
@Command(name = "destroy", aliases = "d", description = "End an experiment, or remove detectors.")
final class AgentDestroyCommand extends AgentSubcommand {
  @Parameters(index = "0", paramLabel = "ID|TARGET", description = "An id, or a target.")
  private String first = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "ACTION",
      description = "With a TARGET: end all experiments of that target and action.")
  private @Nullable String action;

  @Override
  Message reply() {
    String named = action;
    if (named == null) {
      return holder(first).destroy(first);
    }
    Predicate<Message> selected =
        has("Command", Optional.of(recorded(first, "Command", Catalogue::target)))
            .and(has("SubCommand", Optional.of(recorded(named, "SubCommand", Catalogue::action))))
            .and(has("Status", Optional.of("Success")));
    List<Message> ended = new ArrayList<>();
    for (RemoteAgent agent : listening()) {
      for (Message record : agent.records().stream().filter(selected).toList()) {
        ended.add(agent.destroy(record.text("Uid")).message(Replies.RESULT));
      }
    }
    if (ended.isEmpty()) {
      throw ErrorCode.NO_SUCH_RECORD.reject("no " + first + " " + named + " is running");
    }
    return Replies.success(ended);
  }
}
