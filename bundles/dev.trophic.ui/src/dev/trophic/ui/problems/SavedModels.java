package dev.trophic.ui.problems;

import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.Scenario;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.LiveBuffer;
import dev.trophic.ui.live.WorkspaceFiles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;

/** Reads and checks the models of the workspace as they are saved. */
public final class SavedModels {
  private SavedModels() {}

  /** The text as the editor would read it, so that offsets agree. */
  public static ParsedText read(IFile file) throws CoreException {
    return ParsedText.of(WorkspaceFiles.WORKSPACE, WorkspaceFiles.source(file, file.readString()));
  }

  /** A model of its own, for long work, with the unsaved changes if the file is open. */
  public static Document latest(IFile file) throws CoreException {
    Optional<LiveBuffer> open = LiveBuffer.of(file);
    String text = open.isPresent() ? open.get().document().get() : file.readString();
    return ParsedText.of(WorkspaceFiles.WORKSPACE, WorkspaceFiles.source(file, text)).document();
  }

  /** The names of a model's scenarios, as far as it can be read. */
  public static List<String> scenarios(IFile file) {
    try {
      return latest(file).deployment().getScenarios().stream()
          .map(Scenario::getName)
          .filter(Objects::nonNull)
          .toList();
    } catch (CoreException unreadable) {
      return List.of();
    }
  }

  /** Hands a file back to the builder when its last editor closes, perhaps without saving. */
  public static void release(IFile file) {
    new BackgroundWorker("Checking " + file.getName())
        .request(
            () -> {
              SavedModelCheck round = new SavedModelCheck();
              // Other files may have been checked with changes that are now discarded.
              round.outdated().forEach(other -> round.check(other, new NullProgressMonitor()));
              if (file.isAccessible() && ModelNature.isOn(file.getProject())) {
                round.check(file, new NullProgressMonitor());
              } else {
                Markers.replace(file, List.of(), () -> LiveBuffer.of(file).isEmpty());
              }
            });
  }
}
