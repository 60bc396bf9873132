package dev.trophic.cli;

import dev.trophic.agent.faults.Catalogue;
import dev.trophic.agent.faults.CatalogueEntry;
import dev.trophic.agent.faults.FaultWords;
import dev.trophic.agent.faults.Flag;
import dev.trophic.agent.faults.Target;
import dev.trophic.agent.protocol.RejectedException;
import dev.trophic.model.diagnostics.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Gives {@code agent create} the options and the help of the agent's targets, or of a plug-in's.
 */
@NonNullByDefault({})
final class AgentCreateOptions implements IModelTransformer, IParameterPreprocessor {
  /** The place in the help of the first option that is a flag of the experiment. */
  static final int FIRST = 10;

  @Override
  public CommandSpec transform(CommandSpec command) {
    offer(command, Catalogue.TARGETS);
    return command;
  }

  @Override
  public boolean preprocess(
      Stack<String> rest, CommandSpec command, ArgSpec none, Map<String, Object> info) {
    List<String> words = new ArrayList<>(rest);
    Collections.reverse(words);
    try {
      offer(command, FaultWords.targets(words, Path.of("")));
    } catch (RejectedException repliedLater) {
      command.parser().unmatchedArgumentsAllowed(true);
    }
    return false;
  }

  /** A flag replaces an option of its name, as Dubbo's {@code --version} does. */
  private static void offer(CommandSpec command, List<Target> targets) {
    int order = FIRST;
    for (Flag flag : Catalogue.flags(targets)) {
      OptionSpec namesake = command.findOption(flag.toString());
      if (namesake != null) {
        command.remove(namesake);
        if (namesake.versionHelp()) {
          command.addOption(
              OptionSpec.builder(namesake.shortestName())
                  .versionHelp(true)
                  .description(namesake.description())
                  .build());
        }
      }
      command.addOption(
          OptionSpec.builder(flag.toString())
              .type(flag.isSwitch() ? Boolean.class : String.class)
              .paramLabel(flag.label())
              .description(plain(flag.description()))
              .order(order++)
              .build());
    }
    Stream<CatalogueEntry> actions = targets.stream().flatMap(each -> each.actions().stream());
    command
        .usageMessage()
        .footer(
            list("Targets", List.<CatalogueEntry>copyOf(targets).stream()),
            list("Actions", actions.distinct()));
  }

  private static String list(String heading, Stream<CatalogueEntry> entries) {
    StringBuilder text = new StringBuilder("%n" + heading + ":");
    entries.forEach(
        entry -> {
          text.append("%n  " + entry.name() + ": " + plain(entry.description()));
          if (!entry.flags().isEmpty()) {
            text.append(
                entry.flags().stream()
                    .map(Flag::toString)
                    .collect(Collectors.joining(" ", "%n      ", "")));
          }
        });
    return text.toString();
  }

  /** The help would take a plug-in's text for a format, with variables. */
  private static String plain(String text) {
    return Phrases.printable(text).replace("%", "%%").replace("${", "$${");
  }
}
