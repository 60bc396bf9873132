package dev.trophic.manifests.kubernetes;

import dev.trophic.manifests.system.DrillBuilder;
import dev.trophic.manifests.system.Workload;
import dev.trophic.manifests.update.DrillNames;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.VirtualMachine;
import dev.trophic.model.Zone;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.drills.ClusterCall;
import dev.trophic.model.drills.Command;
import dev.trophic.model.drills.Control;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.drills.DrillsFactory;
import dev.trophic.model.drills.Pods;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placeholders;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.PodLabels;
import dev.trophic.workspace.tree.Node;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The drill of a cluster: it takes out a zone, a node, one pod or all pods of a workload, and asks
 * each workload whether enough of its pods are ready.
 */
public record KubernetesDrill(Map<KubernetesObject, Workload> workloads)
    implements DrillBuilder.Source {
  /** Never the current context, which may well be production. */
  private static final String CONTEXT = "trophic-drill";

  /** The label of the nodes that the drill may touch. */
  private static final String NODE_LABEL = "trophic-drill";

  private static final Set<String> SCALABLE =
      Set.of("Deployment", "StatefulSet", "ReplicaSet", "ReplicationController");
  private static final int PATIENCE_MINUTES = 5;

  /** With its defaults, Kubernetes takes three checks, ten seconds apart, to find a pod unready. */
  private static final TimeSpan SETTLE = TimeSpan.of(Duration.ofSeconds(40));

  /** Where no container has such a check, only the loss of pods is waited for. */
  static final TimeSpan QUICK_SETTLE = TimeSpan.of(Duration.ofSeconds(10));

  @Override
  public Optional<Drill> drill(Path modelFolder, Deployment deployment) {
    DrillBuilder builder =
        new DrillBuilder(
            "kubernetes",
            List.of(
                "A first drill, for a test cluster that kubectl knows as the context '"
                    + CONTEXT
                    + "'. A probe",
                "shows only what readiness does: give it one that does real work, and add assertions.",
                "It takes out only nodes with the label '" + NODE_LABEL + "'."));
    builder.drill().setTimeout(TimeSpan.of(Duration.ofMinutes(PATIENCE_MINUTES)));
    builder
        .drill()
        .setSettle(
            workloads.keySet().stream().anyMatch(KubernetesDrill::isChecked)
                ? SETTLE
                : QUICK_SETTLE);
    builder.drill().setPoll(TimeSpan.of(Duration.ofSeconds(2)));
    Map<KubernetesObject, Workload> scalable = new LinkedHashMap<>(workloads);
    scalable
        .entrySet()
        .removeIf(
            each ->
                !SCALABLE.contains(each.getKey().kind())
                    || Operators.isMade(each.getKey())
                    || each.getValue().schedule().orElseThrow().replicas() == 0);
    if (!scalable.isEmpty()) {
      hosts(builder, deployment);
    }

    // For a workload of one replica, the later control wins.
    scalable.forEach(
        (item, workload) -> builder.control(workload, control -> onePod(control, item, workload)));
    scalable.forEach(
        (item, workload) -> builder.control(workload, control -> allPods(control, item, workload)));
    workloads.forEach(
        (item, workload) ->
            pods(item, workload)
                .ifPresent(
                    pods ->
                        builder.control(
                            workload,
                            control -> {
                              control.setWhole(true);
                              control.setPods(pods);
                            })));
    return builder.finish();
  }

  /** Whether a model has a drill that acts on a cluster. */
  public static boolean isIn(Deployment deployment) {
    return !DrillMerge.clusterDrills(deployment).isEmpty();
  }

  /**
   * The files of an updated model, with its drills brought into line.
   *
   * @param complete whether each workload is to have controls, and not only a new one
   * @param changes takes what has changed in them
   */
  public SourceSet follow(
      Deployment before, Document updated, boolean complete, List<String> changes) {
    return drill(Path.of(""), updated.deployment())
        .map(
            fresh ->
                new DrillMerge(before, updated, DrillNames.inModel(fresh, updated), complete)
                    .result(changes))
        .orElse(updated.sources());
  }

  private static boolean isChecked(KubernetesObject item) {
    return Stream.of("containers", "initContainers")
        .flatMap(key -> item.pod().get("spec", key).items().stream())
        .anyMatch(each -> each.get("readinessProbe").or(each.get("livenessProbe")).isPresent());
  }

  /**
   * An updated model may also have machines of the user's, or assumed ones that are still named.
   */
  private boolean isAssumed(Deployment deployment) {
    return Parts.within(deployment, VirtualMachine.class).stream()
            .anyMatch(node -> node.getReplicaCount() != null)
        && listedNodes(deployment).stream().allMatch(node -> node.getReplicaCount() != null);
  }

  /** The machines that the model lets these workloads run on. */
  private List<VirtualMachine> listedNodes(Deployment deployment) {
    Set<String> names = workloads.values().stream().map(Workload::name).collect(Collectors.toSet());
    return deployment.getComponents().stream()
        .filter(each -> names.contains(each.getName()))
        .flatMap(each -> Placement.listedHosts(each).stream())
        .map(Instance::part)
        .filter(VirtualMachine.class::isInstance)
        .map(VirtualMachine.class::cast)
        .distinct()
        .toList();
  }

  private void hosts(DrillBuilder builder, Deployment deployment) {
    List<VirtualMachine> all = Parts.within(deployment, VirtualMachine.class);
    boolean assumed = isAssumed(deployment);
    // A model may have other machines than the cluster's, such as those of a second region.
    List<VirtualMachine> listed = listedNodes(deployment);
    boolean whole = !assumed || listed.isEmpty() || listed.size() == all.size();
    List<VirtualMachine> nodes = whole ? all : listed;
    List<String> zones = zones(nodes);
    List<String> namespaces =
        workloads.keySet().stream()
            .map(KubernetesObject::namespace)
            .distinct()
            .map(name -> "namespace=" + Placeholders.escape(name))
            .toList();
    List<String> scope = List.of("namespace=").equals(namespaces) ? List.of() : namespaces;
    List<String> given = new ArrayList<>(List.of("nodes=" + NODE_LABEL));
    if (assumed) {
      given.add("assumed=" + Placeholders.escape(String.join(",", zones)));
    }
    for (String word : words(whole, "zone", zones)) {
      builder.control(
          word, control -> steps(control, List.of("zone=${name}"), scope, given, List.of()));
    }
    String node = assumed ? "node=${replica}/${replicas}" : "node=${name}";
    for (String word : words(whole, "vm", nodes.stream().map(VirtualMachine::getName).toList())) {
      builder.control(word, control -> steps(control, List.of(node), scope, given, List.of()));
    }
  }

  /** Selects some hosts, by their keyword if the model has no others. */
  private static List<String> words(boolean whole, String keyword, List<String> names) {
    return whole && !names.isEmpty() ? List.of(keyword) : names;
  }

  private static void onePod(Control control, KubernetesObject item, Workload workload) {
    control.setRemember(replicas(item, workload));
    steps(
        control,
        List.of("pod=${replica}", "of=" + object(item, workload)),
        scope(item),
        List.of(),
        List.of("replicas=${remembered}"));
  }

  private static void steps(
      Control control,
      List<String> target,
      List<String> scope,
      List<String> toFail,
      List<String> toRestore) {
    BiFunction<String, List<String>, ClusterCall> step =
        (action, own) -> call(action, target, own, scope);
    control.setFail(step.apply("fail", toFail));
    control.setRestore(step.apply("restore", toRestore));
    control.setProbe(step.apply("probe", List.of()));
  }

  private static List<String> kubectl(KubernetesObject item) {
    List<String> kubectl = new ArrayList<>(List.of("kubectl", "--context=" + CONTEXT));
    if (!item.namespace().isEmpty()) {
      kubectl.add("--namespace=" + Placeholders.escape(item.namespace()));
    }
    return kubectl;
  }

  private static String object(KubernetesObject item, Workload workload) {
    return item.kind().toLowerCase(Locale.ROOT) + "/" + DrillBuilder.text(item.name(), workload);
  }

  /** The model counts the pods that fit, and an autoscaler may have changed even that. */
  private static Command replicas(KubernetesObject item, Workload workload) {
    return DrillBuilder.command(
        kubectl(item), "get", object(item, workload), "--output=jsonpath={.spec.replicas}");
  }

  private static void allPods(Control control, KubernetesObject item, Workload workload) {
    List<String> target = List.of("of=" + object(item, workload));
    control.setWhole(true);
    control.setRemember(replicas(item, workload));
    steps(control, target, scope(item), List.of(), List.of("replicas=${remembered}"));
    control.setProbe(call("probe", target, List.of("quorum=${quorum}"), scope(item)));
  }

  /**
   * Only a selector that is all labels can be said in a line, and a part of one would select too
   * much.
   */
  private static Optional<Pods> pods(KubernetesObject item, Workload workload) {
    Node selector = item.spec("selector");
    Map<String, Node> labels = selector.get("matchLabels").or(selector).fields();
    if (selector.get("matchExpressions").isPresent()
        || !labels.values().stream().allMatch(Node::isText)) {
      return Optional.empty();
    }
    Function<UnaryOperator<String>, String> written =
        value ->
            labels.entrySet().stream()
                .map(label -> label.getKey() + "=" + value.apply(label.getValue().text()))
                .collect(Collectors.joining(","));
    Pods pods = DrillsFactory.eINSTANCE.createPods();
    pods.setLabels(written.apply(value -> DrillBuilder.text(value, workload)));
    pods.setNamespace(item.namespace().isEmpty() ? null : item.namespace());
    boolean valid =
        PodLabels.parse(written.apply(value -> value))
                .filter(parsed -> parsed.size() == labels.size())
                .isPresent()
            && (item.namespace().isEmpty() || PodLabels.isNamespace(item.namespace()));
    return valid ? Optional.of(pods) : Optional.empty();
  }

  private static List<String> zones(List<VirtualMachine> nodes) {
    return nodes.stream()
        .flatMap(node -> Placement.listedHosts(node).stream())
        .map(Instance::part)
        .filter(Zone.class::isInstance)
        .map(Part::getName)
        .distinct()
        .toList();
  }

  private static ClusterCall call(
      String action, List<String> target, List<String> own, List<String> scope) {
    ClusterCall call = DrillsFactory.eINSTANCE.createClusterCall();
    Stream.of(List.of(action), target, own, scope, List.of("--context=" + CONTEXT))
        .forEach(call.getArguments()::addAll);
    return call;
  }

  private static List<String> scope(KubernetesObject item) {
    return item.namespace().isEmpty()
        ? List.of()
        : List.of("namespace=" + Placeholders.escape(item.namespace()));
  }
}
