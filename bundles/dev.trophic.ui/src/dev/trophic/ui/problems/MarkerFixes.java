package dev.trophic.ui.problems;

import com.google.common.html.HtmlEscapers;
import dev.trophic.language.edit.Lines;
import dev.trophic.language.edit.TextEdit;
import dev.trophic.language.ide.assist.Fix;
import dev.trophic.language.ide.assist.Fixes;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.setup.Trophic;
import dev.trophic.ui.Icons;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.LiveBuffer;
import dev.trophic.ui.live.OpenModel;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolution2;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.statushandlers.StatusManager;

/** The quick fixes for a marker, whether its file is open or closed. */
public final class MarkerFixes implements IMarkerResolutionGenerator2 {
  private static final int PREVIEW_LINES = 12;

  @Override
  @NonNullByDefault({})
  public boolean hasResolutions(IMarker marker) {
    return Markers.rule(marker)
        .filter(rule -> Fixes.mayHave(rule, marker.getAttribute(IMarker.MESSAGE, "")))
        .isPresent();
  }

  @Override
  @NonNullByDefault({})
  public IMarkerResolution[] getResolutions(IMarker marker) {
    Supplier<IMarkerResolution[]> search =
        () -> find(marker, (IFile) marker.getResource()).toArray(IMarkerResolution[]::new);
    return Display.getCurrent() == null ? search.get() : BackgroundWorker.await(search);
  }

  private static Stream<Resolution> find(IMarker marker, IFile file) {
    try {
      Optional<LiveBuffer> open = LiveBuffer.of(file);
      ParsedText parsed = open.isPresent() ? open.get().read() : SavedModels.read(file);
      SourceText source = parsed.document().source();
      List<Finding> all =
          open.isPresent()
              ? open.get().state().findingsOf(parsed)
              : Stream.of(file.findMarkers(Markers.TYPE, false, IResource.DEPTH_ZERO))
                  .flatMap(each -> Markers.finding(each, source).stream())
                  .toList();
      return nearest(
              marker, all.stream().filter(each -> parsed.sources().isOwn(each.span())).toList())
          .stream()
          .flatMap(
              finding ->
                  Fixes.of(
                      parsed,
                      finding,
                      all,
                      Trophic.WORKSPACE.observations(parsed.sources().top()::location))
                      .stream())
          .map(fix -> new Resolution(fix, parsed.sources()));
    } catch (CoreException unreadable) {
      return Stream.empty();
    }
  }

  /** The lines that a fix leaves changed, as HTML. */
  public static String preview(Fix fix, SourceSet sources) {
    String base = sources.text();
    Lines lines = new Lines(base);
    List<TextEdit> edits = fix.edits();
    if (edits.isEmpty()) {
      return "";
    }
    String result = TextEdit.apply(base, edits);
    int end = lines.end(edits.get(edits.size() - 1).span().end()) + result.length() - base.length();
    return result
        .substring(lines.start(edits.get(0).span().offset()), end)
        .lines()
        .limit(PREVIEW_LINES)
        .map(HtmlEscapers.htmlEscaper()::escape)
        .collect(Collectors.joining("<br>"));
  }

  /** The text may have moved since the marker was made. */
  private static Optional<Finding> nearest(IMarker marker, List<Finding> findings) {
    int offset = marker.getAttribute(IMarker.CHAR_START, 0);
    return findings.stream()
        .filter(finding -> marker.getAttribute(IMarker.MESSAGE, "").startsWith(finding.message()))
        .min(Comparator.comparingInt(finding -> Math.abs(finding.span().offset() - offset)));
  }

  /** Edits in an editor, where the user sees the change and can undo it. */
  private record Resolution(Fix fix, SourceSet base) implements IMarkerResolution2 {
    @Override
    public String getLabel() {
      return fix.title();
    }

    @Override
    public String getDescription() {
      return preview(fix, base);
    }

    @Override
    public Image getImage() {
      return Icons.image("fix");
    }

    @Override
    @NonNullByDefault({})
    public void run(IMarker marker) {
      // A link in the marker's hover runs this in a job.
      PlatformUI.getWorkbench().getDisplay().syncExec(() -> apply(marker));
    }

    private void apply(IMarker marker) {
      IWorkbenchPage page = PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
      try {
        OpenModel.open(page, (IFile) marker.getResource())
            .ifPresent(model -> model.apply(base, fix.edits()));
      } catch (PartInitException failure) {
        StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW);
      }
    }
  }
}
