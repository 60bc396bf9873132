package dev.trophic.analysis;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.trophic.engine.Topology;
import dev.trophic.model.Negation;
import dev.trophic.model.Part;
import dev.trophic.model.semantics.Parts;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the components of unknown downtime on which a part rests. */
final class MissingFigures {
  /** Naming them for each part would take quadratic time, so a part names the nearest. */
  private static final int MOST_VISITED = 2_000;

  private final CompiledModel model;
  private final Set<String> unknown;
  private final Set<String> affected;
  private final Set<String> unbounded;

  MissingFigures(CompiledModel model) {
    this.model = model;
    Topology topology = model.topology();
    unknown =
        topology.components().stream()
            .filter(node -> model.meanTimes(node).downtime().isEmpty())
            .collect(Collectors.toCollection(LinkedHashSet::new));
    ListMultimap<String, String> dependants = ArrayListMultimap.create();
    if (!unknown.isEmpty()) {
      topology
          .nodes()
          .forEach(node -> topology.dependencies(node).forEach(each -> dependants.put(each, node)));
    }
    Traverser<String> upwards = Traverser.forGraph(dependants::get);
    affected = Sets.newHashSet(upwards.breadthFirst(unknown));
    Set<Part> negating =
        affected.stream()
            .map(node -> model.instance(node).part())
            .distinct()
            .filter(part -> !Parts.within(part.getRequires(), Negation.class).isEmpty())
            .collect(Collectors.toSet());
    unbounded =
        Sets.newHashSet(
            upwards.breadthFirst(
                affected.stream()
                    .filter(node -> negating.contains(model.instance(node).part()))
                    .toList()));
  }

  boolean areNone() {
    return unknown.isEmpty();
  }

  boolean affect(String node) {
    return affected.contains(node);
  }

  /**
   * Whether a part's availability could be higher than computed: under 'not', a failure can help.
   */
  boolean leaveNoBound(String node) {
    return unbounded.contains(node);
  }

  /** The declarations that lack a figure which one of the nodes needs, in the model's order. */
  List<String> of(Collection<String> nodes) {
    Set<String> needed = Sets.newHashSet(below(nodes));
    return model.declarations(unknown.stream().filter(needed::contains));
  }

  /** Like {@link #of}, the nearest first. In a very large model it names only some. */
  List<String> nearest(String node) {
    Iterable<String> path = below(List.of(node));
    List<String> found =
        model.declarations(
            Streams.stream(Iterables.limit(path, MOST_VISITED)).filter(unknown::contains));
    return found.isEmpty()
        ? model.declarations(Streams.stream(path).filter(unknown::contains).limit(1))
        : found;
  }

  private Iterable<String> below(Collection<String> nodes) {
    return Traverser.<String>forGraph(
            node -> Iterables.filter(model.topology().dependencies(node), this::affect))
        .breadthFirst(nodes.stream().filter(this::affect).toList());
  }
}
