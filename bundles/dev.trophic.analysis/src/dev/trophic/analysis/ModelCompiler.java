package dev.trophic.analysis;

import dev.trophic.engine.Formula;
import dev.trophic.engine.Topology;
import dev.trophic.engine.TopologyBuilder;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.DerivedPart;
import dev.trophic.model.Part;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Lowering;
import dev.trophic.model.semantics.MeanTimes;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Replicas;
import dev.trophic.model.semantics.Requirement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Hands the {@link Lowering} of a deployment to the engine. What has a definition becomes a derived
 * node.
 */
final class ModelCompiler {
  private final TopologyBuilder builder = Topology.builder();
  private final Lowering lowering;
  private final Map<String, Instance> instances = new HashMap<>();
  private final Map<Requirement, Formula> gates = new IdentityHashMap<>();
  private final Map<Part, String[]> names = new HashMap<>();
  private final Function<Instance, MeanTimes> meanTimes;

  private ModelCompiler(
      Deployment deployment,
      Lowering.Scheduling scheduling,
      Function<Instance, MeanTimes> meanTimes) {
    lowering = new Lowering(scheduling);
    this.meanTimes = meanTimes;
    Parts.of(deployment).forEach(this::declare);
    deployment.getComponents().stream().map(Instance::of).forEach(this::define);
    for (Instance member : Lowering.components(deployment)) {
      lowering.host(member).ifPresent(host -> builder.hostedOn(name(member), translate(host)));
    }
  }

  static CompiledModel compile(
      Deployment deployment,
      Lowering.Scheduling scheduling,
      Function<Instance, MeanTimes> meanTimes,
      Set<String> stopped) {
    ModelCompiler compiler = new ModelCompiler(deployment, scheduling, meanTimes);
    deployment.getComponents().forEach(compiler::connect);
    Parts.derived(deployment).stream().map(Instance::of).forEach(compiler::define);
    stopped.stream()
        .filter(compiler.instances::containsKey)
        .sorted()
        .forEach(name -> compiler.builder.requires(name, Formula.any()));
    return compiler.result();
  }

  /** Only what runs where, and the quorums: nothing uses or requires anything. */
  static CompiledModel compileHosting(Deployment deployment) {
    return new ModelCompiler(deployment, Lowering.Scheduling.IGNORED, MeanTimes.in(deployment))
        .result();
  }

  private CompiledModel result() {
    return new CompiledModel(builder.build(), instances, meanTimes);
  }

  private void declare(Part part) {
    Instance bare = Instance.of(part);
    if (part instanceof DerivedPart || bare.isGroup()) {
      builder.derived(name(bare));
      instances.put(name(bare), bare);
    }
    if (part instanceof Component) {
      bare.expand().forEach(this::declareComponent);
    }
  }

  private void declareComponent(Instance instance) {
    String node = name(instance);
    builder.component(node);
    instances.put(node, instance);
    MeanTimes times = meanTimes.apply(instance);
    TimeSpan mttf = times.mttf();
    TimeSpan mttr = times.mttr();
    if (mttf != null) {
      builder.mttfYears(node, mttf.years());
    }
    if (mttr != null && times.isRepairable()) {
      builder.mttrYears(node, mttr.years());
    }
  }

  private void define(Instance instance) {
    lowering
        .definition(instance)
        .ifPresent(each -> builder.requires(name(instance), translate(each)));
  }

  private void connect(Component component) {
    List<Requirement> needs = lowering.needs(component);
    Requirement all = Requirement.all(needs);
    for (Instance member : Instance.of(component).expand()) {
      if (!needs.isEmpty()) {
        builder.requires(name(member), translate(all));
      }
      component
          .getUses()
          .forEach(use -> builder.degradesWith(name(member), name(Instance.of(use.getTarget()))));
    }
  }

  /** What is shared stays shared. */
  private Formula translate(Requirement requirement) {
    if (requirement instanceof Requirement.Up up) {
      return Formula.up(name(up.instance()));
    }
    Formula known = gates.get(requirement);
    if (known == null) {
      if (requirement instanceof Requirement.AtLeast gate) {
        List<Formula> operands = new ArrayList<>(gate.operands().size());
        for (Requirement operand : gate.operands()) {
          operands.add(translate(operand));
        }
        known = Formula.atLeast(gate.count(), operands);
      } else {
        known = Formula.not(translate(((Requirement.Not) requirement).operand()));
      }
      gates.put(requirement, known);
    }
    return known;
  }

  /** One string for each node, which is made and hashed once. */
  private String name(Instance instance) {
    return names.computeIfAbsent(instance.part(), ModelCompiler::names)[instance.replica()];
  }

  private static String[] names(Part part) {
    String[] names = new String[1 + Replicas.count(part)];
    for (int replica = 0; replica < names.length; replica++) {
      names[replica] = new Instance(part, replica).name();
    }
    return names;
  }
}
