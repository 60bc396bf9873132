package dev.trophic.manifests.kubernetes;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.manifests.system.Dependency;
import dev.trophic.manifests.system.DependencyGuesser;
import dev.trophic.manifests.system.DependencyTarget;
import dev.trophic.manifests.system.ManifestSystem;
import dev.trophic.manifests.system.OutsideAddresses;
import dev.trophic.manifests.system.ReplicaSpec;
import dev.trophic.manifests.system.ServiceHost;
import dev.trophic.manifests.system.Workload;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.semantics.Replicas;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.output.UniqueNames;
import dev.trophic.workspace.tree.Node;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the workloads among Kubernetes objects, where they run, and what they need. */
final class KubernetesReader {

  private static final Set<String> SUPPORTING =
      Set.of(
          "Service",
          "Ingress",
          NetworkPolicies.KIND,
          "ConfigMap",
          "Secret",
          "Node",
          "Pod",
          ScheduleReader.AUTOSCALER,
          ScheduleReader.KEDA);

  private final ImportSummary summary;
  private final ObjectIndex objects;
  private final NodeMatcher nodes;
  private final Map<KubernetesObject, List<KubernetesObject>> controllers;
  private final Map<KubernetesObject, Workload> workloads = new LinkedHashMap<>();
  private final List<Workload> externals = new ArrayList<>();
  private final UniqueNames names = new UniqueNames(List.of());
  private final Map<List<String>, Workload> lacking = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final boolean ignorePods;
  private final boolean hasPods;

  KubernetesReader(List<Node> documents, boolean ignorePods, ImportSummary summary) {
    this.ignorePods = ignorePods;
    this.summary = summary;
    objects = new ObjectIndex(documents, summary);
    controllers = new WorkloadFinder(objects).all();
    nodes =
        new NodeMatcher(
            objects,
            objects.all("Pod").stream()
                .filter(
                    pod ->
                        "Job".equals(pod.controller().get("kind").text())
                            && !WorkloadFinder.isOver(pod))
                .toList());
    hasPods = objects.all("Pod").stream().anyMatch(pod -> pod.controller().isPresent());
  }

  ManifestSystem read() {
    count();
    declare();

    ContainerSettings containers = new ContainerSettings(objects, summary);
    ScheduleReader schedules = new ScheduleReader(objects, nodes, workloads);
    workloads.forEach(
        (item, workload) -> {
          workload.schedule(
              schedules.of(
                  item,
                  running(item)
                      .filter(
                          each ->
                              !ignorePods
                                  || "Pod".equals(item.kind())
                                  || item.pod().get("metadata", "ownerReferences").isPresent())));
          workload.configValues().addAll(containers.of(item));
          if (item.writesVolume()) {
            workload.state().addVolume();
          }
          new StartReader(objects, containers).read(item, workload.start());
          for (Node container : item.pod().get("spec", "containers").items()) {
            workload.images().add(container.get("image").text());
          }
        });
    ClusterDns dns = new ClusterDns(objects, workloads, controllers, this::outside);
    List<Workload> all = new ArrayList<>(workloads.values());
    dns.expose();
    DependencyGuesser.run(all, dns, summary);
    new WebhookReader(objects, dns, summary).read(workloads);
    objects.all(NetworkPolicies.KIND).forEach(new NetworkPolicies(workloads)::read);
    objects.all().stream()
        .filter(item -> Routes.KINDS.contains(item.kind()))
        .forEach(item -> route(item, dns));
    all.addAll(externals);

    return new ManifestSystem(
        "",
        OutsideAddresses.add(all, Set.of(), dns, summary),
        nodes.all(),
        true,
        Set.of(),
        new KubernetesDrill(workloads));
  }

  private void count() {
    for (KubernetesObject item : objects.all()) {
      if (Operators.isMade(item)) {
        continue;
      }
      KeySpellChecker.check(item, summary);
      if (WorkloadFinder.isOneShot(item)) {
        summary.leaveOut("work that ends by itself", item.kind() + " " + item.name());
      } else if (WorkloadFinder.isController(item)
          || Routes.KINDS.contains(item.kind())
          || WebhookReader.KINDS.contains(item.kind())
          || SUPPORTING.contains(item.kind())
          || VolumeReader.KINDS.contains(item.kind())
          || !Operators.expand(item).isEmpty()) {
        summary.read(item.kind());

      } else if ("PodDisruptionBudget".equals(item.kind())) {
        summary.leaveOut(
            "disruption budgets, which limit evictions and are no quorum", item.name());
      } else if ("Kustomization".equals(item.kind())) {
        summary.leaveOut("a Kustomization; to apply it, import its folder");
      } else {
        summary.leaveOut("objects of other kinds", item.kind());
        warnIfMisspelt(item);
      }
    }
  }

  /** Kubernetes refuses such a kind. Here a workload would go missing. */
  private void warnIfMisspelt(KubernetesObject item) {
    String letters =
        Normalizer.normalize(item.kind(), Normalizer.Form.NFKC).replaceAll("\\P{L}", "");
    List<String> kinds =
        Stream.concat(WorkloadFinder.KINDS.stream(), SUPPORTING.stream()).sorted().toList();
    // A custom kind may be near any other, and so may a short one.
    boolean plain = WorkloadFinder.isBuiltIn(item) && letters.length() > "Route".length();
    Suggestions.nearest(letters, kinds)
        .filter(kind -> (plain || kind.equalsIgnoreCase(letters)) && !kind.equals(item.kind()))
        .ifPresent(
            kind ->
                summary.warn(
                    item.node().get("kind").place(),
                    "there is no kind "
                        + quote(item.kind())
                        + ", so this is left out; did you mean "
                        + quote(kind)
                        + "?"));
  }

  /** A name that several namespaces use gets its namespace, as in DNS. */
  private void declare() {
    Map<String, Set<String>> users = new HashMap<>();
    for (KubernetesObject item : controllers.keySet()) {
      users.computeIfAbsent(item.name(), key -> new HashSet<>()).add(item.namespace());
    }
    for (KubernetesObject item : controllers.keySet()) {
      if (workloads.size() == Workload.MAX_COUNT) {
        String limit = Phrases.count(Workload.MAX_COUNT, "workload");
        throw item.node().place().refuse(Rule.TOO_LARGE, "the manifests can have " + limit);
      }
      boolean shared = users.getOrDefault(item.name(), Set.of()).size() > 1;
      String namespace = item.namespace().isEmpty() ? "default" : item.namespace();
      workloads.put(item, workload(item, item.name() + (shared ? "." + namespace : "")));
    }
  }

  private Workload workload(KubernetesObject item, String wish) {
    String sort = item.kind().matches("[A-Z]\\w*") ? item.kind() : "Workload";
    String name = taken.add(wish) ? wish : wish + "-" + sort.toLowerCase(Locale.ROOT);
    Workload workload = new Workload(names.claim(name), sort, item.node().place());
    workload.setNamespace(item.namespace());
    return workload;
  }

  /** What the Pods say or, without them, the controller's own status. */
  private Optional<List<ReplicaSpec.Running>> running(KubernetesObject item) {
    List<KubernetesObject> pods = controllers.getOrDefault(item, List.of());
    Node status = item.node().get("status");
    if (!pods.isEmpty()) {
      ReplicaSpec.Running gone = new ReplicaSpec.Running(Optional.empty(), false);
      List<ReplicaSpec.Running> all = new ArrayList<>();
      for (KubernetesObject pod : pods) {
        all.addAll(
            Collections.nCopies(Math.max(0, item.replicaNamed(pod.name()) - 1 - all.size()), gone));
        all.add(new ReplicaSpec.Running(nodes.of(pod), pod.isReady()));
      }
      return Optional.of(all);
    } else if (status.get("observedGeneration").isPresent()) {
      Node ready = status.get("readyReplicas").or(status.get("numberReady"));
      return Optional.of(
          Collections.nCopies(
              ready.count(0, Replicas.MAX_PER_COMPONENT),
              new ReplicaSpec.Running(Optional.empty(), true)));
    }
    return hasPods ? Optional.of(List.of()) : Optional.empty();
  }

  private Workload outside(KubernetesObject service) {
    Workload workload = workload(service, service.name());
    ServiceHost.parse(service.spec("externalName").text())
        .filter(host -> host.certain() && host.service().equals(service.name()))
        .ifPresent(host -> workload.setNamespace(host.namespace()));
    workload.setMissing(hasPods && !service.spec("selector").fields().isEmpty());
    workload.remarks().add("it leads to no workload of these files");
    externals.add(workload);
    return workload;
  }

  private void route(KubernetesObject route, ClusterDns dns) {
    Set<List<DependencyTarget>> backends = new LinkedHashSet<>();
    for (KubernetesObject named : Routes.backends(route)) {
      backends.add(
          objects
              .find("Service", named.namespace(), named.name())
              .map(dns::backends)
              .orElseGet(() -> List.of(DependencyTarget.of(lacking(named)))));
    }
    Workload entry = workload(route, route.name());
    backends.forEach(each -> entry.needs().add(new Dependency(each, false, "it routes there")));
    externals.add(entry);
  }

  private Workload lacking(KubernetesObject service) {
    Workload workload =
        lacking.computeIfAbsent(
            List.of(service.namespace(), service.name()), key -> outside(service));
    workload.doubts().add("a route leads to this Service, which the files lack");
    return workload;
  }
}
