package dev.trophic.ui.studies;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.Comparer;
import dev.trophic.engine.Monitor;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.results.Comparison;
import dev.trophic.setup.Trophic;
import dev.trophic.ui.live.OpenModel;
import dev.trophic.ui.live.WorkspaceFiles;
import dev.trophic.ui.problems.SavedModels;
import dev.trophic.workspace.studies.GitFileReader;
import dev.trophic.workspace.studies.Studies;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;

/** A command that sets the deployment in the active editor beside other designs. */
public abstract class CompareHandler extends StudyHandler {
  /** The text against its file, which shows what the unsaved changes do. */
  public static final class WithSaved extends CompareHandler {
    @Override
    protected Optional<Work> prepare(OpenModel model) {
      if (!model.editor().isDirty() && !model.buffer().hasUnsavedFiles()) {
        model.refuse("nothing has changed since the last save");
        return Optional.empty();
      }
      return withPast(model, WithSaved::read);
    }

    private static Document read(Path file) {
      Document saved = Trophic.WORKSPACE.read(file);
      return saved.isAnalysable()
          ? Trophic.WORKSPACE.parse(
              new SourceText(
                  "saved " + file.getFileName(), saved.source().text(), Optional.of(file)))
          : saved;
    }
  }

  /** The text against its last commit. */
  public static final class WithCommit extends CompareHandler {
    @Override
    protected Optional<Work> prepare(OpenModel model) {
      return withPast(model, file -> GitFileReader.read(Trophic.WORKSPACE, file, "HEAD"));
    }
  }

  /** Other designs against this one. */
  public static final class WithOthers extends CompareHandler {
    @Override
    protected Optional<Work> prepare(OpenModel model) {
      ElementListSelectionDialog dialog =
          new ElementListSelectionDialog(
              model.editor().getSite().getShell(),
              LabelProvider.createTextProvider(
                  file -> ((IFile) file).getFullPath().makeRelative().toString()));
      dialog.setTitle("Compare Designs");
      dialog.setMessage("Select the designs to set against this one:");
      dialog.setMultipleSelection(true);
      dialog.setElements(
          WorkspaceFiles.all().stream()
              .filter(file -> !model.buffer().file().equals(Optional.of(file)))
              .toArray());
      if (dialog.open() != Window.OK) {
        return Optional.empty();
      }
      List<IFile> others = Stream.of(dialog.getResult()).map(IFile.class::cast).toList();
      return Optional.of(
          (document, monitor) -> {
            List<Document> designs = new ArrayList<>(List.of(document));
            for (IFile other : others) {
              designs.add(SavedModels.latest(other));
            }
            return compare(designs, monitor);
          });
    }
  }

  private static Optional<Work> withPast(OpenModel model, Function<Path, Document> past) {
    Optional<Path> location = model.buffer().sources().top().location();
    if (location.isEmpty()) {
      model.refuse("this text has no file on the disk");
    }
    return location.map(
        file -> (document, monitor) -> compare(List.of(past.apply(file), document), monitor));
  }

  private static Findings compare(List<Document> designs, Monitor monitor) {
    List<String> names =
        Studies.designNames(designs.stream().map(design -> design.source().file()).toList());
    List<Comparer.Candidate> candidates = new ArrayList<>();
    for (Document design : designs) {
      Analysis analysis = Trophic.WORKSPACE.analyse(analysable(design).deployment(), monitor);
      candidates.add(new Comparer.Candidate(names.get(candidates.size()), analysis));
    }
    List<Comparison> results =
        candidates.get(0).analysis().scenarios().stream()
            .map(scenario -> Comparer.compare(candidates, scenario, Comparer.DEFAULT_TOLERANCE))
            .toList();
    return new Findings(Studies.title(candidates), Studies.page(results));
  }
}
