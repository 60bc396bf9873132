package dev.trophic.ui.studies;

import dev.trophic.files.AtomicFile;
import dev.trophic.report.HtmlReport;
import dev.trophic.report.sections.Section;
import dev.trophic.ui.Icons;
import dev.trophic.ui.live.DerivedEditorInput;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.statushandlers.StatusManager;

/**
 * A finished study, as the input of its page.
 *
 * @param model the input of the editor that it was made from
 */
public record StudyInput(
    String title,
    List<Section> sections,
    List<Attachment> attachments,
    Optional<IEditorInput> model)
    implements DerivedEditorInput, IPersistableElement {
  /**
   * A further file that the page offers to save.
   *
   * @param action such as "Save Cases"
   */
  public record Attachment(String action, String fileName, String text) {
    public static Attachment of(String action, String fileName, AtomicFile.Content content) {
      StringWriter text = new StringWriter();
      try {
        content.writeTo(text);
      } catch (IOException impossible) {
        throw new UncheckedIOException(impossible);
      }
      return new Attachment(action, fileName, text.toString());
    }
  }

  /** Shows a study on a page beside the editor that it was made from. */
  public static void open(
      String title, List<Section> sections, List<Attachment> attachments, IEditorPart origin) {
    try {
      origin
          .getSite()
          .getPage()
          .openEditor(
              new StudyInput(title, sections, attachments, Optional.of(origin.getEditorInput())),
              StudyPage.ID);
    } catch (PartInitException failure) {
      StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW);
    }
  }

  @Override
  public @Nullable IEditorPart origin() {
    return Optional.ofNullable(PlatformUI.getWorkbench().getActiveWorkbenchWindow())
        .map(IWorkbenchWindow::getActivePage)
        .flatMap(page -> model.map(page::findEditor))
        .orElse(null);
  }

  @Override
  public String getName() {
    return title;
  }

  @Override
  public String getToolTipText() {
    return title;
  }

  @Override
  public boolean exists() {
    return false;
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return Icons.descriptor("indicators");
  }

  @Override
  public IPersistableElement getPersistable() {
    return this;
  }

  @Override
  public String getFactoryId() {
    return StudyFactory.ID;
  }

  @Override
  @NonNullByDefault({})
  public void saveState(IMemento memento) {
    StudyFactory.save(this, memento);
  }

  @Override
  @NonNullByDefault({})
  public <T> T getAdapter(Class<T> type) {
    return Platform.getAdapterManager().getAdapter(this, type);
  }

  /** Writes the page that the command line writes. */
  public void save(Path file) throws IOException {
    AtomicFile.write(file, writer -> HtmlReport.write(title, sections, writer));
  }
}
