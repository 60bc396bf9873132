package dev.trophic.ui.editor;

import dev.trophic.language.ide.text.NameUses;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.ui.live.LiveBuffer;
import dev.trophic.ui.live.OpenModel;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.link.ILinkedModeListener;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;
import org.eclipse.ui.texteditor.link.EditorLinkedModeUI;

/**
 * Lets the user type a new name over the old, in all its places of this file at once. That is only
 * a preview: it is undone at the end, and the checked rename of all files takes its place.
 */
final class InPlaceRename implements ILinkedModeListener {
  private static final Set<IDocument> ACTIVE = ConcurrentHashMap.newKeySet();

  private final OpenModel model;
  private final IDocument document;
  private final NameUses uses;
  private final String before;
  private final LinkedPositionGroup group = new LinkedPositionGroup();
  private boolean cancelled;

  InPlaceRename(OpenModel model, NameUses uses) {
    this.model = model;
    this.uses = uses;
    document = model.buffer().document();
    before = document.get();
  }

  static boolean isActive(IDocument document) {
    return ACTIVE.contains(document);
  }

  /**
   * Begins at one place of the name. Where that is written otherwise, as in quotes, it follows at
   * the end.
   */
  void start(Span at, List<Span> places) {
    String written = before.substring(at.offset(), at.end());
    LinkedModeModel mode = new LinkedModeModel();
    try {
      for (Span place : Stream.concat(Stream.of(at), places.stream()).distinct().toList()) {
        if (place.length() == at.length() && before.startsWith(written, place.offset())) {
          group.addPosition(
              new LinkedPosition(
                  document, place.offset(), place.length(), group.getPositions().length));
        }
      }
      mode.addGroup(group);
      mode.forceInstall();
    } catch (BadLocationException impossible) {
      throw new IllegalStateException(impossible);
    }
    undoManager().commit();
    ACTIVE.add(document);
    mode.addLinkingListener(this);
    LinkedModeUI ui = new EditorLinkedModeUI(mode, model.editor().getAdapter(ITextViewer.class));
    ui.setExitPolicy(
        (linked, key, offset, length) -> {
          cancelled = key.character == SWT.ESC;
          return null;
        });
    ui.enter();
    tell("Type the new name, and press Enter. Esc cancels.");
  }

  private void tell(String message) {
    model.editor().getEditorSite().getActionBars().getStatusLineManager().setMessage(message);
  }

  private IDocumentUndoManager undoManager() {
    return DocumentUndoManagerRegistry.getDocumentUndoManager(document);
  }

  @Override
  @NonNullByDefault({})
  public void left(LinkedModeModel mode, int flags) {
    ACTIVE.remove(document);
    tell("");
    // After an undo, or an edit outside the name, the text stays as the user has made it.
    if ((flags & ILinkedModeListener.EXTERNAL_MODIFICATION) == 0) {
      String typed = document.get();
      Display.getCurrent().asyncExec(() -> finish(typed));
    }
  }

  private void finish(String typed) {
    if (LiveBuffer.of(document).isEmpty()
        || typed.equals(before)
        || !typed.equals(document.get())) {
      return;
    }
    try {
      String name = group.getPositions()[0].getContent();
      while (!document.get().equals(before) && undoManager().undoable()) {
        undoManager().undo();
      }
      if (!cancelled) {
        model.apply(uses.rename(name));
      }
    } catch (IllegalArgumentException refused) {
      model.refuse(String.valueOf(refused.getMessage()));
    } catch (BadLocationException | ExecutionException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  @Override
  @NonNullByDefault({})
  public void suspend(LinkedModeModel mode) {
    // No other linked mode begins within a name.
  }

  @Override
  @NonNullByDefault({})
  public void resume(LinkedModeModel mode, int flags) {
    // See suspend.
  }
}
