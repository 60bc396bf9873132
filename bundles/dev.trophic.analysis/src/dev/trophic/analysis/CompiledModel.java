package dev.trophic.analysis;

import dev.trophic.engine.Availability;
import dev.trophic.engine.Monitor;
import dev.trophic.engine.Scenario;
import dev.trophic.engine.Topology;
import dev.trophic.model.Component;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Loads;
import dev.trophic.model.semantics.MeanTimes;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** A deployment as the engine sees it, with the way from the names of nodes back to parts. */
final class CompiledModel {
  private final Topology topology;
  private final Map<String, Instance> instances;

  private final Function<Instance, MeanTimes> meanTimes;
  private final Map<List<String>, Availability> availabilities = new HashMap<>();
  private @Nullable MissingFigures missing;

  CompiledModel(
      Topology topology, Map<String, Instance> instances, Function<Instance, MeanTimes> meanTimes) {
    this.meanTimes = meanTimes;
    this.topology = topology;
    this.instances = instances;
  }

  MissingFigures missingFigures() {
    MissingFigures known = missing;
    if (known == null) {
      known = new MissingFigures(this);
      missing = known;
    }
    return known;
  }

  /** Scenarios that observe the same parts share it. */
  Availability availability(List<String> observed, Monitor monitor) {
    return availabilities.computeIfAbsent(
        observed, key -> new Availability(topology, key, monitor));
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

  /** Such as "overloaded: 800 of 1,000", if that is why one of the nodes that are down is so. */
  Optional<String> overload(String node, Set<String> down) {
    return instance(node).replica() == 0 && instance(node).part() instanceof Component component
        ? Loads.overload(component, each -> !down.contains(each.name()))
        : Optional.empty();
  }

  MeanTimes meanTimes(String node) {
    return meanTimes(instance(node));
  }

  MeanTimes meanTimes(Instance instance) {
    return meanTimes.apply(instance);
  }

  /** The names of the declarations of some nodes, each once. */
  List<String> declarations(Stream<String> nodes) {
    return nodes.map(node -> instance(node).part().getName()).distinct().toList();
  }

  /** The engine's scenario for what is observed and injected. */
  Scenario scenario(Collection<Instance> observed, Collection<Instance> injected) {
    // The engine sorts both, which is quick if they keep the order of the model.
    Map<String, Integer> weights = new LinkedHashMap<>();
    observed.forEach(instance -> weights.put(instance.name(), instance.part().getWeight()));
    return new Scenario(topology, weights, nodes(injected));
  }

  static Set<String> nodes(Collection<Instance> selected) {
    return selected.stream()
        .map(Instance::name)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
