package dev.trophic.manifests.update;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.formatting.DeploymentPrinter;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.SelectorTerm;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.semantics.Parts;
import dev.trophic.workspace.output.UniqueNames;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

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
            .map(each -> DrillNames.inModel(each, model))
            .filter(each -> !each.getControls().isEmpty());
    if (usable.isEmpty()) {
      changes.add("Added no drill, as the files have nothing that one could fail or probe.");
      return sources;
    }
    Drill drill = usable.get();
    List<Drill> others = model.deployment().getDrills();
    for (Drill other : others) {
      if (other.getName().startsWith(drill.getName())
          && !Collections.disjoint(controlled(other), controlled(drill))) {
        changes.add(
            "Added no drill, as the model has " + quote(other.getName()) + " for these files.");
        return sources;
      }
    }
    drill.setName(
        new UniqueNames(others.stream().map(Drill::getName).toList()).claim(drill.getName()));
    String name = quote(drill.getName());
    Deployment alone = DeploymentFactory.eINSTANCE.createDeployment();
    alone.getDrills().add(drill);
    String gap = sources.top().text().endsWith("\n") ? "\n" : "\n\n";
    changes.add("Added the drill " + name + ".");
    return new ModelEditor(model)
        .replace(
            new Span(sources.spanOf(sources.top()).end(), 0), gap + DeploymentPrinter.print(alone))
        .sources();
  }

  private static Set<String> controlled(Drill drill) {
    return Parts.within(drill, SelectorTerm.class).stream()
        .map(SelectorTerm::getWord)
        .collect(Collectors.toSet());
  }
}
