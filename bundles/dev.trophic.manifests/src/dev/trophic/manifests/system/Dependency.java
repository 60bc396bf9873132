package dev.trophic.manifests.system;

import java.util.List;

/**
 * A dependency of a workload.
 *
 * @param anyOf the targets, of which one is enough
 * @param optional whether the workload outlives them all
 * @param evidence where the manifests show it; never a value
 * @param question why it may be needed though it is optional, or empty
 */
public record Dependency(
    List<DependencyTarget> anyOf, boolean optional, String evidence, String question) {
  public Dependency(List<DependencyTarget> anyOf, boolean optional, String evidence) {
    this(anyOf, optional, evidence, "");
  }

  /** Whether a workload is among the targets. */
  public boolean names(Workload workload) {
    return anyOf.stream().anyMatch(target -> target.workload() == workload);
  }

  /** The targets, each once. */
  public List<Workload> workloads() {
    return anyOf.stream().map(DependencyTarget::workload).distinct().toList();
  }

  public static Dependency on(Workload workload, boolean optional, String evidence) {
    return new Dependency(List.of(DependencyTarget.of(workload)), optional, evidence);
  }
}
