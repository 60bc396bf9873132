package dev.trophic.design.services;

import dev.trophic.design.figures.BoxFigures;
import dev.trophic.design.text.Boxes;
import dev.trophic.design.text.SharedAnalysis;
import dev.trophic.design.text.TextResource;
import dev.trophic.model.Deployment;
import dev.trophic.model.Scenario;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EObject;

/** The tools that change what the views show, and neither the model nor the diagram. */
public class NavigationServices {
  /** Fails a box in the what-if, or restores it. */
  public EObject toggleFailure(EObject box) {
    return ask(box, analysis -> analysis.toggleFailure(BoxFigures.failing(box)));
  }

  public EObject restoreAll(EObject any) {
    return ask(any, SharedAnalysis::restoreAll);
  }

  /** Shows the figures of the scenario after the present one. */
  public EObject nextScenario(Deployment deployment) {
    List<String> names = deployment.getScenarios().stream().map(Scenario::getName).toList();
    return ask(
        deployment,
        analysis ->
            analysis
                .results()
                .filter(any -> !names.isEmpty())
                .map(results -> Math.max(0, names.indexOf(results.scenario())))
                .ifPresent(shown -> analysis.choose(names.get((shown + 1) % names.size()))));
  }

  public EObject goToText(EObject box) {
    return ask(box, analysis -> analysis.goTo(Boxes.part(box).getName()));
  }

  /** The tool is then rolled back, or it would be an empty step of undo, and the end of redo. */
  private static EObject ask(EObject subject, Consumer<SharedAnalysis> request) {
    request.accept(TextResource.of(subject).orElseThrow().context().analysis());
    throw ToolServices.rollBack();
  }
}
