package dev.trophic.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Assembles a {@link Topology}. Declare the nodes first, in any order, and then say what each
 * needs; cycles are welcome.
 */
public final class TopologyBuilder {
  /** How deeply one formula may be nested. */
  public static final int MAX_FORMULA_DEPTH = 1000;

  private record Requirement(int node, Formula formula, boolean isHost) {}

  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> ids = new HashMap<>();
  private final BitSet components = new BitSet();
  private final List<Requirement> requirements = new ArrayList<>();
  private final IntList users = new IntList();
  private final IntList used = new IntList();
  private final Map<Integer, Double> mttf = new HashMap<>();
  private final Map<Integer, Double> mttr = new HashMap<>();

  /** Declares something that can fail, and returns its node. */
  public int component(String name) {
    int node = derived(name);
    components.set(node);
    return node;
  }

  /**
   * Declares a named formula, such as a journey or a quorum, and returns its node. It never fails
   * by itself, takes no round of its own, and may not contain {@code not}.
   */
  public int derived(String name) {
    if (ids.putIfAbsent(name, names.size()) != null) {
      throw new IllegalArgumentException("duplicate name: " + name);
    }
    names.add(name);
    return names.size() - 1;
  }

  /** The node is down once the formula is false. Several requirements must all hold. */
  public TopologyBuilder requires(int node, Formula formula) {
    requirements.add(new Requirement(checked(node), formula, false));
    return this;
  }

  /** Like {@link #requires}, but a degraded host does not degrade the node. */
  public TopologyBuilder hostedOn(int node, Formula hosts) {
    requirements.add(new Requirement(checked(node), hosts, true));
    return this;
  }

  /** The node is degraded while the target is down or degraded. This never takes it down. */
  public TopologyBuilder uses(int node, int target) {
    users.add(checked(node));
    used.add(checked(target));
    return this;
  }

  /** Sets the mean time to failure, in years. Without one, a component weighs as 1 in sequences. */
  public TopologyBuilder mttf(int component, double years) {
    mttf.put(checked(component), positive(years));
    return this;
  }

  /** Sets the mean time to repair, in years. */
  public TopologyBuilder mttr(int component, double years) {
    mttr.put(checked(component), positive(years));
    return this;
  }

  public Topology build() {
    int nodes = names.size();
    CircuitBuilder circuit = new CircuitBuilder(nodes);
    for (Requirement each : requirements) {
      circuit.require(each.node(), each.formula(), each.isHost());
      if (!components.get(each.node()) && circuit.containsNot(each.node())) {
        throw new IllegalArgumentException(names.get(each.node()) + " may not contain 'not'");
      }
    }
    return new Topology(
        List.copyOf(names),
        circuit.build((BitSet) components.clone()),
        circuit.requirements(),
        new Adjacency(nodes, used, users),
        perNode(mttf),
        perNode(mttr));
  }

  private double[] perNode(Map<Integer, Double> times) {
    double[] values = new double[names.size()];
    Arrays.setAll(values, node -> times.getOrDefault(node, Double.NaN));
    return values;
  }

  private int checked(int node) {
    return Objects.checkIndex(node, names.size());
  }

  private static double positive(double years) {
    if (!(years >= 1e-100 && years <= 1e100)) {
      throw new IllegalArgumentException("not a usable length of time: " + years);
    }
    return years;
  }
}
