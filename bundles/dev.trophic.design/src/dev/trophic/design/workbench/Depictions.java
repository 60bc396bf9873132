package dev.trophic.design.workbench;

import dev.trophic.ui.live.Depiction;
import dev.trophic.ui.live.ModelNames;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.PlatformUI;

/** Tells which model a Sirius editor shows. */
public final class Depictions implements IAdapterFactory {
  /** Closes the diagrams and tables of a file, and saves nothing. */
  static void close(IFile file) {
    Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
        .flatMap(window -> Stream.of(window.getPages()))
        .flatMap(page -> Stream.of(page.getEditorReferences()))
        .flatMap(reference -> Stream.ofNullable(reference.getEditor(false)))
        .filter(editor -> new Depiction(file).equals(Adapters.adapt(editor, Depiction.class)))
        .toList()
        .forEach(editor -> editor.getSite().getPage().closeEditor(editor, false));
  }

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
