package dev.trophic.model.semantics;

import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import java.util.List;
import java.util.Set;

/** What a part needs to stay up, apart from its host. */
public final class Conditions {
  private Conditions() {}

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
