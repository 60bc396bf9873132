package dev.trophic.report.picture;

import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.PlacedReplica;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.Replicas;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/** What a topology picture shows of a valid deployment. Immutable, and free of EMF objects. */
public final class TopologyOutline {
  /** Stands for the host of what has none. No name is empty. */
  static final String GROUND = "";

  /** Stands for the host of the replicas that have found none. */
  private static final Member PENDING =
      new Member("(pending)", "(pending)", Kind.COMPONENT, 0, "no host takes these");

  /** The ways in which one part needs another, the strongest first. */
  public enum Need {
    USES,
    REQUIRES,
    OPTIONAL
  }

  /** A need between the names of two declarations, and the gates on its way. */
  public record Link(String from, String to, Need need, List<Gate> gates) {
    /** Whether it begins or ends at a declaration. */
    public boolean touches(String declaration) {
      return from.equals(declaration) || to.equals(declaration);
    }
  }

  /**
   * A declaration, or one of its replicas.
   *
   * @param name such as {@code node} or {@code node[2]}
   * @param declaration the name of its declaration
   * @param kind its kind
   * @param replicas how many stand behind a bare replicated name, or else 0
   * @param remark its quorum, and whether it moves between hosts
   */
  public record Member(String name, String declaration, Kind kind, int replicas, String remark) {
    /** The names of what fails when this does. */
    public List<String> failing() {
      if (kind.isDerived() || equals(PENDING)) {
        return List.of();
      }
      return replicas == 0
          ? List.of(name)
          : IntStream.rangeClosed(1, replicas).mapToObj(this::replica).toList();
    }

    /** Whether it stands for a declaration, unlike the box of the pending replicas. */
    public boolean isDeclared() {
      return !declaration.isEmpty() && !equals(PENDING);
    }

    String replica(int index) {
      return name + "[" + index + "]";
    }
  }

  private final Map<String, Member> declarations = new LinkedHashMap<>();
  private final Map<String, List<Member>> tenants = new HashMap<>();
  private final Map<String, String> hosts = new HashMap<>();
  private final Map<List<Object>, Link> links = new LinkedHashMap<>();
  private final Set<String> movers = new HashSet<>();
  private int instances;
  private String placement = "";

  public TopologyOutline(Deployment deployment) {
    for (Part part : Parts.of(deployment)) {
      String name = part.getName();
      String remark = part instanceof Component component ? remark(component) : "";
      declarations.put(name, new Member(name, name, Kind.of(part), Replicas.count(part), remark));
      if (part instanceof Component component) {
        place(component);
      }
      NeedLinks.of(part).forEach(this::link);
    }
  }

  private TopologyOutline(TopologyOutline unplaced) {
    declarations.putAll(unplaced.declarations);
    unplaced.tenants.forEach((host, members) -> tenants.put(host, new ArrayList<>(members)));
    hosts.putAll(unplaced.hosts);
    links.putAll(unplaced.links);
    movers.addAll(unplaced.movers);
    instances = unplaced.instances;
  }

  /**
   * A copy with the scheduled replicas on their hosts.
   *
   * @param which words for the placement, such as "in the weakest placement found"
   */
  public TopologyOutline in(List<PlacedReplica> replicas, String which) {
    if (replicas.isEmpty()) {
      return this;
    }
    TopologyOutline placed = new TopologyOutline(this);
    placed.placement = which;
    replicas.forEach(
        each ->
            placed.hosts.put(
                each.getReplica(), Objects.requireNonNullElse(each.getHost(), PENDING.name())));
    placed.tenants.remove(GROUND);
    tenants(GROUND)
        .forEach(
            each ->
                placed
                    .tenants
                    .computeIfAbsent(placed.host(each.name()), key -> new ArrayList<>())
                    .add(each));
    if (placed.tenants.containsKey(PENDING.name())) {
      placed.tenants.computeIfAbsent(GROUND, key -> new ArrayList<>()).add(0, PENDING);
    }
    return placed;
  }

  /** Words for the placement that it shows, or none. */
  String placement() {
    return placement;
  }

  private static String remark(Component component) {
    StringJoiner remark = new StringJoiner(" · ");
    if (Replicas.count(component) > 0) {
      remark.add(
          "needs "
              + Phrases.number(Replicas.quorum(component))
              + " of "
              + Phrases.number(Replicas.count(component)));
    }
    if (Placement.isOpen(component)) {
      remark.add(
          TextWidth.shortened(
              (Placement.isScheduled(component) ? "among " : "on any ")
                  + Notation.list(Placement.listedHosts(component), Instance::name)));
    }
    return remark.toString();
  }

  private void place(Component component) {
    boolean moves = Placement.isOpen(component);
    List<Instance> dealt = moves ? List.of() : Placement.deal(component);
    List<Instance> members = Instance.of(component).expand();
    String remark = moves || Replicas.quorum(component) > 1 ? remark(component) : "";
    for (int i = 0; i < members.size(); i++) {
      String name = members.get(i).name();
      String host = dealt.isEmpty() ? GROUND : dealt.get(i).name();
      hosts.put(name, host);
      tenants
          .computeIfAbsent(host, key -> new ArrayList<>())
          .add(new Member(name, component.getName(), Kind.of(component), 0, remark));
    }
    instances += members.size();
    if (moves) {
      movers.add(component.getName());
    }
  }

  private void link(Link link) {
    links.merge(
        List.of(link.from(), link.to(), link.gates()),
        link,
        BinaryOperator.minBy(Comparator.comparing(Link::need)));
  }

  Collection<Member> declarations() {
    return declarations.values();
  }

  /** The names of the journeys. */
  public List<String> journeys() {
    return declarations.values().stream()
        .filter(each -> each.kind() == Kind.JOURNEY)
        .map(Member::name)
        .toList();
  }

  public Optional<Member> declaration(String name) {
    return Optional.ofNullable(declarations.get(name));
  }

  Collection<Link> links() {
    return links.values();
  }

  List<Member> tenants(String host) {
    return tenants.getOrDefault(host, List.of());
  }

  String host(String instance) {
    return hosts.getOrDefault(instance, GROUND);
  }

  /** Whether a name is that of a single component, or of a replica. */
  public boolean hasInstance(String name) {
    return hosts.containsKey(name);
  }

  int instances() {
    return instances;
  }

  /** Whether the model leaves it to a scheduler where a declaration runs. */
  public boolean isScheduled(String declaration) {
    return movers.contains(declaration);
  }

  /** Whether a declaration is one thing in one place, so that an arrow can point there. */
  boolean isPinned(String declaration) {
    return !isScheduled(declaration)
        && declaration(declaration).filter(member -> member.replicas() == 0).isPresent();
  }
}
