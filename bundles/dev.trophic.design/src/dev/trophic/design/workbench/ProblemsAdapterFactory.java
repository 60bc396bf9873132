package dev.trophic.design.workbench;

import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.views.tasklist.ITaskListResourceAdapter;

/** Makes the Problems view take a diagram for its model's file, and not for the {@code .aird}. */
@NonNullByDefault({})
public final class ProblemsAdapterFactory implements IAdapterFactory {
  @Override
  public <T> T getAdapter(Object input, Class<T> type) {
    ITaskListResourceAdapter adapter = adaptable -> DiagramEditors.fileOf(input).orElse(null);
    return type.cast(adapter);
  }

  @Override
  public Class<?>[] getAdapterList() {
    return new Class<?>[] {ITaskListResourceAdapter.class};
  }
}
