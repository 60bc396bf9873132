package dev.trophic.manifests.system;

import dev.trophic.model.Component;
import dev.trophic.model.ExternalComponent;
import dev.trophic.workspace.input.ImportSummary;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Leads the addresses that leave the manifests to the parts of a model that have their names, such
 * as another team's database.
 */
public final class DeclaredHosts {
  private static final Pattern SERVICE = Pattern.compile("([^.]++)\\.([^.]++)\\.svc(?:\\..*+)?");

  private DeclaredHosts() {}

  /**
   * Changes the workloads, and returns the system with one stand-in for each part that is reached.
   *
   * @param declared the components by name that these manifests have not put into the model
   */
  public static ManifestSystem resolve(
      ManifestSystem system, Map<String, Component> declared, ImportSummary summary) {
    Map<Workload, String> reached = new LinkedHashMap<>();
    Map<String, Workload> byName = new HashMap<>();
    for (Workload each : system.workloads()) {
      each.host().stream()
          .flatMap(DeclaredHosts::names)
          .filter(declared::containsKey)
          .findFirst()
          .ifPresentOrElse(name -> reached.put(each, name), () -> byName.put(each.name(), each));
    }
    Map<Workload, Workload> standIns = new HashMap<>();
    reached.forEach(
        (address, name) -> {
          summary.guess(
              "that these addresses lead to parts of the model",
              address.name().equals(name) ? name : address.name() + " to " + name);
          standIns.put(address, byName.computeIfAbsent(name, key -> address));
          address.rename(name);
        });
    for (Workload user : system.workloads()) {
      user.needs().replaceAll(need -> retarget(need, standIns, declared));
    }
    return system.with(
        system.workloads().stream()
            .filter(each -> standIns.getOrDefault(each, each) == each)
            .toList());
  }

  /** A Service's full name stands for a name with its namespace, or else without. */
  private static Stream<String> names(String host) {
    Matcher service = SERVICE.matcher(host);
    return service.matches()
        ? Stream.of(service.group(1) + "." + service.group(2), service.group(1))
        : Stream.of(host);
  }

  /** What turns out to be inside the system is needed, as it would be if the files had it. */
  private static Dependency retarget(
      Dependency need, Map<Workload, Workload> standIns, Map<String, Component> declared) {
    Workload target = need.anyOf().size() == 1 ? standIns.get(need.workloads().get(0)) : null;
    if (target == null) {
      return need;
    }
    return need.question().isEmpty() || declared.get(target.name()) instanceof ExternalComponent
        ? new Dependency(
            List.of(DependencyTarget.of(target)), need.optional(), need.evidence(), need.question())
        : Dependency.on(target, false, need.evidence());
  }
}
