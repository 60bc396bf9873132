package dev.trophic.ui.live;

import dev.trophic.language.includes.IncludeLine;
import dev.trophic.language.includes.ModelFiles;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.setup.Trophic;
import dev.trophic.workspace.Workspace;
import dev.trophic.workspace.input.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.Nullable;

/** The files of models as the user sees them: with their unsaved changes, if they are open. */
public final class WorkspaceFiles implements ModelFiles {
  /** Reads a model through these files. */
  public static final Workspace WORKSPACE = Trophic.WORKSPACE.with(new WorkspaceFiles());

  /** Counts the changes of saved models, so that what was found before one is not kept. */
  private final AtomicLong changes = new AtomicLong();

  private volatile Scan scan = new Scan(-1, List.of());

  private record Scan(long changes, List<Path> includers) {}

  private WorkspaceFiles() {
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(
            event -> {
              if (hasModel(event.getDelta())) {
                changes.incrementAndGet();
                IncludeFollower.filesSaved();
              }
            },
            IResourceChangeEvent.PRE_BUILD | IResourceChangeEvent.POST_CHANGE);
  }

  private static boolean hasModel(@Nullable IResourceDelta delta) {
    return delta != null
        && (ModelFileMatcher.isModel(delta.getResource().getName())
                && delta.getFlags() != IResourceDelta.MARKERS
            || Stream.of(delta.getAffectedChildren()).anyMatch(WorkspaceFiles::hasModel));
  }

  /** All models of the workspace. */
  public static List<IFile> all() {
    List<IFile> models = new ArrayList<>();
    try {
      ResourcesPlugin.getWorkspace()
          .getRoot()
          .accept(
              proxy -> {
                if (proxy.getType() == IResource.FILE
                    && ModelFileMatcher.isModel(proxy.getName())) {
                  models.add((IFile) proxy.requestResource());
                }
                return !proxy.isDerived();
              },
              IResource.NONE);
    } catch (CoreException failure) {
      ILog.get().log(failure.getStatus());
    }
    return models;
  }

  public static Optional<IFile> fileAt(Path location) {
    return Optional.ofNullable(
            ResourcesPlugin.getWorkspace().getRoot().getFileForLocation(IPath.fromPath(location)))
        .filter(IFile::exists);
  }

  public static Optional<Path> locationOf(IFile file) {
    return Optional.ofNullable(file.getLocation()).map(IPath::toPath);
  }

  /** A text as that of a file. */
  public static SourceText source(IFile file, String text) {
    return locationOf(file)
        .map(location -> WORKSPACE.files().source(location, text))
        .orElseGet(() -> new SourceText(file.getName(), text));
  }

  @Override
  public SourceText source(Path file, String text) {
    String name =
        fileAt(file)
            .map(each -> each.getFullPath().makeRelative().toString())
            .orElse(file.toString());
    return new SourceText(name, text, Optional.of(file));
  }

  /** Editors hide a byte-order mark, and offsets must agree with theirs. */
  @Override
  public SourceText load(Path file) throws IOException {
    Optional<LiveBuffer> open = LiveBuffer.edited(file);
    return source(
        file,
        open.isPresent()
            ? open.get().document().get()
            : TextFiles.loadIncluded(file).withoutMark());
  }

  @Override
  public List<Path> includers() {
    long now = changes.get();
    Scan known = scan;
    if (known.changes() != now) {
      known =
          new Scan(
              now,
              all().stream()
                  .flatMap(file -> locationOf(file).stream())
                  .filter(this::mayInclude)
                  .toList());
      scan = known;
    }
    Stream<Path> open =
        LiveBuffer.all().stream()
            .filter(buffer -> IncludeLine.mayBeIn(buffer.document().get()))
            .flatMap(buffer -> buffer.location().stream());
    return Stream.concat(known.includers().stream(), open).toList();
  }
}
