package dev.trophic.ui.live;

import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.IPostSelectionProvider;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPropertyListener;
import org.eclipse.ui.IWorkbenchPart;

/** Follows the figures and the caret of one editor at a time, even through a change of its file. */
public final class Follower {
  private final Runnable changed;
  private final ISelectionChangedListener caretListener;
  private final IPropertyListener inputListener = this::propertyChanged;
  private Optional<OpenModel> model = Optional.empty();
  private Runnable release = () -> {};

  /**
   * Begins with no editor.
   *
   * @param changed runs soon after the buffer has changed or another is followed
   */
  public Follower(Runnable changed, Runnable caretMoved) {
    this.changed = changed;
    caretListener = event -> caretMoved.run();
  }

  public Optional<OpenModel> model() {
    return model;
  }

  /** Follows a part if it edits a deployment, and otherwise nothing. */
  public void follow(@Nullable IWorkbenchPart part) {
    Optional<OpenModel> next = OpenModel.of(part);
    if (!next.equals(model)) {
      release.run();
      release = () -> {};
      model = next;
      next.ifPresent(this::connect);
    }
  }

  private void connect(OpenModel next) {
    IPostSelectionProvider caret = (IPostSelectionProvider) next.editor().getSelectionProvider();
    LiveBuffer buffer = LiveBuffer.connect(next.buffer().document(), changed);
    caret.addPostSelectionChangedListener(caretListener);
    next.editor().addPropertyListener(inputListener);
    release =
        () -> {
          buffer.disconnect(changed);
          caret.removePostSelectionChangedListener(caretListener);
          next.editor().removePropertyListener(inputListener);
        };
  }

  private void propertyChanged(Object source, int property) {
    if (property == IEditorPart.PROP_INPUT) {
      follow((IWorkbenchPart) source);
    }
  }
}
