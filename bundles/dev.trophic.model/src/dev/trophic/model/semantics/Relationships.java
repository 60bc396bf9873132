package dev.trophic.model.semantics;

import dev.trophic.model.Communication;
import dev.trophic.model.ComponentType;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.Relationship;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the relationship of each use in one deployment. */
public final class Relationships {
  private record Ends(ComponentType client, ComponentType server) {}

  private final Map<Ends, List<Relationship>> byEnds = new HashMap<>();

  public Relationships(Deployment deployment) {
    for (Relationship each : deployment.getRelationships()) {
      byEnds
          .computeIfAbsent(new Ends(each.getClient(), each.getServer()), key -> new ArrayList<>())
          .add(each);
    }
  }

  /** The types of a use's user and target, if both have one. */
  private static Optional<Ends> ends(Communication use) {
    Optional<ComponentType> server = Parts.target(use.getTarget()).flatMap(Types::of);
    return Types.of((Part) use.eContainer())
        .flatMap(client -> server.map(each -> new Ends(client, each)));
  }

  /** Whether a use joins two components that have types. */
  public static boolean isTyped(Communication use) {
    return ends(use).isPresent();
  }

  /** The relationships that join the types at the two ends of a use. */
  public List<Relationship> fitting(Communication use) {
    return ends(use).map(ends -> byEnds.getOrDefault(ends, List.of())).orElse(List.of());
  }

  /** The relationship that a use names, or else the only one that fits. */
  public Optional<Relationship> of(Communication use) {
    if (use.getType() != null) {
      return Types.known(use.getType());
    }
    List<Relationship> fitting = fitting(use);
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }
}
