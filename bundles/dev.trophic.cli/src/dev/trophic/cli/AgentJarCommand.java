package dev.trophic.cli;

import dev.trophic.agent.control.Agents;
import dev.trophic.agent.protocol.Rejection;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code trophic agent jar}. */
@Command(name = "jar", description = "Print the path of the agent's jar, for -javaagent.")
final class AgentJarCommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  @Option(
      names = "--folder",
      paramLabel = "DIR",
      description = "Put it here, not in your usual private folder.")
  private @Nullable Path folder;

  @Override
  public Integer call() {
    try {
      Path jar = new Agents(Optional.ofNullable(folder)).jar();
      Objects.requireNonNull(spec).commandLine().getOut().print(jar + "\n");
      return ExitStatus.OK;
    } catch (Rejection rejection) {
      throw new Refusal(rejection.getMessage());
    }
  }
}
