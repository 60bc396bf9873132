package dev.trophic.report.picture;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.semantics.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.options.BoxLayouterOptions;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.HierarchyHandling;
import org.eclipse.elk.core.options.SizeConstraint;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** One ELK graph of boxes and arrows, and the reading of its layout. */
final class ElkBand {
  static {
    // ELK finds its algorithms by ServiceLoader, which does not see other bundles.
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
  }

  private static final double GAP = 6;
  private static final int GATE_PULL = 20;
  private static final Area UNPLACED = new Area(0, 0, 0, 0);

  private final ElkNode root = ElkGraphUtil.createGraph();
  private final Map<ElkNode, Box> boxes = new LinkedHashMap<>();
  private final Map<String, ElkNode> nodes = new HashMap<>();
  private final Map<List<ElkNode>, TopologyOutline.Link> links = new LinkedHashMap<>();
  private final Map<Gate, ElkNode> gates = new LinkedHashMap<>();
  private final Map<List<ElkNode>, ElkEdge> edges = new HashMap<>();
  private final HeatMap heat;

  ElkBand(HeatMap heat) {
    this.heat = heat;
  }

  boolean isEmpty() {
    return boxes.isEmpty();
  }

  boolean shows(String name) {
    return nodes.containsKey(name);
  }

  /** Adds a box inside the one with the host's name, or else on the ground. */
  void add(String host, Box.Role role, TopologyOutline.Member member, String remark) {
    ElkNode node = ElkGraphUtil.createNode(nodes.getOrDefault(host, root));
    Box box = new Box(role, member, remark, UNPLACED);
    double name =
        TextWidth.of(TextWidth.shortened(member.name()), Box.NAME_SIZE, true)
            + (box.isHost() ? Box.HANDLE : 0);
    double figure = heat.sensitivity(member).isPresent() ? 38 : 0;
    double below =
        Math.max(TextWidth.of(remark, Box.REMARK_SIZE, false), Box.pips(member) * Box.PIP);
    double width =
        Math.ceil(role == Box.Role.MORE ? below : Math.max(name + figure, below)) + 2 * Box.PADDING;
    double head = role == Box.Role.MORE ? Box.LINE : Box.headHeight(member, remark);
    node.setDimensions(width, head);
    node.setProperty(CoreOptions.PRIORITY, -boxes.size());
    if (role == Box.Role.OPEN_HOST) {
      node.setProperty(CoreOptions.PADDING, new ElkPadding(head + GAP, GAP, GAP, GAP));
      node.setProperty(CoreOptions.NODE_SIZE_CONSTRAINTS, EnumSet.of(SizeConstraint.MINIMUM_SIZE));
      node.setProperty(CoreOptions.NODE_SIZE_MINIMUM, new KVector(width, head));
    }
    boxes.put(node, box);
    if (role != Box.Role.MORE) {
      nodes.put(member.name(), node);
    }
  }

  /** Adds the box that stands for the rest of a list. */
  void addMore(String host, String list, int hidden) {
    add(
        host,
        Box.Role.MORE,
        new TopologyOutline.Member(list, "", Kind.COMPONENT, 0, ""),
        "+ " + Phrases.number(hidden) + " more");
  }

  /**
   * Adds an arrow between two boxes, if both are shown and differ. Of several, the strongest stays.
   */
  void connect(String from, String to, TopologyOutline.Link link) {
    ElkNode source = nodes.get(from);
    ElkNode target = nodes.get(to);
    if (source != null && target != null && source != target) {
      List<ElkNode> way = new ArrayList<>(List.of(source));
      link.gates()
          .forEach(gate -> way.add(gates.computeIfAbsent(gate, key -> beside(source, gate))));
      way.add(target);
      links.merge(
          way, link, BinaryOperator.minBy(Comparator.comparing(TopologyOutline.Link::need)));
      steps(way)
          .forEach(
              step ->
                  edges.computeIfAbsent(
                      step, key -> ElkGraphUtil.createSimpleEdge(key.get(0), key.get(1))));
    }
  }

  private static ElkNode beside(ElkNode owner, Gate gate) {
    ElkNode node = ElkGraphUtil.createNode(owner.getParent());
    node.setDimensions(Gate.width(gate.label()), Gate.HEIGHT);
    return node;
  }

  private static Stream<List<ElkNode>> steps(List<ElkNode> way) {
    return IntStream.range(1, way.size()).mapToObj(index -> way.subList(index - 1, index + 1));
  }

  /** Lays the band out, with its top left corner at the given point. */
  Picture layOut(Point origin) {
    // A gate stays near the box whose formula has it.
    gates
        .values()
        .forEach(
            gate ->
                gate.getIncomingEdges()
                    .forEach(
                        edge -> edge.setProperty(LayeredOptions.PRIORITY_SHORTNESS, GATE_PULL)));
    root.setProperty(CoreOptions.PADDING, new ElkPadding(0));
    Stream.concat(Stream.of(root), boxes.keySet().stream())
        .filter(node -> !node.getChildren().isEmpty())
        .forEach(edges.isEmpty() ? ElkBand::pack : this::layer);
    new RecursiveGraphLayoutEngine().layout(root, new NullElkProgressMonitor());
    root.setLocation(origin.x(), origin.y());

    List<Box> placed = new ArrayList<>();
    boxes.forEach(
        (node, box) -> placed.add(new Box(box.role(), box.member(), box.remark(), area(node))));
    List<Picture.Arrow> arrows = new ArrayList<>();
    links.forEach(
        (way, link) ->
            arrows.add(
                new Picture.Arrow(
                    link,
                    steps(way)
                        .flatMap(step -> route(Objects.requireNonNull(edges.get(step))).stream())
                        .toList())));
    Map<Gate, Area> areas = new LinkedHashMap<>();
    gates.forEach((gate, node) -> areas.put(gate, area(node)));
    return new Picture(
        placed, arrows, areas, Map.of(), List.of(), root.getWidth(), root.getHeight());
  }

  private static Area area(ElkNode node) {
    KVector corner = ElkUtil.absolutePosition(node);
    return new Area(corner.x, corner.y, node.getWidth(), node.getHeight());
  }

  /** Tenants that host nothing stack up, and hosts stand side by side. */
  private static void pack(ElkNode host) {
    boolean innermost =
        host.getParent() != null
            && host.getChildren().stream().allMatch(child -> child.getChildren().isEmpty());
    host.setProperty(CoreOptions.ALGORITHM, BoxLayouterOptions.ALGORITHM_ID);
    host.setProperty(CoreOptions.ASPECT_RATIO, innermost ? 1.0 : 5.0);
    host.setProperty(CoreOptions.SPACING_NODE_NODE, GAP);
    host.setProperty(CoreOptions.EXPAND_NODES, innermost);
  }

  private void layer(ElkNode host) {
    host.setProperty(CoreOptions.ALGORITHM, LayeredOptions.ALGORITHM_ID);
    host.setProperty(CoreOptions.DIRECTION, Direction.RIGHT);
    host.setProperty(CoreOptions.SPACING_NODE_NODE, 12.0);
    host.setProperty(CoreOptions.SPACING_EDGE_EDGE, 6.0);
    host.setProperty(CoreOptions.SPACING_COMPONENT_COMPONENT, 12.0);
    host.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 28.0);
    host.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 14.0);
    host.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 6.0);
    host.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.NETWORK_SIMPLEX);
    if (root.getChildren().size() < boxes.size() + gates.size()) {
      host.setProperty(CoreOptions.HIERARCHY_HANDLING, HierarchyHandling.INCLUDE_CHILDREN);
    }
  }

  private static List<Point> route(ElkEdge edge) {
    KVector origin = ElkUtil.absolutePosition(edge.getContainingNode());
    return ElkUtil.createVectorChain(edge.getSections().get(0)).stream()
        .map(point -> new Point(origin.x + point.x, origin.y + point.y))
        .toList();
  }
}
