package dev.trophic.design.workbench;

import dev.trophic.ui.live.DiagramFile;
import dev.trophic.ui.live.ModelFileMatcher;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Tells which model a Sirius editor shows. */
public final class DiagramAdapterFactory implements IAdapterFactory {

  @Override
  @NonNullByDefault({})
  public <T> @Nullable T getAdapter(Object editor, Class<T> type) {
    IFile file = SiriusSession.subject(editor).flatMap(DiagramSynchronizer::fileAt).orElse(null);
    return file != null && ModelFileMatcher.isModel(file.getName())
        ? type.cast(new DiagramFile(file))
        : null;
  }

  @Override
  public Class<?>[] getAdapterList() {
    return new Class<?>[] {DiagramFile.class};
  }
}
