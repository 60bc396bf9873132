package dev.trophic.manifests.kubernetes;

import dev.trophic.manifests.system.CallEvidence;
import dev.trophic.manifests.system.DependencyGuesser;
import dev.trophic.manifests.system.DependencyTarget;
import dev.trophic.manifests.system.Workload;
import dev.trophic.workspace.tree.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Resolves host names as a cluster does: to Services, and through those to workloads. */
final class ClusterDns implements DependencyGuesser.Resolver {
  private static final String POD_NAME = "statefulset.kubernetes.io/pod-name";
  private static final Pattern SUFFIX = Pattern.compile("\\.svc(\\..*)?$");
  private static final Pattern ORDINAL = Pattern.compile("(.+)-(\\d{1,5})");

  private final ObjectIndex objects;
  private final Map<KubernetesObject, Workload> workloads;
  private final LabelIndex index;
  private final Map<KubernetesObject, List<KubernetesObject>> pods;
  private final Map<Workload, List<KubernetesObject>> podsOf = new HashMap<>();
  private final Map<KubernetesObject, KubernetesObject> owners = new LinkedHashMap<>();
  private final Function<KubernetesObject, Workload> outside;
  private final Map<Workload, String> namespaces = new HashMap<>();
  private final Set<String> knownNamespaces = new HashSet<>(Set.of("default"));
  private final Set<String> routed = new HashSet<>();
  private final Map<String, KubernetesObject> addresses = new HashMap<>();
  private final Map<KubernetesObject, List<DependencyTarget>> backends = new HashMap<>();

  /**
   * Prepares the look-ups.
   *
   * @param pods those of each workload
   * @param outside makes the workload for a Service that leads out of the files
   */
  ClusterDns(
      ObjectIndex objects,
      Map<KubernetesObject, Workload> workloads,
      Map<KubernetesObject, List<KubernetesObject>> pods,
      Function<KubernetesObject, Workload> outside) {
    this.objects = objects;
    this.workloads = workloads;
    this.outside = outside;
    this.pods = pods;
    workloads.forEach((item, workload) -> podsOf.put(workload, pods.getOrDefault(item, List.of())));
    pods.forEach(
        (controller, own) -> {
          owners.put(controller, controller);
          own.forEach(pod -> owners.put(pod, controller));
        });
    index = new LabelIndex(owners.keySet());
    workloads.forEach((item, workload) -> namespaces.put(workload, item.namespace()));
    objects.all().forEach(item -> knownNamespaces.add(item.namespace()));
    objects.all().forEach(item -> routed.addAll(Routes.hosts(item)));
    for (KubernetesObject service : objects.all("Service")) {
      addresses.put(service.spec("clusterIP").text(), service);
    }
  }

  @Override
  public List<DependencyTarget> resolve(Workload caller, String host) {
    KubernetesObject byAddress = addresses.get(host);
    String namespace = namespaces.getOrDefault(caller, "");
    return byAddress != null
        ? backends(byAddress)
        : service(namespace, host)
            .map(service -> reached(caller, service))
            .orElseGet(() -> pod(namespace, host));
  }

  @Override
  public Set<String> ownHosts() {
    return routed;
  }

  /** A local Service answers only from the caller's own node. */
  private List<DependencyTarget> reached(Workload caller, KubernetesObject service) {
    List<DependencyTarget> all = backends(service);
    if (!"Local".equals(service.spec("internalTrafficPolicy").text())) {
      return all;
    }
    List<String> nodes =
        podsOf.getOrDefault(caller, List.of()).stream()
            .map(pod -> pod.spec("nodeName").text())
            .distinct()
            .toList();
    List<DependencyTarget> near =
        all.stream()
            .flatMap(target -> podsOf.getOrDefault(target.workload(), List.of()).stream())
            .filter(pod -> nodes.equals(List.of(pod.spec("nodeName").text())))
            .map(this::target)
            .toList();
    if (near.isEmpty()) {
      all.forEach(
          target ->
              target
                  .workload()
                  .doubts()
                  .add("its Service answers only from the caller's own node"));
    }
    return near.isEmpty() ? all : near;
  }

  /** Tells each workload from where it can be called. */
  void expose() {
    workloads.forEach(
        (item, workload) -> {
          Node spec = item.pod().get("spec");
          if ("true".equals(spec.get("hostNetwork").text())
              || spec.get("containers").items().stream()
                  .anyMatch(each -> !each.get("ports").items().isEmpty())) {
            workload.calls().expose(CallEvidence.Exposure.POSSIBLE);
          }
        });
    for (KubernetesObject service : objects.all("Service")) {
      boolean outer = service.spec("type").text().matches("LoadBalancer|NodePort");
      selected(service)
          .forEach(
              each ->
                  each.workload()
                      .calls()
                      .expose(
                          outer ? CallEvidence.Exposure.OUTSIDE : CallEvidence.Exposure.INSIDE));
    }
  }

  /** The workloads behind a Service. */
  List<DependencyTarget> backends(KubernetesObject service) {
    // An ExternalName may lead to another Service, and on, and back.
    Set<KubernetesObject> chain = new LinkedHashSet<>();
    KubernetesObject last = service;
    while (!backends.containsKey(last) && chain.add(last)) {
      last = service(last.namespace(), last.spec("externalName").text()).orElse(last);
    }
    List<DependencyTarget> known = backends.get(last);
    if (known == null) {
      known = selected(last);
      known = known.isEmpty() ? List.of(DependencyTarget.of(outside.apply(last))) : known;
    }
    for (KubernetesObject each : chain) {
      backends.put(each, known);
    }
    return known;
  }

  private List<DependencyTarget> selected(KubernetesObject service) {
    Node selector = service.spec("selector");
    String namespace = service.namespace();
    if (selector.get(POD_NAME).isPresent()) {
      return replica(namespace, selector.get(POD_NAME).text());
    }
    // A running Pod may have labels that its template has not, such as its role.
    return selector.fields().isEmpty()
        ? List.of()
        : index
            .with(namespace, selector)
            .filter(item -> serves(item, service))
            .map(this::target)
            .distinct()
            .toList();
  }

  /** A template stands for all replicas, and a Pod for its own. */
  private DependencyTarget target(KubernetesObject item) {
    KubernetesObject owner = Objects.requireNonNull(owners.get(item));
    int named = owner.replicaNamed(item.name());
    return new DependencyTarget(
        Objects.requireNonNull(workloads.get(owner)),
        named > 0 || owner == item ? named : pods.getOrDefault(owner, List.of()).indexOf(item) + 1);
  }

  private static String portKey(Node port, String name) {
    return port.get(name).text() + "/" + port.get("protocol").or(port.with("TCP")).text();
  }

  /** A Pod that has none of a Service's named ports is no endpoint of it. */
  private static boolean serves(KubernetesObject item, KubernetesObject service) {
    List<String> wanted =
        service.spec("ports").items().stream().map(port -> portKey(port, "targetPort")).toList();
    return wanted.isEmpty()
        || wanted.stream().anyMatch(port -> port.matches("\\d*/.*"))
        || Stream.of("containers", "initContainers")
            .flatMap(
                key ->
                    item.pod().get("spec", key).items().stream()
                        .filter(
                            each ->
                                "containers".equals(key)
                                    || "Always".equals(each.get("restartPolicy").text())))
            .flatMap(container -> container.get("ports").items().stream())
            .anyMatch(port -> wanted.contains(portKey(port, "name")));
  }

  /** For {@code name} and {@code name.namespace}, with or without {@code .svc} and a domain. */
  private Optional<KubernetesObject> service(String namespace, String host) {
    String local = SUFFIX.matcher(host).replaceFirst("");
    String[] parts = local.split("\\.", -1);
    if (parts.length == 1) {
      return objects.find("Service", namespace, parts[0]);
    }
    // Otherwise 'redis.io' would be the Service 'redis' of a manifest without namespaces.
    boolean inCluster = !local.equals(host) || knownNamespaces.contains(parts[1]);
    return parts.length == 2 && inCluster
        ? objects.find("Service", parts[1], parts[0])
        : Optional.empty();
  }

  /** For a Pod of a StatefulSet, as in {@code db-0.db}. */
  private List<DependencyTarget> pod(String namespace, String host) {
    String[] parts = host.split("\\.", 2);
    return parts.length < 2
        ? List.of()
        : service(namespace, parts[1])
            .map(service -> replica(service.namespace(), parts[0]))
            .orElse(List.of());
  }

  private List<DependencyTarget> replica(String namespace, String podName) {
    Matcher ordinal = ORDINAL.matcher(podName);
    return !ordinal.matches()
        ? List.of()
        : objects.find("StatefulSet", namespace, ordinal.group(1)).stream()
            .filter(workloads::containsKey)
            .map(
                set ->
                    new DependencyTarget(
                        Objects.requireNonNull(workloads.get(set)), set.replicaNamed(podName)))
            .toList();
  }
}
