package dev.trophic.drill.steps;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.diagnostics.Phrases;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The loss of a zone or a node, through the API alone. Its nodes get the taint "out" and lose their
 * pods. The other given nodes get "held", so that no replacement hides an outage from the probes:
 * after a real loss, Kubernetes waits five minutes. The taints evict nothing, and their key is the
 * fault's own, so undoing it needs no memory and leaves cordons and other taints alone.
 *
 * @param readyBefore how many pods were ready before each fault of the drill
 */
record HostFault(Kubectl kubectl, Map<String, Long> readyBefore) implements ClusterFault {
  private static final String PREFIX = "trophic-drill/";
  private static final String OUT = "out";
  private static final String HELD = "held";
  private static final String ANY = "[\\w-]+";
  private static final String DAEMON = "DaemonSet";
  private static final int READABLE_LENGTH = 40;

  /** What nothing would make again is never deleted. */
  private static final Set<String> OWNERS =
      Set.of("ReplicaSet", "StatefulSet", "ReplicationController", DAEMON);

  private record Pod(String namespace, String name, String node, boolean ready, String owner) {}

  @Override
  public void fail() {
    String selector = kubectl.required("nodes");
    List<ClusterNodes.Machine> given = ClusterNodes.list(kubectl, selector);
    if (given.isEmpty()) {
      throw new Kubectl.Refusal(
          "found no node with the label "
              + quote(selector)
              + "; give it to those that the drill may take out");
    }
    List<String> out = names(ClusterNodes.victims(kubectl, given), each -> true);
    refuse("found nodes that are not ready: ", names(given, each -> !each.ready()));
    refuse(
        "found nodes that another fault has taken out: ",
        names(given, each -> out.contains(each.name()) && each.has(PREFIX + kind() + ANY, OUT)));
    List<String> held = names(given, each -> !out.contains(each.name()));
    List<Pod> before = pods();
    refuse(
        "found pods on nodes without the label " + quote(selector) + ": ",
        astray(before, out, held));
    if (readyBefore.isEmpty() && ready(before) == 0) {
      throw new Kubectl.Refusal("found no ready pod in its namespaces");
    }
    readyBefore.put(key(), ready(before));
    taint(held, "=" + HELD + ":NoSchedule");
    taint(out, "=" + OUT + ":NoSchedule");
    pods().stream()
        .filter(pod -> out.contains(pod.node()))
        .collect(
            Collectors.groupingBy(
                Pod::namespace, Collectors.mapping(Pod::name, Collectors.toList())))
        .forEach(
            (namespace, names) ->
                kubectl.run(
                    namespace,
                    Stream.concat(
                            Stream.of(
                                "delete",
                                "pods",
                                "--grace-period=1",
                                "--wait=false",
                                "--ignore-not-found"),
                            names.stream())
                        .toList()));
  }

  @Override
  public void release() {
    taint(names(ClusterNodes.list(kubectl, ""), each -> each.has(key(), HELD)), "-");
  }

  @Override
  public void restore() {
    taint(names(ClusterNodes.list(kubectl, ""), each -> each.has(key(), ANY)), "-");
  }

  /** It is down while the fault works, and up again once as many pods are ready as before. */
  @Override
  public StepResult probe() {
    List<ClusterNodes.Machine> all = ClusterNodes.list(kubectl, "");
    List<String> out = names(all, each -> each.has(key(), OUT));
    List<Pod> pods = pods();
    if (!out.isEmpty()) {
      boolean works =
          pods.stream().noneMatch(pod -> out.contains(pod.node()))
              && astray(pods, out, names(all, each -> each.has(key(), HELD))).isEmpty();
      return works ? StepResult.no("found it taken out") : StepResult.YES;
    }
    // While another fault holds the nodes, no pod can return.
    return all.stream().anyMatch(each -> each.has(PREFIX + ANY, ANY))
            || ready(pods) >= readyBefore.getOrDefault(key(), 0L)
        ? StepResult.YES
        : StepResult.no("found fewer pods ready than before the fault");
  }

  private String kind() {
    return kubectl.value("zone").isPresent() ? "zone" : "node";
  }

  private String key() {
    String name = kubectl.required(kind());
    String plain = name.replaceAll("\\W", "-");
    return "%s%s-%s-%x"
        .formatted(
            PREFIX,
            kind(),
            plain.substring(0, Math.min(plain.length(), READABLE_LENGTH)),
            name.hashCode());
  }

  private void taint(List<String> nodes, String change) {
    if (!nodes.isEmpty()) {
      kubectl.run(
          "",
          Stream.of(List.of("taint", "nodes"), nodes, List.of(key() + change))
              .flatMap(List::stream)
              .toList());
    }
  }

  private List<Pod> pods() {
    return kubectl.namespaces().stream()
        .flatMap(
            namespace ->
                kubectl
                    .list(
                        namespace,
                        "pods",
                        "",
                        ".metadata.namespace",
                        ".metadata.name",
                        ".spec.nodeName",
                        ClusterNodes.READY,
                        ".metadata.deletionTimestamp",
                        ".metadata.ownerReferences[*].kind")
                    .stream())
        .filter(row -> !row.get(2).isEmpty() && row.get(4).isEmpty() && OWNERS.contains(row.get(5)))
        .map(
            row ->
                new Pod(row.get(0), row.get(1), row.get(2), "True".equals(row.get(3)), row.get(5)))
        .distinct()
        .toList();
  }

  /** The other nodes that have pods, which no fault could reach. */
  private static List<String> astray(List<Pod> pods, List<String> out, List<String> held) {
    return pods.stream()
        .filter(pod -> !DAEMON.equals(pod.owner()))
        .map(Pod::node)
        .filter(node -> !out.contains(node) && !held.contains(node))
        .distinct()
        .toList();
  }

  private static long ready(List<Pod> pods) {
    return pods.stream().filter(Pod::ready).count();
  }

  private static List<String> names(
      List<ClusterNodes.Machine> nodes, Predicate<ClusterNodes.Machine> wanted) {
    return nodes.stream().filter(wanted).map(ClusterNodes.Machine::name).toList();
  }

  private static void refuse(String reason, List<String> nodes) {
    if (!nodes.isEmpty()) {
      throw new Kubectl.Refusal(reason + Phrases.list(nodes, 4));
    }
  }
}
