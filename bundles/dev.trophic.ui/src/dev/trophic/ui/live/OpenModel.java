package dev.trophic.ui.live;

import dev.trophic.language.edit.FileEdits;
import dev.trophic.language.edit.TextEdit;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.language.ide.text.Symbol;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;

/**
 * A deployment in an editor. That is its text editor or, while there is none, a {@link
 * DiagramFile}. What needs the text editor then opens it.
 */
public record OpenModel(IEditorPart editor, LiveBuffer buffer) {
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

  /** The deployment that an editor holds, draws or reports on. */
  public static Optional<OpenModel> behind(@Nullable IWorkbenchPart part) {
    IWorkbenchPart origin = DerivedEditorInput.originOf(part);
    Optional<IFile> file = DiagramFile.fileOf(origin);
    if (file.isEmpty() || !(origin instanceof IEditorPart diagram)) {
      return of(origin);
    }
    return inText(diagram.getSite().getPage(), file.get())
        .or(() -> SavedTexts.of(file.get()).map(saved -> new OpenModel(diagram, saved)));
  }

  /** The file {@link #behind} a part, if no text editor has it. */
  static Optional<IFile> withoutText(@Nullable IWorkbenchPart part) {
    IWorkbenchPart origin = DerivedEditorInput.originOf(part);
    return origin == null
        ? Optional.empty()
        : DiagramFile.fileOf(origin)
            .filter(file -> inText(origin.getSite().getPage(), file).isEmpty());
  }

  private static Optional<OpenModel> inText(IWorkbenchPage page, IFile file) {
    return Stream.of(page.getEditorReferences())
        .flatMap(reference -> of(reference.getEditor(false)).stream())
        .filter(model -> model.buffer.file().equals(Optional.of(file)))
        .findFirst();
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

  /** Opens a file in the text editor, whether it is in the workspace or not. */
  public static Optional<OpenModel> open(IWorkbenchPage page, Path file, boolean activate)
      throws PartInitException {
    IEditorInput input =
        WorkspaceFiles.fileAt(file)
            .<IEditorInput>map(FileEditorInput::new)
            .orElseGet(
                () -> new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(file.toUri())));
    return of(
        page.openEditor(
            input, EDITOR, activate, IWorkbenchPage.MATCH_ID | IWorkbenchPage.MATCH_INPUT));
  }

  private Optional<OpenModel> editorOf(SourceText file, boolean activate) {
    if (file.location().isEmpty() || file.location().equals(buffer.location())) {
      return withText();
    }
    try {
      return open(editor.getSite().getPage(), file.location().get(), activate);
    } catch (PartInitException failure) {
      StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW);
      return Optional.empty();
    }
  }

  Optional<ITextEditor> textEditor() {
    return editor instanceof ITextEditor text ? Optional.of(text) : Optional.empty();
  }

  /** This deployment in its text editor, with the scenario that the views have chosen. */
  private Optional<OpenModel> withText() {
    if (editor instanceof ITextEditor) {
      return Optional.of(this);
    }
    // Once the text editor is open, the views let go of this buffer, which then has no file.
    Optional<IFile> file = DiagramFile.fileOf(editor);
    try {
      Optional<OpenModel> opened =
          file.isPresent() ? open(editor.getSite().getPage(), file.get()) : Optional.empty();
      opened.ifPresent(model -> model.buffer.choose(buffer.scenario()));
      return opened;
    } catch (PartInitException failure) {
      StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW);
      return Optional.empty();
    }
  }

  public Span selection() {
    return editor instanceof ITextEditor text
            && text.getSelectionProvider().getSelection() instanceof ITextSelection range
            && range.getOffset() >= 0
        ? new Span(range.getOffset(), range.getLength())
        : Span.START;
  }

  /** The declaration that has the caret, if the text has been read. */
  public Optional<Symbol> atCaret() {
    return textEditor()
        .flatMap(text -> buffer.state().parsed())
        .flatMap(parsed -> parsed.around(selection().offset()));
  }

  /** Selects the declaration of a part or a replica if it is in this file, and leaves the focus. */
  public void reveal(String name) {
    ParsedText parsed = BackgroundWorker.await(buffer::read);
    parsed.part(name).map(Symbol::nameSpan).filter(parsed.sources()::isOwn).ifPresent(this::reveal);
  }

  public void reveal(Span span) {
    textEditor().ifPresent(text -> text.selectAndReveal(span.offset(), span.length()));
  }

  /** Goes to the declaration of a part or a replica. */
  public void goTo(String name) {
    goTo(parsed -> parsed.part(name));
  }

  /** Selects the name of the declaration that is found in the text, ready for typing. */
  public void goTo(Function<ParsedText, Optional<Symbol>> finder) {
    ParsedText parsed = BackgroundWorker.await(buffer::read);
    finder
        .apply(parsed)
        .ifPresentOrElse(symbol -> goTo(parsed.sources(), symbol.nameSpan()), this::activate);
  }

  /** Selects a range of the model, in the editor of whichever file has it. */
  public void goTo(SourceSet sources, Span span) {
    editorOf(sources.fileAt(span.offset()), true)
        .ifPresent(
            model -> {
              model.reveal(sources.local(span));
              model.activate();
            });
  }

  /** Gives the focus to the text editor. */
  public void activate() {
    withText().ifPresent(model -> editor.getSite().getPage().activate(model.editor));
  }

  /**
   * Makes edits as one step of undo, unless the file is read-only.
   *
   * @param base the text that they were made for
   */
  public void apply(String base, List<TextEdit> edits) {
    apply(List.of(new FileEdits(new SourceText("", base), edits)));
  }

  /** Like {@link #apply(String, List)}, for edits anywhere in the files of a model. */
  public void apply(SourceSet base, List<TextEdit> edits) {
    apply(FileEdits.of(base, edits));
  }

  /**
   * Makes the edits of all files as one step of undo, or none if a file is read-only or has
   * changed. Other files are changed in their editors, where the user sees that and decides to save
   * it.
   */
  public void apply(List<FileEdits> changes) {
    Map<OpenModel, FileEdits> targets = new LinkedHashMap<>();
    changes.forEach(
        change -> editorOf(change.file(), false).ifPresent(model -> targets.put(model, change)));
    if (targets.keySet().stream().anyMatch(model -> model.buffer != buffer)
        && editor instanceof ITextEditor) {
      editor.getSite().getPage().bringToTop(editor);
    }
    if (targets.size() < changes.size()
        || !targets.keySet().stream().allMatch(OpenModel::isWritable)) {
      return;
    }
    DocumentEdits step = new DocumentEdits();
    for (Map.Entry<OpenModel, FileEdits> target : targets.entrySet()) {
      IDocument document = target.getKey().buffer.document();
      if (!document.get().equals(target.getValue().file().text())) {
        refuse("the text has changed meanwhile; try again");
        return;
      }
      step.add(document, target.getValue().edits());
    }
    List<IRewriteTarget> viewers =
        targets.keySet().stream()
            .map(model -> model.editor.getAdapter(IRewriteTarget.class))
            .toList();
    viewers.forEach(viewer -> viewer.setRedraw(false));
    try {
      step.perform();
    } finally {
      viewers.forEach(viewer -> viewer.setRedraw(true));
    }
  }

  private boolean isWritable() {
    return !(editor instanceof ITextEditorExtension2 checked) || checked.validateEditorInputState();
  }

  /** Says in the status line why a command did nothing. */
  public void refuse(String reason) {
    activate();
    withText()
        .map(model -> model.editor.getAdapter(IEditorStatusLine.class))
        .ifPresent(line -> line.setMessage(true, Phrases.sentence(reason), null));
  }
}
