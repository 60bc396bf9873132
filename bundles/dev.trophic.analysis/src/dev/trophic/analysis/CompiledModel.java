package dev.trophic.analysis;

import dev.trophic.engine.Topology;
import dev.trophic.model.Part;
import dev.trophic.model.semantics.Instance;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A deployment as the engine sees it, with the way from parts to nodes and back. */
final class CompiledModel {
  private final Topology topology;
  private final List<Instance> instances;
  private final Map<Part, Integer> bareNodes;

  /** The replicas of a part have the nodes that follow that of its bare name. */
  CompiledModel(Topology topology, List<Instance> instances, Map<Part, Integer> bareNodes) {
    this.topology = topology;
    this.instances = instances;
    this.bareNodes = bareNodes;
  }

  Topology topology() {
    return topology;
  }

  int node(Instance instance) {
    return node(bareNodes, instance);
  }

  static int node(Map<Part, Integer> bareNodes, Instance instance) {
    Integer bare = bareNodes.get(instance.part());
    if (bare == null) {
      throw new IllegalArgumentException("not a part of this deployment: " + instance.name());
    }
    return bare + instance.replica();
  }

  Set<Integer> nodes(Collection<Instance> selected) {
    return selected.stream().map(this::node).collect(Collectors.toSet());
  }

  Instance instance(int node) {
    return instances.get(node);
  }

  String name(int node) {
    return topology.name(node);
  }

  List<String> names(Collection<Integer> nodes) {
    return nodes.stream().map(topology::name).toList();
  }

  /** The engine's scenario for what is observed and injected. */
  dev.trophic.engine.Scenario scenario(
      Collection<Instance> observed, Collection<Instance> injected) {
    Map<Integer, Integer> weights = new HashMap<>();
    observed.forEach(instance -> weights.put(node(instance), instance.part().getWeight()));
    return new dev.trophic.engine.Scenario(topology, weights, nodes(injected));
  }
}
