package dev.trophic.cli;

import dev.trophic.agent.faults.Fault;
import dev.trophic.agent.protocol.Message;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code trophic agent create}. */
@Command(
    name = "create",
    aliases = "c",
    description = "Start an experiment, and print its id.",
    modelTransformer = AgentCreateOptions.class,
    preprocessor = AgentCreateOptions.class)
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
    for (OptionSpec option : spec().options()) {
      Object value = option.getValue();
      if (value != null && option.order() >= AgentCreateOptions.FIRST) {
        flags.put(option.longestName().substring(2), value.toString());
      }
    }
    Fault fault = new Fault(target, action, flags, Path.of(""));
    return prepared().create(fault, Optional.ofNullable(uid));
  }
}
