package dev.trophic.manifests.update;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.drills.Control;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Parts;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Gives an existing model the drill that a new import would have. */
public final class DrillAddition {
  private DrillAddition() {}

  /**
   * The files, with the drill at the end of the top one, in whose folder its commands run.
   *
   * @param changes takes what was done, or why nothing was
   */
  public static SourceSet to(Document model, Optional<Drill> fresh, List<String> changes) {
    SourceSet sources = model.sources();
    Optional<Drill> usable =
        fresh
            .map(each -> restrict(each, model.deployment()))
            .filter(each -> !each.getControls().isEmpty());
    if (usable.isEmpty()) {
      changes.add("Added no drill, as the files have nothing that one could fail or probe.");
      return sources;
    }
    Drill drill = usable.get();
    String name = quote(drill.getName());
    if (model.deployment().getDrills().stream()
        .map(Drill::getName)
        .anyMatch(drill.getName()::equals)) {
      changes.add("Added no drill, as the model has one named " + name + ".");
      return sources;
    }
    Deployment alone = DeploymentFactory.eINSTANCE.createDeployment();
    alone.getDrills().add(drill);
    String gap = sources.top().text().endsWith("\n") ? "\n" : "\n\n";
    changes.add("Added the drill " + name + ".");
    return new ModelEditor(model)
        .replace(
            new Span(sources.spanOf(sources.top()).end(), 0), gap + DeploymentPrinter.print(alone))
        .sources();
  }

  /** Takes out of a new drill what the user has deleted from the model, or renamed. */
  private static Drill restrict(Drill fresh, Deployment model) {
    Set<String> names = Parts.byName(model).keySet();
    for (Control control : fresh.getControls()) {
      control
          .getTargets()
          .getIncluded()
          .removeIf(term -> !Kind.isKeyword(term.getWord()) && !names.contains(term.getWord()));
    }
    fresh.getControls().removeIf(control -> control.getTargets().getIncluded().isEmpty());
    return fresh;
  }
}
