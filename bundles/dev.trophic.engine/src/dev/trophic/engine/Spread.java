package dev.trophic.engine;

import dev.trophic.engine.circuit.Cascade;
import dev.trophic.engine.circuit.IndexedTopology;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/**
 * Tells what failures take down, for many sets of them in turn. Unlike {@link Topology#whatIf} it
 * explains nothing, and a question costs only what its failures reach. Not thread-safe.
 */
public final class Spread {
  private final IndexedTopology topology;
  private final Cascade cascade;
  private final int start;

  /** Prepares the questions. */
  public Spread(Topology topology) {
    this.topology = topology.indexed;
    cascade = Cascade.of(this.topology.circuit());
    start = cascade.mark();
  }

  /** The nodes that are down once some components have failed at once, with those components. */
  public Set<String> down(Collection<String> failed) {
    cascade.undo(start);
    int[] components = failed.stream().mapToInt(topology::component).toArray();
    for (int component : components) {
      cascade.fail(component);
    }
    cascade.settle();
    Set<String> down = new HashSet<>();
    for (int place = 0; place < cascade.mark(); place++) {
      if (cascade.changed(place) < topology.names().size()) {
        down.add(topology.names().of(cascade.changed(place)));
      }
    }
    return down;
  }
}
