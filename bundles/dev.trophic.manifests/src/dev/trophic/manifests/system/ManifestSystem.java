package dev.trophic.manifests.system;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that the manifests say about a system.
 *
 * @param name the system's, or empty
 * @param workloads with their declared and guessed needs
 * @param machines its real nodes, if the manifests have them
 * @param clustered whether it runs on several nodes, even if the manifests name none
 * @param inactive the names of what the manifests have, but do not enable
 * @param drill how to test it
 */
public record ManifestSystem(
    String name,
    List<Workload> workloads,
    List<ClusterNode> machines,
    boolean clustered,
    Set<String> inactive,
    DrillBuilder.Source drill) {
  public static final ManifestSystem EMPTY =
      new ManifestSystem(
          "", List.of(), List.of(), false, Set.of(), (folder, deployment) -> Optional.empty());

  /** Whether any workload is more than a name for what runs elsewhere. */
  public boolean runsAnything() {
    return workloads.stream().anyMatch(Workload::runs);
  }

  /** Whether any workload has replicas to place. */
  public boolean isScheduled() {
    return workloads.stream().anyMatch(workload -> workload.schedule().isPresent());
  }

  /**
   * Both as one system, unless that has no clear meaning: if each has workloads or nodes of its
   * own, nothing says which runs where, and one name in both may be one thing or two.
   */
  public Optional<ManifestSystem> plus(ManifestSystem other) {
    List<Workload> all = Stream.concat(workloads.stream(), other.workloads.stream()).toList();
    if (hasPlacement() && other.hasPlacement()
        || all.stream().map(Workload::name).distinct().count() < all.size()) {
      return Optional.empty();
    }
    ManifestSystem main = other.hasPlacement() ? other : this;
    Set<String> disabled = new LinkedHashSet<>(inactive);
    disabled.addAll(other.inactive);
    return Optional.of(
        new ManifestSystem(main.name, all, main.machines, main.clustered, disabled, main.drill));
  }

  public ManifestSystem with(List<Workload> others) {
    return new ManifestSystem(name, others, machines, clustered, inactive, drill);
  }

  private boolean hasPlacement() {
    return runsAnything() || !machines.isEmpty();
  }
}
