package dev.trophic.interchange.logic;

import static java.util.Objects.requireNonNull;

import dev.trophic.interchange.ExportException;
import dev.trophic.model.Component;
import dev.trophic.model.CompoundFormula;
import dev.trophic.model.Conjunction;
import dev.trophic.model.Deployment;
import dev.trophic.model.Formula;
import dev.trophic.model.Negation;
import dev.trophic.model.Part;
import dev.trophic.model.Reference;
import dev.trophic.model.ReplicaThreshold;
import dev.trophic.model.Threshold;
import dev.trophic.model.semantics.Conditions;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.Replicas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The condition of each component and replica of a valid deployment. */
public final class Logic {
  private final Map<Instance, List<Condition>> needs = new LinkedHashMap<>();
  private final Map<Part, Condition> derived = new HashMap<>();
  private int journeyDepth;

  public Logic(Deployment deployment) {
    for (Component component : deployment.getComponents()) {
      List<Condition> shared = sharedNeeds(component);
      List<Instance> hosts =
          Placement.isRescheduled(component) ? List.of() : Placement.deal(component);
      List<Instance> members = Instance.of(component).expand();
      for (int i = 0; i < members.size(); i++) {
        List<Condition> own = new ArrayList<>(shared);
        if (!hosts.isEmpty()) {
          own.add(0, up(hosts.get(i)));
        }
        needs.put(members.get(i), own);
      }
    }
  }

  /** The components, each replica by itself, in the order of declaration. */
  public Set<Instance> components() {
    return needs.keySet();
  }

  /** What must all hold for a component to stay up. */
  public List<Condition> needs(Instance component) {
    return needs.getOrDefault(component, List.of());
  }

  /** Holds while a part is up, be it a component, a journey or a group of replicas. */
  public Condition up(Instance instance) {
    Part part = instance.part();
    if (!instance.isGroup() && part instanceof Component) {
      return new Condition.Up(instance);
    }
    Condition known = derived.get(part);
    if (known == null) {
      known = part instanceof Component group ? share(group, Replicas.quorum(group)) : unfold(part);
      derived.put(part, known);
    }
    return known;
  }

  private Condition unfold(Part journey) {
    if (++journeyDepth > Notation.MAX_DEPTH) {
      throw new ExportException(
          "journeys require journeys more than " + Notation.MAX_DEPTH + " deep; flatten them");
    }
    Condition condition = translate(requireNonNull(Conditions.formula(journey)));
    journeyDepth--;
    return condition;
  }

  private List<Condition> sharedNeeds(Component component) {
    List<Condition> shared = new ArrayList<>();
    if (Placement.isRescheduled(component)) {
      shared.add(
          Condition.atLeast(
              1,
              Placement.listedHosts(component).stream()
                  .flatMap(host -> host.expand().stream())
                  .map(this::up)
                  .toList()));
    }
    Conditions.hardUses(component).stream()
        .map(use -> Instance.of(use.getTarget()))
        .distinct()
        .forEach(target -> shared.add(up(target)));
    if (component.getRequires() != null) {
      shared.add(translate(component.getRequires()));
    }
    return shared;
  }

  private Condition translate(Formula formula) {
    if (formula instanceof CompoundFormula compound) {
      List<Condition> operands = compound.getOperands().stream().map(this::translate).toList();
      int unlessCounted = compound instanceof Conjunction ? operands.size() : 1;
      return Condition.atLeast(
          compound instanceof Threshold threshold ? threshold.getCount() : unlessCounted, operands);
    } else if (formula instanceof ReplicaThreshold threshold) {
      return share(threshold.getGroup().getPart(), threshold.getCount());
    }
    return formula instanceof Negation negation
        ? new Condition.Not(translate(negation.getOperand()))
        : up(Instance.of((Reference) formula));
  }

  private Condition share(Part group, int count) {
    return Condition.atLeast(count, Instance.of(group).expand().stream().map(this::up).toList());
  }
}
