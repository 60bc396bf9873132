package dev.trophic.ui.topology;

import dev.trophic.ui.live.OpenModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;

/** The undo history of all open files of a model, in which the latest step of any comes first. */
final class ModelHistory implements IUndoContext {
  private final IOperationHistory history = OperationHistoryFactory.getOperationHistory();
  private final List<IUndoContext> files;

  ModelHistory(OpenModel model) {
    Set<Path> locations =
        model.buffer().sources().files().stream()
            .flatMap(file -> file.location().stream())
            .collect(Collectors.toSet());
    files =
        Stream.of(model.editor().getSite().getPage().getEditorReferences())
            .flatMap(reference -> OpenModel.of(reference.getEditor(false)).stream())
            .map(OpenModel::buffer)
            .filter(
                buffer ->
                    buffer == model.buffer()
                        || buffer.location().filter(locations::contains).isPresent())
            .map(
                buffer ->
                    DocumentUndoManagerRegistry.getDocumentUndoManager(buffer.document())
                        .getUndoContext())
            .toList();
  }

  boolean canUndo() {
    return history.canUndo(this);
  }

  boolean canRedo() {
    return history.canRedo(this);
  }

  IStatus undo() throws ExecutionException {
    return history.undo(this, null, null);
  }

  IStatus redo() throws ExecutionException {
    return history.redo(this, null, null);
  }

  @Override
  public String getLabel() {
    return "Trophic model";
  }

  @Override
  @NonNullByDefault({})
  public boolean matches(IUndoContext other) {
    return other == this || files.stream().anyMatch(file -> file.matches(other));
  }
}
