package dev.trophic.model.semantics;

import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Conjunction;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.Formula;
import dev.trophic.model.Journey;
import dev.trophic.model.Part;
import dev.trophic.model.workflows.semantics.Workflows;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/** What a part needs to stay up, apart from its host. */
public final class Conditions {
  private Conditions() {}

  /** What a part requires, with the services of the workflow that it follows. For reading only. */
  public static @Nullable Formula formula(Part part) {
    if (!(part instanceof Journey journey) || journey.getWorkflow() == null) {
      return part.getRequires();
    }
    Conjunction all = DeploymentFactory.eINSTANCE.createConjunction();
    all.getOperands().addAll(Workflows.needs(journey.getWorkflow()));
    if (part.getRequires() != null) {
      all.getOperands().add(EcoreUtil.copy(part.getRequires()));
    }
    return all.getOperands().size() == 1 ? all.getOperands().get(0) : all;
  }

  /** The uses that take a part down: those that are neither optional nor left to its formula. */
  public static List<Communication> hardUses(Part part) {
    if (!(part instanceof Component component) || component.getUses().isEmpty()) {
      return List.of();
    }
    Set<Part> mentioned = Parts.mentionedIn(part.getRequires());
    return component.getUses().stream()
        .filter(use -> !use.isOptional() && !mentioned.contains(use.getTarget().getPart()))
        .toList();
  }
}
