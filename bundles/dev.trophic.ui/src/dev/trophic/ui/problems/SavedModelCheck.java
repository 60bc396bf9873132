package dev.trophic.ui.problems;

import dev.trophic.analysis.Analysis;
import dev.trophic.language.ide.text.FileFindings;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.language.includes.IncludeGraph;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.setup.Trophic;
import dev.trophic.ui.live.LiveBuffer;
import dev.trophic.ui.live.WorkspaceFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/**
 * One round of marking files that no editor has open. It analyses each model once for all its
 * files.
 */
final class SavedModelCheck {
  /** The files that each marked file was checked with, if it is or wants to be one of several. */
  private static final Map<IFile, SourceSet> CHECKED_WITH = new ConcurrentHashMap<>();

  private final IncludeGraph graph = new IncludeGraph(WorkspaceFiles.WORKSPACE.files());
  private final Map<String, List<Finding>> findingsByTop = new HashMap<>();

  /** The files whose markers may be wrong since other files have changed. */
  List<IFile> outdated() {
    CHECKED_WITH.keySet().removeIf(file -> !file.exists());
    if (graph.isEmpty() && CHECKED_WITH.isEmpty()) {
      return List.of();
    }
    return WorkspaceFiles.all().stream()
        .filter(file -> ModelNature.isOn(file.getProject()) && isOutdated(file))
        .toList();
  }

  private boolean isOutdated(IFile file) {
    try {
      SourceSet now = sources(file);
      SourceSet before = CHECKED_WITH.get(file);
      return before == null ? involvesOthers(now) : !before.isLike(now);
    } catch (CoreException unreadable) {
      return false;
    }
  }

  private static boolean involvesOthers(SourceSet sources) {
    return !sources.isOneFile() || !sources.failedIncludes().isEmpty();
  }

  private SourceSet sources(IFile file) throws CoreException {
    return graph.modelOf(WorkspaceFiles.source(file, file.readString()));
  }

  /** Marks what is wrong with a file, unless an editor does that. */
  void check(IFile file, IProgressMonitor monitor) {
    long stamp = file.getModificationStamp();
    BooleanSupplier current =
        () -> LiveBuffer.of(file).isEmpty() && file.getModificationStamp() == stamp;
    if (current.getAsBoolean()) {
      Markers.replace(file, marks(file, monitor), current);
    }
  }

  private List<Finding> marks(IFile file, IProgressMonitor monitor) {
    try {
      SourceSet sources = sources(file);
      List<Finding> findings =
          findingsByTop.computeIfAbsent(sources.top().file(), top -> findings(sources, monitor));
      CHECKED_WITH.compute(file, (key, old) -> involvesOthers(sources) ? sources : null);
      return FileFindings.of(sources, findings);
    } catch (CoreException unreadable) {
      return List.of(
          new SourceText(file.getName(), "")
              .finding(Rule.UNREADABLE_FILE, Span.START, unreadable.getStatus().getMessage()));
    } catch (CancellationException cancelled) {
      throw new OperationCanceledException();
    }
  }

  private static List<Finding> findings(SourceSet sources, IProgressMonitor monitor) {
    Document document = ParsedText.of(WorkspaceFiles.WORKSPACE, sources).document();
    if (!document.isAnalysable()) {
      return document.findings();
    }
    Analysis analysis = Trophic.WORKSPACE.analyse(document.deployment(), monitor::isCanceled);
    return document
        .with(analysis.check(analysis.scenarios()))
        .with(Trophic.WORKSPACE.observations(sources.top()::location).problems(analysis))
        .findings();
  }
}
