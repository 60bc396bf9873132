package dev.trophic.ui.live;

import dev.trophic.language.edit.TextEdit;
import dev.trophic.language.ide.text.Symbol;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Span;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.RewriteSessionEditProcessor;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;

/** A deployment in an editor. */
public record OpenModel(ITextEditor editor, LiveBuffer buffer) {
  private static final String EDITOR = "org.eclipse.ui.genericeditor.GenericEditor";

  public static Optional<OpenModel> of(@Nullable IWorkbenchPart part) {
    ITextEditor editor =
        part instanceof IEditorPart ? Adapters.adapt(part, ITextEditor.class) : null;
    if (editor == null || editor.getDocumentProvider() == null) {
      return Optional.empty();
    }
    return LiveBuffer.of(editor.getDocumentProvider().getDocument(editor.getEditorInput()))
        .map(buffer -> new OpenModel(editor, buffer));
  }

  /** The deployment that an editor holds, or that it tells about. */
  public static Optional<OpenModel> behind(@Nullable IWorkbenchPart part) {
    return of(Derived.originOf(part));
  }

  /** Opens a file in the text editor, whichever editor it last had. */
  public static Optional<OpenModel> open(IWorkbenchPage page, IFile file) throws PartInitException {
    return of(
        page.openEditor(
            new FileEditorInput(file),
            EDITOR,
            true,
            IWorkbenchPage.MATCH_ID | IWorkbenchPage.MATCH_INPUT));
  }

  public Span selection() {
    return editor.getSelectionProvider().getSelection() instanceof ITextSelection text
            && text.getOffset() >= 0
        ? new Span(text.getOffset(), text.getLength())
        : Span.START;
  }

  /** The declaration that has the caret, if the text has been read. */
  public Optional<Symbol> atCaret() {
    return buffer.snapshot().reading().flatMap(reading -> reading.around(selection().offset()));
  }

  /** Selects the declaration of a part or a replica, and leaves the focus where it is. */
  public void reveal(String name) {
    Background.await(buffer::read).part(name).map(Symbol::nameSpan).ifPresent(this::reveal);
  }

  public void reveal(Span span) {
    editor.selectAndReveal(span.offset(), span.length());
  }

  /** Selects the declaration of a part or a replica, ready for typing. */
  public void goTo(String name) {
    reveal(name);
    activate();
  }

  public void activate() {
    editor.getSite().getPage().activate(editor);
  }

  /**
   * Makes edits as one step of undo, unless the file is read-only.
   *
   * @param base the text that they were made for
   */
  public void apply(String base, List<TextEdit> edits) {
    if (editor instanceof ITextEditorExtension2 checked && !checked.validateEditorInputState()) {
      return;
    }
    if (!buffer.document().get().equals(base)) {
      refuse("the text has changed meanwhile; try again");
      return;
    }
    MultiTextEdit all = new MultiTextEdit();
    edits.forEach(
        edit ->
            all.addChild(new ReplaceEdit(edit.span().offset(), edit.span().length(), edit.text())));
    IRewriteTarget target = editor.getAdapter(IRewriteTarget.class);
    target.beginCompoundChange();
    target.setRedraw(false);
    try {
      new RewriteSessionEditProcessor(buffer.document(), all, MultiTextEdit.NONE).performEdits();
    } catch (BadLocationException impossible) {
      throw new IllegalStateException(impossible);
    } finally {
      target.setRedraw(true);
      target.endCompoundChange();
    }
  }

  /** Says in the status line why a command did nothing. */
  public void refuse(String reason) {
    activate();
    editor.getAdapter(IEditorStatusLine.class).setMessage(true, Phrases.sentence(reason), null);
  }
}
