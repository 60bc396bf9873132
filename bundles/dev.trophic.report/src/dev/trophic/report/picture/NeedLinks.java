package dev.trophic.report.picture;

import dev.trophic.model.Component;
import dev.trophic.model.Disjunction;
import dev.trophic.model.Formula;
import dev.trophic.model.Negation;
import dev.trophic.model.Part;
import dev.trophic.model.Reference;
import dev.trophic.model.ReplicaThreshold;
import dev.trophic.model.Threshold;
import dev.trophic.model.semantics.Conditions;
import dev.trophic.model.semantics.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads a part's needs as links, with the gates by which its formula joins them. */
final class NeedLinks {
  private final Part owner;
  private final List<TopologyOutline.Link> links = new ArrayList<>();
  private int gates;

  private NeedLinks(Part owner) {
    this.owner = owner;
  }

  static List<TopologyOutline.Link> of(Part part) {
    NeedLinks needs = new NeedLinks(part);
    if (part instanceof Component component && !component.getUses().isEmpty()) {
      // A use that the formula mentions counts only as the formula says.
      Set<Part> mentioned = Parts.mentionedIn(part.getRequires());
      component.getUses().stream()
          .filter(use -> !mentioned.contains(use.getTarget().getPart()))
          .forEach(
              use ->
                  needs.add(
                      use.getTarget(),
                      use.isOptional() ? TopologyOutline.Need.OPTIONAL : TopologyOutline.Need.USES,
                      List.of()));
    }
    Formula formula = Conditions.formula(part);
    if (formula != null) {
      needs.follow(formula, List.of());
    }
    return needs.links;
  }

  private void follow(Formula formula, List<Gate> passed) {
    if (formula instanceof Reference reference) {
      add(reference, TopologyOutline.Need.REQUIRES, passed);
      return;
    }
    List<Gate> further = new ArrayList<>(passed);
    if (formula instanceof Threshold threshold) {
      further.add(gate(Gate.Operator.AT_LEAST, threshold.getCount()));
    } else if (formula instanceof ReplicaThreshold threshold) {
      further.add(gate(Gate.Operator.AT_LEAST, threshold.getCount()));
    } else if (formula instanceof Negation) {
      further.add(gate(Gate.Operator.NOT, 0));
    } else if (formula instanceof Disjunction) {
      further.add(gate(Gate.Operator.OR, 0));
    } else if (!passed.isEmpty() && passed.get(passed.size() - 1).operator() != Gate.Operator.AND) {
      // All arrows that leave a box are needed, so the outermost 'and' takes no gate.
      further.add(gate(Gate.Operator.AND, 0));
    }
    formula.eContents().forEach(operand -> follow((Formula) operand, further));
  }

  private Gate gate(Gate.Operator operator, int count) {
    return new Gate(owner.getName(), gates++, operator, count);
  }

  private void add(Reference target, TopologyOutline.Need need, List<Gate> passed) {
    if (target.getPart() != owner) {
      links.add(
          new TopologyOutline.Link(owner.getName(), target.getPart().getName(), need, passed));
    }
  }
}
