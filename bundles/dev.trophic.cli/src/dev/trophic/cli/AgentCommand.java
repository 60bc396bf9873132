package dev.trophic.cli;

import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

/** {@code trophic agent}, which hands over to its own commands. */
@Command(
    name = "agent",
    description = "Inject faults into a running JVM, and detect its failures.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      AgentPrepareCommand.class,
      AgentCreateCommand.class,
      AgentDetectCommand.class,
      AgentStatusCommand.class,
      AgentDestroyCommand.class,
      AgentRevokeCommand.class,
      AgentJarCommand.class
    })
final class AgentCommand {
  @ParentCommand private @Nullable Main parent;

  Main main() {
    return Objects.requireNonNull(parent);
  }
}
