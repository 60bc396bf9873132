package dev.trophic.design.text;

import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.semantics.Parts;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A declaration that has another name in a later model.
 *
 * @param before as it was
 * @param after as it is
 */
record Renaming(Part before, Part after) {
  /** Text does not record a renaming, so one name gone and one come, of one kind, count as such. */
  static Optional<Renaming> between(Deployment earlier, Deployment later) {
    List<Part> gone = onlyIn(earlier, later);
    List<Part> come = onlyIn(later, earlier);
    return gone.size() == 1 && come.size() == 1 && gone.get(0).eClass() == come.get(0).eClass()
        ? Optional.of(new Renaming(gone.get(0), come.get(0)))
        : Optional.empty();
  }

  private static List<Part> onlyIn(Deployment one, Deployment other) {
    Map<String, Part> others = Parts.byName(other);
    return Parts.of(one).stream().filter(part -> !others.containsKey(part.getName())).toList();
  }
}
