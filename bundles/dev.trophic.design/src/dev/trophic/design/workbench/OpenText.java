package dev.trophic.design.workbench;

import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.IFileBufferListener;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocumentListener;

/** A file's text as an editor has it, whenever one does. */
@NonNullByDefault({})
final class OpenText implements IFileBufferListener, IDocumentListener {
  private final IFile file;
  private final Runnable onChange;

  OpenText(IFile file, Runnable onChange) {
    this.file = file;
    this.onChange = onChange;
  }

  /** The editor's text, if it has changes that are not saved. */
  Optional<String> unsaved() {
    return buffer().filter(IFileBuffer::isDirty).map(buffer -> buffer.getDocument().get());
  }

  void watch() {
    FileBuffers.getTextFileBufferManager().addFileBufferListener(this);
    buffer().ifPresent(buffer -> buffer.getDocument().addDocumentListener(this));
  }

  void stopWatching() {
    FileBuffers.getTextFileBufferManager().removeFileBufferListener(this);
    buffer().ifPresent(buffer -> buffer.getDocument().removeDocumentListener(this));
  }

  private Optional<ITextFileBuffer> buffer() {
    return Optional.ofNullable(
        FileBuffers.getTextFileBufferManager()
            .getTextFileBuffer(file.getFullPath(), LocationKind.IFILE));
  }

  @Override
  public void bufferCreated(IFileBuffer buffer) {
    if (buffer instanceof ITextFileBuffer text && file.getFullPath().equals(text.getLocation())) {
      text.getDocument().addDocumentListener(this);
    }
  }

  @Override
  public void bufferDisposed(IFileBuffer buffer) {
    report(buffer);
  }

  @Override
  public void dirtyStateChanged(IFileBuffer buffer, boolean isDirty) {
    report(buffer);
  }

  @Override
  public void documentChanged(DocumentEvent event) {
    onChange.run();
  }

  private void report(IFileBuffer buffer) {
    if (file.getFullPath().equals(buffer.getLocation())) {
      onChange.run();
    }
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {}

  @Override
  public void bufferContentAboutToBeReplaced(IFileBuffer buffer) {}

  @Override
  public void bufferContentReplaced(IFileBuffer buffer) {}

  @Override
  public void stateChanging(IFileBuffer buffer) {}

  @Override
  public void stateValidationChanged(IFileBuffer buffer, boolean isStateValidated) {}

  @Override
  public void underlyingFileMoved(IFileBuffer buffer, IPath path) {}

  @Override
  public void underlyingFileDeleted(IFileBuffer buffer) {}

  @Override
  public void stateChangeFailed(IFileBuffer buffer) {}
}
