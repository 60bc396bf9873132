package dev.trophic.design.workbench;

import dev.trophic.language.ide.text.NameUses;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.language.includes.ModelFiles;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.ui.live.WorkspaceFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;

/**
 * The files of a model, as the workspace has them.
 *
 * @param top unless it lies outside the workspace
 */
record WorkspaceModel(Optional<IFile> top, SourceSet sources) {
  /** Why none of them must be written now, if there is a reason. */
  Optional<String> obstacle() {
    return sources.files().stream()
        .flatMap(source -> state(source).stream())
        .findFirst()
        .or(() -> obstacle(sources.own()));
  }

  private Optional<String> state(SourceText source) {
    IFile file = fileOf(source).orElse(null);
    if (file == null) {
      return Optional.empty();
    }
    ITextFileBuffer text =
        FileBuffers.getTextFileBufferManager()
            .getTextFileBuffer(file.getFullPath(), LocationKind.IFILE);
    if (text != null && text.isDirty()) {
      return Optional.of(call(source, "the text") + " has unsaved changes; save it first");
    }
    return file.isSynchronized(IResource.DEPTH_ZERO)
        ? Optional.empty()
        : Optional.of(
            call(source, "the file") + " has changed outside the workbench; refresh it first");
  }

  /** Why one of them cannot be written at all, if there is a reason. */
  Optional<String> obstacle(SourceText source) {
    Optional<IFile> file = fileOf(source);
    if (file.isEmpty() && !isTop(source)) {
      return Optional.of(call(source, "the file") + " is outside the workspace");
    }
    return file.filter(IFile::isReadOnly).map(any -> call(source, "the file") + " is read-only");
  }

  void write(SourceText source) throws IOException {
    Optional<String> obstacle = obstacle(source);
    if (obstacle.isPresent()) {
      throw new IOException(obstacle.get());
    }
    AtomicSaver.replace(
        fileOf(source).orElseThrow(), source.text().getBytes(StandardCharsets.UTF_8));
  }

  /** The files of other models that name a part of this one. */
  List<String> otherUsers(String part) {
    if (top.isEmpty()) {
      return List.of();
    }
    Set<Path> own =
        sources.files().stream()
            .flatMap(file -> file.location().stream())
            .map(ModelFiles::identity)
            .collect(Collectors.toSet());
    ParsedText parsed =
        ParsedText.of(
            WorkspaceFiles.WORKSPACE,
            WorkspaceFiles.source(top.get(), sources.own().withoutMark()));
    return parsed.part(part).stream()
        .flatMap(symbol -> new NameUses(parsed, symbol.nameSpan().offset()).places().stream())
        .map(NameUses.Place::file)
        .filter(file -> file.location().map(ModelFiles::identity).filter(own::contains).isEmpty())
        .map(file -> SourceText.shortName(file.file()))
        .distinct()
        .toList();
  }

  private Optional<IFile> fileOf(SourceText source) {
    return isTop(source) ? top : source.location().flatMap(WorkspaceFiles::fileAt);
  }

  private boolean isTop(SourceText source) {
    return source.file().equals(sources.own().file());
  }

  private String call(SourceText source, String theOnlyOne) {
    return sources.isOneFile() ? theOnlyOne : "the file " + SourceText.shortName(source.file());
  }
}
