package dev.trophic.design.text;

import dev.trophic.language.ide.edits.ArrowKind;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.Replica;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.Replicas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/**
 * The boxes of the deployment diagram, and how they nest. A box stands for a replica, or for a
 * whole declaration where its replicas have no fixed places or would be too many.
 */
public final class Boxes {
  /** A model with more components, counting replicas, has one box for each declaration. */
  public static final int MAX_BOXES = 150;

  /** So has a model with more uses, counting each pair of replicas. */
  private static final int MAX_ARROWS = 400;

  /** A model with more declarations begins folded. */
  private static final int MAX_UNFOLDED = 300;

  private final Deployment ground;
  private final boolean large;
  private final Map<EObject, EObject> containers = new HashMap<>();
  private final Set<Part> split = new HashSet<>();
  private final Map<EObject, List<EObject>> tenants = new HashMap<>();
  private final Set<EObject> outsideHosts = new HashSet<>();

  private Boxes(Deployment deployment) {
    ground = deployment;
    large = Parts.of(deployment).size() > MAX_UNFOLDED;
    List<Component> components = deployment.getComponents();
    if (!large && Replicas.instances(deployment) <= MAX_BOXES) {
      components.stream().filter(each -> !Placement.isOpen(each)).forEach(this::split);
      if (components.stream().mapToLong(this::arrows).sum() > MAX_ARROWS) {
        split.clear();
      }
    }
    components.forEach(this::place);
    Parts.of(deployment).stream()
        .filter(part -> !(part instanceof Component))
        .forEach(part -> put(part, ground));
  }

  /** The boxes of the model that an object belongs to, unless it has been deleted. */
  public static Optional<Boxes> around(EObject object) {
    return TextResource.of(object)
        .map(
            resource ->
                resource.cached(Boxes.class, () -> new Boxes(resource.deployment().orElseThrow())));
  }

  /** What a box stands for. */
  public static Instance instance(EObject box) {
    return box instanceof Replica replica
        ? new Instance(replica.getComponent(), replica.getIndex())
        : Instance.of((Part) box);
  }

  public static Part part(EObject box) {
    return instance(box).part();
  }

  /** The boxes that show an instance. */
  public List<EObject> of(Instance instance) {
    if (instance.part() instanceof Component component && split.contains(component)) {
      return instance.expand().stream()
          .<EObject>map(each -> component.getReplicas().get(each.replica() - 1))
          .toList();
    }
    return List.of(instance.part());
  }

  /**
   * Where the arrows of one kind lead. Each target is there both as a declaration and as its boxes,
   * and each diagram shows only one of the two.
   */
  public List<EObject> needed(EObject box, ArrowKind kind) {
    return kind.targets(part(box)).stream()
        .flatMap(target -> Stream.concat(Stream.of(target.part()), of(target).stream()))
        .distinct()
        .toList();
  }

  /** The boxes inside a box or, for the deployment, the outermost ones. */
  public List<EObject> inside(EObject host) {
    return tenants.getOrDefault(host, List.of());
  }

  /** The boxes inside a box, however deep. */
  public Stream<EObject> allInside(EObject host) {
    return inside(host).stream().flatMap(box -> Stream.concat(Stream.of(box), allInside(box)));
  }

  public boolean isLarge() {
    return large;
  }

  /** Whether a box has hosts, and yet lies in none. */
  public boolean isOutsideHosts(EObject box) {
    return outsideHosts.contains(box);
  }

  private void split(Component component) {
    if (Replicas.count(component) > 0) {
      split.add(component);
    }
  }

  private long arrows(Component user) {
    long targets =
        user.getUses().stream().mapToLong(use -> of(Instance.of(use.getTarget())).size()).sum();
    return targets * of(Instance.of(user)).size();
  }

  private void place(Component component) {
    List<EObject> boxes = of(Instance.of(component));
    List<EObject> hosts = hosts(component);
    for (int i = 0; i < boxes.size(); i++) {
      put(boxes.get(i), hosts.size() == boxes.size() ? hosts.get(i) : holder(component));
      if (hosts.size() != boxes.size() && component.getHosting() != null) {
        outsideHosts.add(boxes.get(i));
      }
    }
  }

  private void put(EObject box, EObject host) {
    tenants.computeIfAbsent(host, key -> new ArrayList<>()).add(box);
  }

  /** In a large model, a box lies in the nearest that holds all its hosts, to be folded with it. */
  private EObject holder(Component component) {
    if (!large) {
      return ground;
    }
    EObject known = containers.get(component);
    if (known == null) {
      List<List<EObject>> paths = hosts(component).stream().map(this::outwards).toList();
      known =
          paths.stream()
              .flatMap(List::stream)
              .filter(box -> paths.stream().allMatch(path -> path.contains(box)))
              .findFirst()
              .orElse(ground);
      containers.put(component, known);
    }
    return known;
  }

  /** A box of a large model, and those around it. */
  private List<EObject> outwards(EObject box) {
    return Stream.iterate(box, each -> each != ground, each -> holder((Component) each)).toList();
  }

  /** The host of each replica that has a box, or else all hosts of the one box. */
  private List<EObject> hosts(Component component) {
    if (Placement.isOpen(component) && !large) {
      return List.of();
    }
    return split.contains(component)
        ? Placement.deal(component).stream().map(host -> of(host).get(0)).toList()
        : Placement.listedHosts(component).stream()
            .flatMap(host -> of(host).stream())
            .distinct()
            .toList();
  }
}
