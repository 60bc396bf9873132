package dev.trophic.design.workbench;

import dev.trophic.files.AtomicFile;
import dev.trophic.ui.live.ModelFileMatcher;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.URIConverter;
import org.eclipse.emf.ecore.resource.URIHandler;
import org.eclipse.emf.ecore.resource.impl.PlatformResourceURIHandlerImpl;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Replaces a model or its layout whole or not at all. The workspace empties a file before it
 * writes, and so would lose it on a full disk.
 */
@NonNullByDefault({})
final class AtomicSaver extends PlatformResourceURIHandlerImpl {
  private AtomicSaver() {}

  static void install(ResourceSet resources) {
    List<URIHandler> handlers = resources.getURIConverter().getURIHandlers();
    if (handlers.stream().noneMatch(AtomicSaver.class::isInstance)) {
      handlers.add(0, new AtomicSaver());
    }
  }

  @Override
  public boolean canHandle(URI uri) {
    return super.canHandle(uri)
        && ("aird".equals(uri.fileExtension()) || ModelFileMatcher.isModel(uri.lastSegment()));
  }

  @Override
  public OutputStream createOutputStream(URI uri, Map<?, ?> options) throws IOException {
    IFile file = DiagramSynchronizer.fileAt(uri).orElseThrow();
    if (!file.exists() || file.getLocation() == null) {
      return super.createOutputStream(uri, options);
    }
    return new ByteArrayOutputStream() {
      @Override
      public void close() throws IOException {
        replace(file, toByteArray());
        Map<Object, Object> response = getResponse(options);
        if (response != null) {
          response.put(URIConverter.RESPONSE_TIME_STAMP_PROPERTY, file.getLocalTimeStamp());
        }
      }
    };
  }

  static void replace(IFile file, byte[] bytes) throws IOException {
    IWorkspace workspace = file.getWorkspace();
    try {
      workspace.run(
          monitor -> {
            // Checks that the file is in sync, and puts its old contents into the local history.
            file.appendContents(InputStream.nullInputStream(), IResource.KEEP_HISTORY, null);
            try {
              AtomicFile.write(file.getLocation().toPath(), bytes);
            } catch (IOException failure) {
              throw new CoreException(Status.error("cannot write " + file.getName(), failure));
            }
            file.refreshLocal(IResource.DEPTH_ZERO, null);
          },
          workspace.getRuleFactory().refreshRule(file),
          IWorkspace.AVOID_UPDATE,
          null);
    } catch (CoreException failure) {
      throw failure.getCause() instanceof IOException cause
          ? cause
          : new IOException(failure.getMessage(), failure);
    }
  }
}
