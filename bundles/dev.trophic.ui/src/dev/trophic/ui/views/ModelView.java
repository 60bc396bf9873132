package dev.trophic.ui.views;

import dev.trophic.language.ide.live.LiveResults;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.ui.help.Help;
import dev.trophic.ui.live.EditorTracker;
import dev.trophic.ui.live.OpenModel;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.PageBook;
import org.eclipse.ui.part.ViewPart;

/** A view of the deployment in the active editor, which says so while it has no figures. */
public abstract class ModelView extends ViewPart {
  private static final String NO_MODEL = "Open a .trophic file to see how its deployment fails.";

  /** The contents of a view. */
  protected abstract static class Panel {
    private final Composite control;
    private Optional<OpenModel> followed = Optional.empty();

    protected Panel(Composite parent) {
      control = new Composite(parent, SWT.NONE);
    }

    protected final Composite control() {
      return control;
    }

    /** The model on show. */
    protected final Optional<OpenModel> followed() {
      return followed;
    }

    protected abstract void show(OpenModel model, LiveState state, LiveResults outcome);

    /** Lets go of the model. */
    protected abstract void clear();

    protected void caretMoved() {}
  }

  private final EditorTracker tracker = new EditorTracker(this::refresh, this::caretMoved);
  private final IPartListener2 editors = new EditorListener();
  private Optional<Pages> pages = Optional.empty();

  /** The panel, and the message that takes its place. */
  private record Pages(PageBook book, Label message, Panel panel) {}

  protected abstract Panel createPanel(Composite parent);

  @Override
  @NonNullByDefault({})
  public void createPartControl(Composite parent) {
    ResultTable.serveEditMenu(getViewSite().getActionBars());
    PageBook book = new PageBook(parent, SWT.NONE);
    Help.attach(book, this);
    Composite empty = new Composite(book, SWT.NONE);
    GridLayoutFactory.swtDefaults().margins(10, 10).applyTo(empty);
    Label message = new Label(empty, SWT.WRAP);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(message);
    pages = Optional.of(new Pages(book, message, createPanel(book)));
    getSite().getPage().addPartListener(editors);
    follow(getSite().getPage().getActiveEditor());
  }

  private void follow(@Nullable IWorkbenchPart editor) {
    Optional<OpenModel> before = tracker.model();
    tracker.follow(editor);
    if (before.isEmpty() || !before.equals(tracker.model())) {
      Panel panel = pages.orElseThrow().panel();
      panel.followed = Optional.empty();
      panel.clear();
      refresh();
    }
  }

  private void refresh() {
    Pages shown = pages.orElseThrow();
    Optional<OpenModel> model = tracker.model();
    Optional<LiveState> state = model.map(open -> open.buffer().state());
    Optional<LiveResults> outcome = state.flatMap(LiveState::outcome);
    if (outcome.isPresent()) {
      shown.book().showPage(shown.panel().control());
      shown.panel().followed = model;
      shown.panel().show(model.get(), state.get(), outcome.get());
    } else {
      shown.message().setText(state.map(ModelView::placeholder).orElse(NO_MODEL));
      shown.book().showPage(shown.message().getParent());
    }
  }

  private static String placeholder(LiveState state) {
    return state.findings().isEmpty()
        ? "Analysing…"
        : "The figures appear once the errors in the text are corrected.";
  }

  /** Why the figures are not the final ones for the current text, or else nothing. */
  public static String caveat(LiveState state) {
    return switch (state.stage()) {
      case EDITED -> "Stale: the text has changed";
      case BROKEN -> "Stale: the text has errors";
      case ESTIMATED -> "Refining…";
      case REFINED -> "";
    };
  }

  private void caretMoved() {
    pages.orElseThrow().panel().caretMoved();
  }

  @Override
  public void setFocus() {
    pages.ifPresent(shown -> shown.book().setFocus());
  }

  @Override
  public void dispose() {
    getSite().getPage().removePartListener(editors);
    tracker.follow(null);
    super.dispose();
  }

  /** Keeps the view with the editor on top. */
  @NonNullByDefault({})
  private final class EditorListener implements IPartListener2 {
    @Override
    public void partActivated(IWorkbenchPartReference part) {
      if (part instanceof IEditorReference) {
        follow(part.getPart(false));
      }
    }

    @Override
    public void partBroughtToTop(IWorkbenchPartReference part) {
      partActivated(part);
    }

    @Override
    public void partVisible(IWorkbenchPartReference part) {
      if (part.getPart(false) == ModelView.this) {
        refresh();
      }
    }

    @Override
    public void partOpened(IWorkbenchPartReference part) {
      if (tracker.model().isEmpty()) {
        partActivated(part);
      }
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
      if (tracker.model().filter(model -> model.editor() == part.getPart(false)).isPresent()) {
        follow(null);
        // A diagram that stays on top has lost its text editor, and no event will say so.
        Control book = pages.orElseThrow().book();
        book.getDisplay().asyncExec(() -> resume(book));
      }
    }

    private void resume(Control book) {
      if (!book.isDisposed() && tracker.model().isEmpty()) {
        follow(getSite().getPage().getActiveEditor());
      }
    }
  }
}
