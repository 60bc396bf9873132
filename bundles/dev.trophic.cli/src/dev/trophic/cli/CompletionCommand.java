package dev.trophic.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code trophic completion}. */
@Command(
    name = "completion",
    description = "Print a script that completes commands in Bash and Zsh.")
final class CompletionCommand extends Subcommand {
  @Spec private @Nullable CommandSpec command;

  @Override
  List<Path> inputs() {
    return List.of();
  }

  @Override
  public Integer call() {
    CommandSpec root = Objects.requireNonNull(command).root();
    emit(writer -> writer.write(AutoComplete.bash(root.name(), root.commandLine())));
    return ExitStatus.OK;
  }
}
