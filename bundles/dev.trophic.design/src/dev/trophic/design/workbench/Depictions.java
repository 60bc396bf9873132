package dev.trophic.design.workbench;

import dev.trophic.ui.live.Depiction;
import dev.trophic.ui.live.ModelNames;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Tells the views which model a Sirius editor shows. */
public final class Depictions implements IAdapterFactory {
  @Override
  @NonNullByDefault({})
  public <T> @Nullable T getAdapter(Object editor, Class<T> type) {
    IFile file = Sirius.subject(editor).flatMap(Liaison::fileAt).orElse(null);
    return file != null && ModelNames.isModel(file.getName())
        ? type.cast(new Depiction(file))
        : null;
  }

  @Override
  public Class<?>[] getAdapterList() {
    return new Class<?>[] {Depiction.class};
  }
}
