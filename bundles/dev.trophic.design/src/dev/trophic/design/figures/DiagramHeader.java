package dev.trophic.design.figures;

import dev.trophic.design.text.SharedAnalysis;
import dev.trophic.design.text.TextResource;
import dev.trophic.language.ide.live.AnalysisStage;
import dev.trophic.language.ide.live.Captions;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines that head a diagram: the scenario's figures, and how far they can be trusted. */
public final class DiagramHeader {
  private static final int NAMES_SHOWN = 6;

  private DiagramHeader() {}

  public static String of(TextResource resource) {
    return resource
        .context()
        .analysis()
        .results()
        .map(results -> of(resource, results))
        .orElse("Analysing…");
  }

  /** How to see what a diagram leaves out, if it does. */
  public static String hint(LevelOfDetail detail) {
    if (detail.isLarge()) {
      return "  ·  Unfold a box to see what it holds or needs.";
    }
    return detail.isCrowded() ? "  ·  Select a box to see its arrows." : "";
  }

  private static String of(TextResource resource, SharedAnalysis.Results results) {
    LiveState state = results.state();
    String figures =
        Captions.of(state, results.scenario())
            .map(captions -> scenario(captions, state))
            .orElse("No figures");
    return Stream.of(Optional.of(figures), whatIf(resource, results), caveat(resource, state))
        .flatMap(Optional::stream)
        .collect(Collectors.joining("\n"));
  }

  /** A model without journeys tells of its components. */
  private static Optional<String> whatIf(TextResource resource, SharedAnalysis.Results results) {
    if (results.outage().isEmpty()) {
      return Optional.empty();
    }
    Deployment model = resource.deployment().orElseThrow();
    BoxFigures figures = BoxFigures.around(model).orElseThrow();
    boolean journeys = !model.getJourneys().isEmpty();
    List<Part> parts = List.copyOf(journeys ? model.getJourneys() : model.getComponents());
    List<String> fallen =
        parts.stream()
            .filter(part -> figures.state(part).equals("down"))
            .map(Part::getName)
            .toList();
    String loss =
        fallen.isEmpty()
            ? (journeys ? "no journey" : "nothing else") + " is down"
            : Phrases.list(fallen, NAMES_SHOWN) + (fallen.size() == 1 ? " is down" : " are down");
    return Optional.of("Without " + Phrases.list(results.failed(), NAMES_SHOWN) + ": " + loss);
  }

  private static String scenario(Captions captions, LiveState state) {
    Optional<String> line = state.parsed().flatMap(parsed -> line(captions, parsed));
    return "Scenario " + captions.scenario() + line.map(": "::concat).orElse("");
  }

  private static Optional<String> line(Captions captions, ParsedText parsed) {
    return parsed
        .scenario(captions.scenario())
        .flatMap(captions::of)
        .or(() -> captions.of(parsed).stream().findFirst().map(Captions.Caption::text));
  }

  private static Optional<String> caveat(TextResource resource, LiveState state) {
    Optional<Finding> flaw = resource.flaw();
    if (flaw.isPresent()) {
      return Optional.of(
          "The boxes are those of an earlier text. See "
              + resource.revision().place(flaw.get())
              + ".");
    } else if (state.stage() == AnalysisStage.BROKEN) {
      return state.findings().stream()
          .filter(finding -> finding.rule().blocksAnalysis())
          .findFirst()
          .map(
              finding ->
                  "The text cannot be analysed. See " + resource.revision().place(finding) + ".");
    }
    return resource.context().obstacle().map(reason -> "Not editable: " + reason);
  }
}
