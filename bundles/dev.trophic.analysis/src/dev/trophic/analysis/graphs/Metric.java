package dev.trophic.analysis.graphs;

/** The measures of a dependency graph. A centrality is the mean over all vertices. */
public enum Metric {
  DENSITY("density", "Density"),
  MEAN_DEGREE("meanDegree", "Mean degree"),
  DIAMETER("diameter", "Diameter"),
  MEAN_DISTANCE("meanDistance", "Mean distance"),
  DEGREE_CENTRALITY("degreeCentrality", "Degree centrality"),
  CLOSENESS_CENTRALITY("closenessCentrality", "Closeness centrality"),
  BETWEENNESS_CENTRALITY("betweennessCentrality", "Betweenness centrality"),
  EIGENVECTOR_CENTRALITY("eigenvectorCentrality", "Eigenvector centrality");

  private final String key;
  private final String label;

  Metric(String key, String label) {
    this.key = key;
    this.label = label;
  }

  /** As in JSON. */
  public String key() {
    return key;
  }

  public String label() {
    return label;
  }
}
