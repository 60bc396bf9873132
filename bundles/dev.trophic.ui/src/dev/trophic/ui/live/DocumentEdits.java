package dev.trophic.ui.live;

import dev.trophic.language.edit.TextEdit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.commands.operations.AbstractOperation;
import org.eclipse.core.commands.operations.IAdvancedUndoableOperation;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.OperationHistoryEvent;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.commands.operations.TriggeredOperations;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.RewriteSessionEditProcessor;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;

/** Edits of one or more documents as a single step of undo, in whichever of them it is undone. */
final class DocumentEdits extends AbstractOperation implements IAdvancedUndoableOperation {
  private final Map<IDocument, org.eclipse.text.edits.TextEdit> pending = new LinkedHashMap<>();

  /** The texts for which the pending edits were made. */
  private final Map<IDocument, String> expected = new HashMap<>();

  /** The stamps of the texts that they bring back, by which an editor knows its saved text. */
  private final Map<IDocument, Long> stamps = new HashMap<>();

  DocumentEdits() {
    super("Change Model");
  }

  void add(IDocument document, List<TextEdit> edits) {
    MultiTextEdit all = new MultiTextEdit();
    edits.forEach(
        edit ->
            all.addChild(new ReplaceEdit(edit.span().offset(), edit.span().length(), edit.text())));
    pending.put(document, all);
    expected.put(document, document.get());
  }

  /** The history takes what the documents' own undo managers report meanwhile as part of this. */
  void perform() {
    if (pending.size() <= 1) {
      toggle();
      return;
    }
    IOperationHistory history = OperationHistoryFactory.getOperationHistory();
    pending.keySet().forEach(document -> undoManager(document).commit());
    history.openOperation(new TriggeredOperations(this, history), IOperationHistory.EXECUTE);
    boolean done = false;
    try {
      done = toggle().isOK();
    } finally {
      history.closeOperation(done, true, IOperationHistory.EXECUTE);
    }
  }

  /** Makes the pending edits, after which their opposites are pending. */
  private IStatus toggle() {
    IStatus status = computeUndoableStatus(new NullProgressMonitor());
    if (!status.isOK()) {
      return status;
    }
    pending.replaceAll(this::rewrite);
    expected.replaceAll((document, old) -> document.get());
    return Status.OK_STATUS;
  }

  private org.eclipse.text.edits.TextEdit rewrite(
      IDocument document, org.eclipse.text.edits.TextEdit edit) {
    IDocumentUndoManager undo = undoManager(document);
    undo.beginCompoundChange();
    try {
      IDocumentExtension4 stamped = (IDocumentExtension4) document;
      Long earlier = stamps.put(document, stamped.getModificationStamp());
      org.eclipse.text.edits.TextEdit opposite =
          new RewriteSessionEditProcessor(document, edit, MultiTextEdit.CREATE_UNDO).performEdits();
      if (earlier != null) {
        stamped.replace(0, 0, "", earlier);
      }
      return opposite;
    } catch (BadLocationException impossible) {
      throw new IllegalStateException(impossible);
    } finally {
      undo.endCompoundChange();
    }
  }

  private static IDocumentUndoManager undoManager(IDocument document) {
    return DocumentUndoManagerRegistry.getDocumentUndoManager(document);
  }

  /** Not once one of the editors has closed. */
  @Override
  public boolean canUndo() {
    return pending.keySet().stream()
        .allMatch(document -> DocumentUndoManagerRegistry.getDocumentUndoManager(document) != null);
  }

  @Override
  public boolean canRedo() {
    return canUndo();
  }

  @Override
  @NonNullByDefault({})
  public IStatus execute(IProgressMonitor monitor, IAdaptable shell) {
    return toggle();
  }

  @Override
  @NonNullByDefault({})
  public IStatus redo(IProgressMonitor monitor, IAdaptable shell) {
    return toggle();
  }

  @Override
  @NonNullByDefault({})
  public IStatus undo(IProgressMonitor monitor, IAdaptable shell) {
    return toggle();
  }

  /** With none, the platform does not ask whether an undo may reach into the other files. */
  @Override
  public Object[] getAffectedObjects() {
    return new Object[0];
  }

  @Override
  @NonNullByDefault({})
  public IStatus computeUndoableStatus(IProgressMonitor monitor) {
    return expected.keySet().stream().allMatch(each -> each.get().equals(expected.get(each)))
        ? Status.OK_STATUS
        : Status.error("Another file of this step has changed since. Undo that change first.");
  }

  @Override
  @NonNullByDefault({})
  public IStatus computeRedoableStatus(IProgressMonitor monitor) {
    return computeUndoableStatus(monitor);
  }

  @Override
  @NonNullByDefault({})
  public void aboutToNotify(OperationHistoryEvent event) {
    // The documents tell their own listeners.
  }
}
