package dev.trophic.ui.live;

import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;

/**
 * The input of an editor that shows something about a model, beside which the views keep to that
 * model.
 */
public interface Derived extends IEditorInput {
  /** The editor of the model. */
  IEditorPart origin();
}
