package dev.trophic.manifests.system;

import static java.util.Objects.requireNonNull;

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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Leads the addresses that leave the manifests to the parts of a model that have their names, such
 * as another team's database.
 */
public final class DeclaredHosts {
  /** A Service with its namespace, or one of its Pods. */
  private static final Pattern QUALIFIED =
      Pattern.compile(
          "(?:(?<pod>[^.]+-\\d+)\\.)?(?<service>[^.]+)(?:\\.(?<namespace>[^.]+)(?:\\.svc(?:\\.[^.]+\\.local)?)?)?");

  /** The name of the part that an address leads to, and whether only to one of its Pods. */
  private record Reached(String name, boolean onePod) {}

  private final Map<String, Part> declared;
  private final Map<Workload, Reached> reached = new LinkedHashMap<>();
  private final Map<Workload, Workload> standIns = new HashMap<>();

  private DeclaredHosts(Map<String, Part> declared) {
    this.declared = declared;
  }

  /**
   * Changes the workloads, and returns the system with one stand-in for each part that is reached.
   *
   * @param declared the parts by name that these manifests have not put into the model
   */
  public static ManifestSystem resolve(
      ManifestSystem system, Map<String, Part> declared, ImportSummary summary) {
    DeclaredHosts hosts = new DeclaredHosts(declared);
    hosts.rename(system.workloads(), summary);
    system.workloads().forEach(user -> user.needs().replaceAll(need -> hosts.retarget(user, need)));
    return system.with(
        system.workloads().stream()
            .filter(each -> hosts.standIns.getOrDefault(each, each) == each)
            .toList());
  }

  private void rename(List<Workload> workloads, ImportSummary summary) {
    Map<String, Workload> byName = new HashMap<>();
    for (Workload each : workloads) {
      Optional<Reached> target = each.host().flatMap(this::find);
      if (target.isPresent()) {
        reached.put(each, target.get());
      } else {
        // It must not pass for the zone, service or journey that happens to have its name.
        Part namesake = declared.get(each.name());
        if (each.isAddress() && namesake != null && Kind.of(namesake) != Kind.EXTERNAL) {
          each.rename(each.name() + "-address");
        }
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

  /** The model may have the name with its namespace, or without. */
  private Optional<Reached> find(String host) {
    Matcher parts = QUALIFIED.matcher(host);
    if (isSoftware(host)) {
      return Optional.of(new Reached(host, false));
    } else if (!parts.matches()) {
      return Optional.empty();
    }
    String service = parts.group("service");
    return Stream.of(service + "." + parts.group("namespace"), service)
        .filter(this::isSoftware)
        .findFirst()
        .map(name -> new Reached(name, parts.group("pod") != null));
  }

  private boolean isSoftware(String name) {
    return declared.get(name) instanceof Component component
        && !Kind.of(component).isInfrastructure();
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
