package dev.trophic.analysis.graphs;

import dev.trophic.engine.Monitor;
import dev.trophic.engine.Topology;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.alg.scoring.EigenvectorCentrality;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DefaultUndirectedGraph;
import org.jgrapht.traverse.BreadthFirstIterator;

/**
 * Measures the graph that has an edge from each node to those that its condition names. Density and
 * mean degree count directed edges. The others ignore direction, since most pairs of a deployment
 * have no directed path between them.
 */
public final class GraphMetrics {
  /** Distances take time in proportion to vertices times edges. */
  public static final int MAX_VERTICES = 10_000;

  public static final int MAX_EDGES = 100_000;

  private static final int EIGENVECTOR_ROUNDS = 1000;
  private static final double EIGENVECTOR_TOLERANCE = 1e-10;

  private final Graph<String, DefaultEdge> graph = new DefaultUndirectedGraph<>(DefaultEdge.class);
  private final Map<Metric, Double> values = new EnumMap<>(Metric.class);
  private final int vertices;
  private int edges;

  private GraphMetrics(Set<String> nodes) {
    vertices = nodes.size();
    nodes.forEach(graph::addVertex);
  }

  /** The metrics, or nothing if the graph is past the limits. */
  public static Optional<GraphMetrics> of(Topology topology, Monitor monitor) {
    if (topology.nodes().size() > MAX_VERTICES) {
      return Optional.empty();
    }
    GraphMetrics metrics = new GraphMetrics(topology.nodes());
    for (String node : topology.nodes()) {
      metrics.connect(node, topology.dependencies(node));
      if (metrics.edges > MAX_EDGES) {
        return Optional.empty();
      }
    }
    metrics.measureDegrees();
    metrics.measureDistances(monitor);
    metrics.measureEigenvector();
    return Optional.of(metrics);
  }

  public int vertices() {
    return vertices;
  }

  public int edges() {
    return edges;
  }

  public double value(Metric metric) {
    return Objects.requireNonNull(values.get(metric));
  }

  private void connect(String node, List<String> dependencies) {
    for (String other : dependencies) {
      if (!other.equals(node)) {
        edges++;
        graph.addEdge(node, other);
      }
    }
  }

  private void measureDegrees() {
    double pairs = vertices * (vertices - 1.0);
    values.put(Metric.DENSITY, ratio(edges, pairs));
    values.put(Metric.MEAN_DEGREE, ratio(2.0 * edges, vertices));
    values.put(Metric.DEGREE_CENTRALITY, ratio(2.0 * graph.edgeSet().size(), pairs));
  }

  /** Pairs without a path are left out, and lower the closeness as Wasserman and Faust have it. */
  private void measureDistances(Monitor monitor) {
    long pairs = 0;
    long distances = 0;
    int diameter = 0;
    double closeness = 0;
    int done = 0;
    for (String source : graph.vertexSet()) {
      monitor.checkCancelled();
      monitor.progress("measuring distances", (double) done++ / vertices);
      BreadthFirstIterator<String, DefaultEdge> walk = new BreadthFirstIterator<>(graph, source);
      int others = -1;
      long sum = 0;
      while (walk.hasNext()) {
        int distance = walk.getDepth(walk.next());
        others++;
        sum += distance;
        diameter = Math.max(diameter, distance);
      }
      pairs += others;
      distances += sum;
      closeness += ratio(others, sum) * ratio(others, vertices - 1);
    }
    values.put(Metric.DIAMETER, (double) diameter);
    values.put(Metric.MEAN_DISTANCE, ratio(distances, pairs));
    values.put(Metric.CLOSENESS_CENTRALITY, closeness / vertices);
    // A shortest path of length d passes through d - 1 vertices, so the sum needs no second search.
    values.put(
        Metric.BETWEENNESS_CENTRALITY,
        ratio(distances - pairs, vertices * (vertices - 1.0) * (vertices - 2.0)));
  }

  /** Loops leave the eigenvector as it is, and keep the iteration from swinging on a tree. */
  private void measureEigenvector() {
    graph.vertexSet().forEach(vertex -> graph.addEdge(vertex, vertex));
    Map<String, Double> scores =
        new EigenvectorCentrality<>(graph, EIGENVECTOR_ROUNDS, EIGENVECTOR_TOLERANCE).getScores();
    values.put(
        Metric.EIGENVECTOR_CENTRALITY,
        scores.values().stream().mapToDouble(Double::doubleValue).sum() / vertices);
  }

  private static double ratio(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
  }
}
