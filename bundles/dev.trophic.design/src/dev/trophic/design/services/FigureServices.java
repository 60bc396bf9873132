package dev.trophic.design.services;

import dev.trophic.design.figures.BoxFigures;
import dev.trophic.design.figures.DiagramHeader;
import dev.trophic.design.figures.LevelOfDetail;
import dev.trophic.design.text.TextResource;
import dev.trophic.model.Deployment;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Severity;
import dev.trophic.model.results.Impact;
import dev.trophic.report.picture.HeatScale;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** The figures and problems that layers, tooltips and the table show. */
public class FigureServices {
  private static final int WHITE = 0xFFFFFF;

  /** A host is a large area, on which labels and arrows must stay legible. */
  private static final double DARKEST = 0.65;

  private static final int CAUSES_SHOWN = 3;

  public String summary(Deployment deployment, EObject diagram) {
    String hint = DiagramHeader.hint(LevelOfDetail.of(diagram));
    return TextResource.of(deployment)
        .map(DiagramHeader::of)
        .orElse("")
        .replaceFirst("(?m)$", hint);
  }

  /** The sensitivity of a box as text, which is empty if it has none. */
  public String sensitivity(EObject box) {
    return BoxFigures.around(box).map(figures -> figures.figure(box)).orElse("");
  }

  /** With its green and blue, the colour of a box on the heat scale. */
  public int red(EObject box) {
    return heat(box) >> 16;
  }

  public int green(EObject box) {
    return heat(box) >> 8 & 0xFF;
  }

  public int blue(EObject box) {
    return heat(box) & 0xFF;
  }

  public String blastRadius(EObject box) {
    return BoxFigures.around(box)
        .flatMap(figures -> figures.blastRadius(box))
        .map(Phrases::number)
        .orElse("");
  }

  public boolean isSinglePoint(EObject box) {
    return BoxFigures.around(box).filter(figures -> figures.isSinglePoint(box)).isPresent();
  }

  /** What the what-if makes of a box: "failed", "down", "degraded" or "up", if there is one. */
  public String state(EObject box) {
    return BoxFigures.around(box).map(figures -> figures.state(box)).orElse("");
  }

  /** The worst problem of a box or of the deployment: "error", "warning" or "none". */
  public String severity(EObject object) {
    List<Finding> problems = findings(object);
    if (problems.isEmpty()) {
      return "none";
    }
    return problems.stream().anyMatch(each -> each.severity() == Severity.ERROR)
        ? "error"
        : "warning";
  }

  /** The problems of a box or of the deployment, one on each line. */
  public String problems(EObject object) {
    return described(object).collect(Collectors.joining("\n"));
  }

  /** The editor's hover, the box's problems and why the what-if affects it. */
  public String tooltip(EObject box) {
    List<String> lines = new ArrayList<>();
    BoxFigures.around(box)
        .flatMap(figures -> figures.description(box))
        .ifPresent(description -> lines.add(description.plain()));
    impact(box)
        .filter(impact -> !impact.getCauses().isEmpty())
        .map(impact -> Phrases.list(impact.getCauses(), CAUSES_SHOWN))
        .ifPresent(causes -> lines.add("What-if: " + state(box) + " because of " + causes));
    described(box).forEach(lines::add);
    return String.join("\n", lines);
  }

  private static Optional<Impact> impact(EObject box) {
    return BoxFigures.around(box).flatMap(figures -> figures.impact(box));
  }

  private static Stream<String> described(EObject object) {
    return TextResource.of(object).stream()
        .flatMap(resource -> findings(object).stream().map(resource.revision()::describe));
  }

  private static List<Finding> findings(EObject object) {
    return BoxFigures.around(object).map(figures -> figures.problems(object)).orElse(List.of());
  }

  private static int heat(EObject box) {
    return BoxFigures.around(box)
        .flatMap(figures -> figures.share(box))
        .map(share -> HeatScale.colour(share * DARKEST))
        .orElse(WHITE);
  }
}
