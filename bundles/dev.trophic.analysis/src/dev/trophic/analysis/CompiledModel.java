package dev.trophic.analysis;

import dev.trophic.engine.Scenario;
import dev.trophic.engine.Topology;
import dev.trophic.model.Component;
import dev.trophic.model.semantics.Instance;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** A deployment as the engine sees it, with the way from the names of nodes back to parts. */
final class CompiledModel {
  private final Topology topology;
  private final Map<String, Instance> instances;

  CompiledModel(Topology topology, Map<String, Instance> instances) {
    this.topology = topology;
    this.instances = instances;
  }

  Topology topology() {
    return topology;
  }

  Instance instance(String node) {
    return Objects.requireNonNull(instances.get(node));
  }

  /** The declaration of one of the topology's components. */
  Component component(String node) {
    return (Component) instance(node).part();
  }

  /** The components and replicas that lack a mean time, and so never fail for availability. */
  List<String> neverFailing() {
    return topology.components().stream()
        .filter(node -> component(node).getMttf() == null || component(node).getMttr() == null)
        .toList();
  }

  int repairableCount() {
    return topology.components().size() - neverFailing().size();
  }

  /** The engine's scenario for what is observed and injected. */
  Scenario scenario(Collection<Instance> observed, Collection<Instance> injected) {
    Map<String, Integer> weights = new HashMap<>();
    observed.forEach(instance -> weights.put(instance.name(), instance.part().getWeight()));
    return new Scenario(topology, weights, nodes(injected));
  }

  static Set<String> nodes(Collection<Instance> selected) {
    return selected.stream().map(Instance::name).collect(Collectors.toSet());
  }
}
