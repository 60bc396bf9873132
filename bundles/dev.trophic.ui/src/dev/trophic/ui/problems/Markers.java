package dev.trophic.ui.problems;

import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;

/** Findings as problem markers. */
public final class Markers {
  public static final String TYPE = "dev.trophic.ui.problem";

  /** The attribute with the code of the rule. */
  public static final String RULE = "rule";

  /** Thousands of markers help nobody, and make the editor slow. */
  private static final int MOST_PER_RULE = 100;

  private Markers() {}

  /** The first findings of each rule. The last of them says how many more there are. */
  public static List<Finding> shown(List<Finding> findings) {
    Map<Rule, Long> totals =
        findings.stream().collect(Collectors.groupingBy(Finding::rule, Collectors.counting()));
    Map<Rule, Integer> counts = new EnumMap<>(Rule.class);
    List<Finding> shown = new ArrayList<>();
    for (Finding each : findings) {
      int count = counts.merge(each.rule(), 1, Integer::sum);
      long more = totals.getOrDefault(each.rule(), 0L) - count;
      if (count == MOST_PER_RULE && more > 0) {
        String message =
            each.message()
                + " (and "
                + Phrases.number(more)
                + " more like this, which 'trophic check' lists)";
        shown.add(
            new Finding(each.file(), each.rule(), message, each.span(), each.start(), each.end()));
      } else if (count <= MOST_PER_RULE) {
        shown.add(each);
      }
    }
    return shown;
  }

  /**
   * Replaces the markers of a file.
   *
   * @param current tells whether the findings still hold, once the workspace is free
   */
  public static void replace(IFile file, List<Finding> findings, BooleanSupplier current) {
    ICoreRunnable change =
        monitor -> {
          if (current.getAsBoolean()) {
            boolean kept = ModelNature.isOn(file.getProject());
            file.deleteMarkers(TYPE, false, IResource.DEPTH_ZERO);
            for (Finding finding : shown(findings)) {
              file.createMarker(TYPE, attributes(finding, kept));
            }
          }
        };
    try {
      file.getWorkspace().run(change, null, IWorkspace.AVOID_UPDATE, null);
    } catch (CoreException failure) {
      // A file that was deleted meanwhile needs no markers.
      if (file.exists()) {
        ILog.get().log(failure.getStatus());
      }
    }
  }

  private static Map<String, Object> attributes(Finding finding, boolean kept) {
    return Map.of(
        RULE,
        finding.rule().code(),
        IMarker.MESSAGE,
        finding.message(),
        IMarker.SEVERITY,
        switch (finding.severity()) {
          case ERROR -> IMarker.SEVERITY_ERROR;
          case WARNING -> IMarker.SEVERITY_WARNING;
          case INFO -> IMarker.SEVERITY_INFO;
        },
        IMarker.CHAR_START,
        finding.span().offset(),
        IMarker.CHAR_END,
        finding.span().end(),
        IMarker.LINE_NUMBER,
        finding.start().line(),
        IMarker.TRANSIENT,
        !kept);
  }

  static Optional<Rule> rule(IMarker marker) {
    return Arrays.stream(Rule.values())
        .filter(rule -> rule.code().equals(marker.getAttribute(RULE, "")))
        .findFirst();
  }

  /** The finding that a marker stands for, unless it lies outside the text. */
  static Optional<Finding> finding(IMarker marker, SourceText source) {
    Span span =
        Span.between(
            marker.getAttribute(IMarker.CHAR_START, 0), marker.getAttribute(IMarker.CHAR_END, 0));
    return rule(marker)
        .filter(rule -> span.end() <= source.text().length())
        .map(rule -> source.finding(rule, span, marker.getAttribute(IMarker.MESSAGE, "")));
  }
}
