package dev.trophic.workspace.watch;

import dev.trophic.files.process.CommandRunner;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.workspace.SystemState;
import dev.trophic.workspace.Workspace;
import dev.trophic.workspace.input.ReadException;
import dev.trophic.workspace.input.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * A command that prints Kubernetes objects, as {@code kubectl get} does, or CloudML's JSON.
 *
 * @param command as the user typed it, for the system's shell
 * @param model the user's own, which the manifests are merged into
 */
public record CommandSource(Workspace workspace, String command, Optional<Path> model)
    implements StateSource {
  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final String NAME = "output";

  @Override
  public Optional<SystemState> poll() throws SourceException, InterruptedException {
    try {
      String output = CommandRunner.run(command, PATIENCE, SourceText.MAX_MEBIBYTES);
      SourceText text = new SourceText(NAME, output);
      SourceText json = new SourceText(NAME + ".json", output);
      return workspace
          .importers()
          .filter(each -> model.isPresent() || each.accepts(text))
          .findFirst()
          .map(each -> each.state(text, model.map(TextFiles::load).map(workspace::gather)))
          .or(() -> Optional.of(workspace.reader(json).state(json)));
    } catch (IOException failure) {
      throw new SourceException("the command " + failure.getMessage());
    } catch (ReadException unreadable) {
      throw new SourceException(unreadable.finding());
    }
  }
}
