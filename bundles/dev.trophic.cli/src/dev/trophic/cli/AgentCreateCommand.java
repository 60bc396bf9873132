package dev.trophic.cli;

import dev.trophic.agent.faults.Catalogue;
import dev.trophic.agent.faults.Fault;
import dev.trophic.agent.faults.Flag;
import dev.trophic.agent.faults.Plugin;
import dev.trophic.agent.protocol.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trophic agent create}. */
@Command(
    name = "create",
    aliases = "c",
    description = "Start an experiment, and print its id.",
    modelTransformer = AgentCreateCommand.CatalogueOptions.class)
final class AgentCreateCommand extends AgentSubcommand {
  @Parameters(index = "0", paramLabel = "TARGET", description = "Which calls to hit; see below.")
  private String target = "";

  @Parameters(index = "1", paramLabel = "ACTION", description = "What to do to them; see below.")
  private String action = "";

  @Option(names = "--uid", paramLabel = "ID", order = 4, description = "Choose the id yourself.")
  private @Nullable String uid;

  @Override
  Message reply() {
    Map<String, String> flags = new HashMap<>();
    for (Flag flag : Catalogue.flags()) {
      Object value = spec().findOption(flag.toString()).getValue();
      if (value != null) {
        flags.put(flag.name(), value.toString());
      }
    }
    Fault fault = new Fault(target, action, flags);
    return prepared().create(fault, Optional.ofNullable(uid));
  }

  /** Takes the options and the help from the agent's own catalogue. */
  static final class CatalogueOptions implements IModelTransformer {
    @Override
    public CommandSpec transform(@Nullable CommandSpec given) {
      CommandSpec command = Objects.requireNonNull(given);
      int order = 10;
      for (Flag flag : Catalogue.flags()) {
        if (command.findOption(flag.toString()) == null) {
          command.addOption(
              OptionSpec.builder(flag.toString())
                  .type(flag.isSwitch() ? Boolean.class : String.class)
                  .paramLabel(flag.label())
                  .description(flag.description())
                  .order(order++)
                  .build());
        }
      }
      command
          .usageMessage()
          .footer(
              list("Targets", List.copyOf(Catalogue.TARGETS)),
              list("Actions", List.copyOf(Catalogue.ACTIONS)));
      return command;
    }

    private static String list(String heading, List<Plugin> plugins) {
      StringBuilder text = new StringBuilder("%n" + heading + ":");
      for (Plugin plugin : plugins) {
        text.append("%n").append("  " + plugin.name() + ": " + plugin.description());
        String flags = plugin.flags().stream().map(Flag::toString).collect(Collectors.joining(" "));
        text.append("%n      ").append(flags);
      }
      return text.toString();
    }
  }
}
