package dev.trophic.ui.live;

import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.widgets.Display;

/**
 * Documents that follow their files, for models that have no text editor. They are apart from the
 * editors' own, since a hold on one of those would keep the changes that its user has discarded.
 */
final class SavedTexts {
  private static final ITextFileBufferManager BUFFERS = FileBuffers.createTextFileBufferManager();

  static {
    BUFFERS.setSynchronizationContext(Display.getDefault()::asyncExec);
  }

  private SavedTexts() {}

  /** The manager of any document's file buffer. */
  static ITextFileBufferManager managerOf(IDocument document) {
    return BUFFERS.getTextFileBuffer(document) == null
        ? FileBuffers.getTextFileBufferManager()
        : BUFFERS;
  }

  /** The analysis of a file that is held. */
  static Optional<LiveBuffer> of(IFile file) {
    return Optional.ofNullable(BUFFERS.getTextFileBuffer(file.getFullPath(), LocationKind.IFILE))
        .flatMap(buffer -> LiveBuffer.of(buffer.getDocument()));
  }

  /** Keeps a file analysed until the result is run. */
  static Runnable hold(IFile file) {
    IPath path = file.getFullPath();
    try {
      BUFFERS.connect(path, LocationKind.IFILE, null);
    } catch (CoreException unreadable) {
      ILog.get().log(unreadable.getStatus());
      return () -> {};
    }
    ITextFileBuffer text = BUFFERS.getTextFileBuffer(path, LocationKind.IFILE);
    // The file changes on any thread, and a LiveBuffer is told on the UI thread.
    text.requestSynchronizationContext();
    Runnable listener = () -> {};
    LiveBuffer buffer = LiveBuffer.connect(text.getDocument(), listener);
    return () -> {
      buffer.disconnect(listener);
      text.releaseSynchronizationContext();
      disconnect(path);
    };
  }

  private static void disconnect(IPath path) {
    try {
      BUFFERS.disconnect(path, LocationKind.IFILE, null);
    } catch (CoreException failure) {
      ILog.get().log(failure.getStatus());
    }
  }
}
