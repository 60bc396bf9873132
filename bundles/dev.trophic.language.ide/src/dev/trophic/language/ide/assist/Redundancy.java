package dev.trophic.language.ide.assist;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.language.edit.Clause;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.semantics.Hosts;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.Replicas;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The fixes that add replicas to a valid model, or move them apart. */
final class Redundancy {
  /** Nobody would want to read a longer list of hosts. */
  private static final int MOST_REPLICAS = 32;

  private final Document document;
  private final List<Component> components;
  private final Hosts hosts = new Hosts();
  private final Map<Instance, Integer> load = new HashMap<>();

  Redundancy(Document document) {
    this.document = document;
    components = document.deployment().getComponents();
    components.forEach(
        each -> Placement.deal(each).forEach(host -> load.merge(host, 1, Integer::sum)));
  }

  boolean runsIn(Component tenant, Component host) {
    return Instance.of(tenant).expand().stream()
        .flatMap(each -> hosts.below(each).stream())
        .anyMatch(each -> each.part() == host);
  }

  /** Moves as few replicas as it can, if that leaves them less in common. */
  Optional<Fix> spread(Component component) {
    if (Placement.isRescheduled(component) || Replicas.count(component) > MOST_REPLICAS) {
      return Optional.empty();
    }
    List<Instance> now = Placement.deal(component);
    List<Instance> apart = apart(component, now);
    String list = Notation.list(apart, ModelEditor::write);
    return apart.equals(now)
        ? Optional.empty()
        : Optional.of(
            new Fix(
                "Spread " + quote(component.getName()) + " over " + list,
                new ModelEditor(document).set(component, Clause.HOSTING, list).edits()));
  }

  /** Doubles a component. What runs on it is doubled too, or the second host would stand idle. */
  Optional<Fix> replicate(Component component) {
    if (Instance.of(component).size() > 1 || component.getQuorum() != null) {
      return Optional.empty();
    }
    ModelEditor editor = new ModelEditor(document).setReplicaCount(component, 2);
    String title = "Replicate " + quote(component.getName());
    List<Instance> now = Placement.isRescheduled(component) ? List.of() : Placement.deal(component);
    if (!now.isEmpty()) {
      List<Instance> apart = apart(component, List.of(now.get(0), now.get(0)));
      if (!apart.get(0).equals(apart.get(1))) {
        editor.set(component, Clause.HOSTING, Notation.list(apart, ModelEditor::write));
        title += " onto " + ModelEditor.write(apart.get(1));
      }
    }
    List<Component> tenants = singleTenants(component);
    tenants.forEach(tenant -> editor.setReplicaCount(tenant, 2));
    return Optional.of(
        new Fix(title + (tenants.isEmpty() ? "" : ", with what runs on it"), editor.edits()));
  }

  private List<Component> singleTenants(Component host) {
    Map<Part, List<Component>> byHost =
        components.stream()
            .filter(
                each ->
                    each.getReplicaCount() == null
                        && each.getHosting() != null
                        && !Placement.isRescheduled(each))
            .collect(Collectors.groupingBy(each -> Placement.deal(each).get(0).part()));
    List<Component> found = new ArrayList<>(byHost.getOrDefault(host, List.of()));
    for (int next = 0; next < found.size(); next++) {
      found.addAll(byHost.getOrDefault(found.get(next), List.of()));
    }
    return found;
  }

  /**
   * Takes each replica in turn to where it has least in common with the others; if in doubt, it
   * stays.
   */
  private List<Instance> apart(Component component, List<Instance> now) {
    List<Instance> candidates = candidates(component);
    List<Instance> chosen = new ArrayList<>(now);
    for (int index = chosen.size() - 1; index >= 0; index--) {
      Instance current = chosen.remove(index);
      Map<Instance, Integer> taken = new HashMap<>();
      chosen.stream()
          .flatMap(this::domains)
          .forEach(domain -> taken.merge(domain, 1, Integer::sum));
      chosen.add(
          index,
          Collections.min(
              candidates,
              Comparator.<Instance>comparingInt(
                      host -> domains(host).mapToInt(domain -> taken.getOrDefault(domain, 0)).sum())
                  .thenComparing(host -> !host.equals(current))
                  .thenComparingInt(host -> load.getOrDefault(host, 0))));
    }
    return chosen;
  }

  /** Machines and zones are interchangeable, but a platform only with its own replicas. */
  private List<Instance> candidates(Component component) {
    Set<Part> listed =
        Placement.listedHosts(component).stream().map(Instance::part).collect(Collectors.toSet());
    Set<Kind> kinds =
        listed.stream().map(Kind::of).filter(Kind::isInfrastructure).collect(Collectors.toSet());
    return components.stream()
        .filter(
            each ->
                listed.contains(each)
                    || each != component
                        && kinds.contains(Kind.of(each))
                        && !runsIn(each, component))
        .flatMap(each -> Instance.of(each).expand().stream())
        .toList();
  }

  private Stream<Instance> domains(Instance host) {
    return Stream.concat(Stream.of(host), hosts.below(host).stream());
  }
}
