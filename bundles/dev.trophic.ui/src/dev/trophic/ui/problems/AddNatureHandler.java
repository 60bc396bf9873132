package dev.trophic.ui.problems;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.handlers.HandlerUtil;

/** Has the models of the selected projects checked even while they are closed. */
public final class AddNatureHandler extends AbstractHandler {
  @Override
  @NonNullByDefault({})
  public Object execute(ExecutionEvent event) throws ExecutionException {
    try {
      for (Object selected : HandlerUtil.getCurrentStructuredSelection(event)) {
        ModelNature.addTo(Adapters.adapt(selected, IProject.class));
      }
      return null;
    } catch (CoreException failure) {
      throw new ExecutionException(failure.getStatus().getMessage(), failure);
    }
  }
}
