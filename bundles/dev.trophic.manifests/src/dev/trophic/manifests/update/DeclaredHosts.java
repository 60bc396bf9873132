package dev.trophic.manifests.update;

import static java.util.Objects.requireNonNull;

import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.manifests.system.Dependency;
import dev.trophic.manifests.system.DependencyTarget;
import dev.trophic.manifests.system.ManifestSystem;
import dev.trophic.manifests.system.ServiceHost;
import dev.trophic.manifests.system.Workload;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.workspace.input.ImportSummary;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Leads the addresses that leave the manifests to the parts of a model that have their names, such
 * as another team's database.
 */
final class DeclaredHosts {
  /** The name of the part that an address leads to, and whether only to one of its Pods. */
  private record Reached(String name, boolean onePod) {}

  private final Map<String, Part> declared;
  private final ManifestMatcher matcher;
  private final Map<Workload, Reached> reached = new LinkedHashMap<>();
  private final Map<Workload, Workload> standIns = new HashMap<>();

  private DeclaredHosts(Map<String, Part> declared, ManifestMatcher matcher) {
    this.declared = declared;
    this.matcher = matcher;
  }

  /** Changes the workloads, and returns the system with one stand-in for each reached part. */
  static ManifestSystem resolve(
      ManifestSystem system, Ownership ownership, ManifestMatcher matcher, ImportSummary summary) {
    DeclaredHosts hosts = new DeclaredHosts(ownership.foreign(), matcher);
    Namesakes namesakes = new Namesakes(system, ownership, matcher, summary);
    hosts.rename(system.workloads(), namesakes, summary);
    // Before the addresses of one part become one, as each may name another namespace.
    system.workloads().forEach(new NamespaceDoubts(matcher, ownership)::onCaller);
    system.workloads().forEach(user -> user.needs().replaceAll(need -> hosts.retarget(user, need)));
    return system.with(
        system.workloads().stream()
            .filter(each -> hosts.standIns.getOrDefault(each, each) == each)
            .toList());
  }

  private void rename(List<Workload> workloads, Namesakes namesakes, ImportSummary summary) {
    Map<String, Workload> byName = new HashMap<>();
    for (Workload each : workloads) {
      Optional<Reached> target = each.host().flatMap(host -> find(host, each.namespace()));
      if (target.isPresent()) {
        reached.put(each, target.get());
      } else {
        namesakes.distinguish(each);
        byName.put(each.name(), each);
      }
    }
    reached.forEach(
        (address, target) -> {
          String name = target.name();
          summary.guess(
              "that these addresses lead to parts of the model",
              address.name().equals(name) ? name : address.name() + " to " + name);
          standIns.put(address, byName.computeIfAbsent(name, key -> address));
          address.rename(name);
        });
  }

  /**
   * The model may have the name with its namespace, or without.
   *
   * @param implied the namespace of a host that names none
   */
  private Optional<Reached> find(String host, String implied) {
    if (isSoftware(host, implied)) {
      return Optional.of(new Reached(host, false));
    }
    return ServiceHost.parse(host)
        .flatMap(
            parts -> {
              String namespace = parts.namespace().isEmpty() ? implied : parts.namespace();
              return Stream.of(parts.service() + "." + namespace, parts.service())
                  .filter(name -> isSoftware(name, namespace))
                  .findFirst()
                  .map(name -> new Reached(name, parts.onePod()));
            });
  }

  private boolean isSoftware(String name, String namespace) {
    return declared.get(name) instanceof Component component
        && !Kind.of(component).isInfrastructure()
        && matcher.notes(name).mayBeIn(namespace);
  }

  /** What turns out to be inside the system is needed, as it would be if the files had it. */
  private Dependency retarget(Workload user, Dependency need) {
    Workload address = need.anyOf().size() == 1 ? need.workloads().get(0) : user;
    Reached found = reached.get(address);
    if (found == null) {
      return need;
    }
    Workload target = standIns.getOrDefault(address, address);
    Part part = requireNonNull(declared.get(found.name()));
    if (found.onePod() && Instance.of(part).size() > 1) {
      user.doubts()
          .add("it calls one Pod of " + found.name() + ", which any replica stands for here");
    }
    return need.question().isEmpty() || Kind.of(part) == Kind.EXTERNAL
        ? new Dependency(
            List.of(DependencyTarget.of(target)), need.optional(), need.evidence(), need.question())
        : Dependency.on(target, false, need.evidence());
  }
}
