package dev.trophic.ui.live;

import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPart;

/**
 * The input of an editor that shows something about a model, beside which the views keep to that
 * model.
 */
public interface DerivedEditorInput extends IEditorInput {
  /** The editor of the model, while that is open. */
  @Nullable
  IEditorPart origin();

  /** The editor that a part is derived from, or else the part itself. */
  static @Nullable IWorkbenchPart originOf(@Nullable IWorkbenchPart part) {
    return part instanceof IEditorPart editor
            && editor.getEditorInput() instanceof DerivedEditorInput derived
        ? derived.origin()
        : part;
  }
}
