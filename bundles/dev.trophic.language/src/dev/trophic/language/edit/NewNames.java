package dev.trophic.language.edit;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.Deployment;
import dev.trophic.model.NamedElement;
import dev.trophic.model.Part;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.workflows.Variable;
import dev.trophic.model.workflows.Workflow;
import dev.trophic.model.workflows.semantics.Workflows;
import java.util.List;
import org.eclipse.emf.ecore.EObject;

/** Tells whether a declaration can take another name without a change of meaning. */
final class NewNames {
  private NewNames() {}

  /** Throws an {@link IllegalArgumentException} with a message for the user, if it cannot. */
  static void require(Deployment deployment, NamedElement declared, String name) {
    if (!Names.isVisible(name)) {
      throw new IllegalArgumentException("a name must be visible text on one line");
    } else if (isTaken(deployment, declared, name)) {
      throw new IllegalArgumentException(quote(name) + " is already declared");
    } else if (MentionFinder.groups(deployment).contains(name)
        && MentionFinder.terms(deployment).containsValue(declared)) {
      throw new IllegalArgumentException(
          "it is selected by name, and " + quote(name) + " would be taken for a kind or tag");
    } else if (!Names.write(name).equals(name)
        && MentionFinder.ports(deployment).containsValue(declared)) {
      throw new IllegalArgumentException(
          "a drill names its port; choose a name that needs no quotes");
    }
  }

  private static boolean isTaken(Deployment deployment, NamedElement declared, String name) {
    List<? extends EObject> rivals =
        declared instanceof Part ? Parts.of(deployment) : siblings(declared);
    return rivals.stream()
        .anyMatch(
            each ->
                each != declared
                    && each instanceof NamedElement named
                    && name.equals(named.getName()));
  }

  private static List<? extends EObject> siblings(EObject object) {
    if (object instanceof Variable) {
      return Parts.within(Workflows.around(object, Workflow.class).orElseThrow(), Variable.class);
    }
    return object.eContainer() == null
        ? List.of()
        : object.eContainer().eContents().stream()
            .filter(each -> each.eContainingFeature() == object.eContainingFeature())
            .toList();
  }
}
