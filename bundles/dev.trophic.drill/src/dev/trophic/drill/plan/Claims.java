package dev.trophic.drill.plan;

import dev.trophic.drill.Roster;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Conjunction;
import dev.trophic.model.Deployment;
import dev.trophic.model.Disjunction;
import dev.trophic.model.Part;
import dev.trophic.model.Reference;
import dev.trophic.model.ReplicaThreshold;
import dev.trophic.model.Threshold;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.Replicas;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;

/** Finds each redundancy and optional link that a model claims, and the failures that test it. */
public final class Claims {
  private final Roster roster;
  private final Function<Instance, List<Instance>> victims;
  private final Map<List<String>, Set<Claim>> experiments = new LinkedHashMap<>();
  private final Set<String> untested = new LinkedHashSet<>();
  private final Map<List<String>, Set<String>> outages = new HashMap<>();

  /**
   * Goes through a deployment.
   *
   * @param victims the steps that take something down, or none if it cannot be failed
   */
  public Claims(Deployment deployment, Roster roster, Function<Instance, List<Instance>> victims) {
    this.roster = roster;
    this.victims = victims;
    deployment.getComponents().forEach(this::replicas);
    Parts.of(deployment).forEach(this::alternatives);
    deployment.getComponents().forEach(this::optionalUses);
    deployment.getComponents().forEach(this::hosts);
  }

  /** Claims with the same victims share an experiment. */
  public List<Experiment> experiments() {
    return experiments.entrySet().stream()
        .map(each -> new Experiment(each.getKey(), List.copyOf(each.getValue())))
        .toList();
  }

  /** The statements whose victims cannot be failed. */
  public List<String> untested() {
    return List.copyOf(untested);
  }

  private void replicas(Component component) {
    // Hosts matter through their guests, whose claims name them.
    if (!Kind.of(component).isInfrastructure()) {
      spares(component, Instance.of(component), Replicas.quorum(component));
    }
  }

  /** Each experiment takes all that can be spared, and each replica has its turn. */
  private void spares(Part survivor, Instance group, int needed) {
    List<Instance> replicas = group.expand();
    int spare = replicas.size() - needed;
    for (int first = 0; spare > 0 && first < replicas.size(); first += spare) {
      int from = Math.min(first, replicas.size() - spare);
      claim(survivor, "survives the loss of", replicas.subList(from, from + spare));
    }
  }

  private void alternatives(Part part) {
    for (Reference reference : Parts.within(part.getRequires(), Reference.class)) {
      if (reference.eContainer() instanceof ReplicaThreshold threshold) {
        spares(part, Instance.of(reference), threshold.getCount());
      } else if (isAlternative(reference)) {
        claim(part, "survives the loss of", List.of(Instance.of(reference)));
      }
    }
  }

  private static boolean isAlternative(EObject formula) {
    EObject parent = formula.eContainer();
    return parent instanceof Disjunction
        || parent instanceof Threshold
        || parent instanceof Conjunction && isAlternative(parent);
  }

  private void optionalUses(Component component) {
    component.getUses().stream()
        .filter(Communication::isOptional)
        .forEach(use -> claim(component, "can do without", List.of(Instance.of(use.getTarget()))));
  }

  /** A spread or rescheduled component claims to outlive each machine and zone below it. */
  private void hosts(Component component) {
    boolean redundant = Instance.of(component).isGroup() || Placement.isRescheduled(component);
    if (!redundant || Kind.of(component).isInfrastructure()) {
      return;
    }
    Set<Instance> below = new LinkedHashSet<>();
    Deque<Instance> waiting = new ArrayDeque<>(List.of(Instance.of(component)));
    while (!waiting.isEmpty()) {
      hostsOf(waiting.remove()).stream().filter(below::add).forEach(waiting::add);
    }
    below.forEach(host -> claim(component, "survives the loss of", List.of(host)));
  }

  private static List<Instance> hostsOf(Instance guest) {
    Component component = (Component) guest.part();
    if (Placement.isRescheduled(component)) {
      return Placement.listedHosts(component).stream()
          .flatMap(host -> host.expand().stream())
          .toList();
    }
    List<Instance> dealt = Placement.deal(component);
    return guest.replica() == 0 || dealt.isEmpty()
        ? dealt
        : List.of(dealt.get(guest.replica() - 1));
  }

  private void claim(Part survivor, String verb, List<Instance> lost) {
    List<String> names = lost.stream().map(Instance::name).toList();
    boolean onlyComponents = lost.stream().allMatch(each -> each.part() instanceof Component);
    if (!onlyComponents
        || outages.computeIfAbsent(names, roster::down).contains(survivor.getName())) {
      return;
    }
    String statement = survivor.getName() + " " + verb + " " + Phrases.list(names, 4);
    List<List<Instance>> steps = lost.stream().map(victims).toList();
    if (steps.stream().anyMatch(List::isEmpty)) {
      untested.add(statement);
    } else {
      experiments
          .computeIfAbsent(
              steps.stream().flatMap(List::stream).map(Instance::name).toList(),
              key -> new LinkedHashSet<>())
          .add(new Claim(survivor.getName(), statement));
    }
  }
}
