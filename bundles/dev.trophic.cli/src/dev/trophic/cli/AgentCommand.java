package dev.trophic.cli;

import picocli.CommandLine.Command;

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
final class AgentCommand {}
