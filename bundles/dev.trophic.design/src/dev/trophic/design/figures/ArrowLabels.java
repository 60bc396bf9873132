package dev.trophic.design.figures;

import dev.trophic.model.CompoundFormula;
import dev.trophic.model.Disjunction;
import dev.trophic.model.Formula;
import dev.trophic.model.Negation;
import dev.trophic.model.Part;
import dev.trophic.model.Reference;
import dev.trophic.model.ReplicaThreshold;
import dev.trophic.model.Threshold;
import dev.trophic.model.semantics.Conditions;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Parts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.eclipse.emf.ecore.EObject;

/** What tells the arrows of a formula apart. One that is simply needed has no label. */
public final class ArrowLabels {
  private ArrowLabels() {}

  /** Such as "or", "2 of 3", or "or (2)" for all that the second alternative needs. */
  public static String of(Part from, Instance to) {
    List<String> labels =
        Parts.within(Conditions.formula(from), Reference.class).stream()
            .filter(each -> each.getPart() == to.part())
            .filter(each -> to.replica() == 0 || Instance.of(each).expand().contains(to))
            .map(ArrowLabels::of)
            .distinct()
            .toList();
    return labels.contains("") ? "" : String.join("; ", labels);
  }

  private static String of(Reference reference) {
    Deque<String> words = new ArrayDeque<>();
    for (EObject inner = reference; inner.eContainer() instanceof Formula outer; inner = outer) {
      if (outer instanceof Disjunction any) {
        words.addFirst("or" + position(any, inner));
      } else if (outer instanceof Threshold some) {
        words.addFirst(
            some.getCount() + " of " + some.getOperands().size() + position(some, inner));
      } else if (outer instanceof ReplicaThreshold some) {
        words.addFirst(some.getCount() + " of " + Instance.of(reference).size());
      } else if (outer instanceof Negation) {
        words.addFirst("not");
      }
    }
    return String.join(", ", words);
  }

  private static String position(CompoundFormula choice, EObject operand) {
    return choice.getOperands().stream().anyMatch(CompoundFormula.class::isInstance)
        ? " (" + (choice.getOperands().indexOf(operand) + 1) + ")"
        : "";
  }
}
