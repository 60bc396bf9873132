package dev.trophic.manifests.kubernetes;

import dev.trophic.manifests.system.Start;
import dev.trophic.model.semantics.Clause;
import dev.trophic.workspace.tree.Node;
import java.util.List;

/** Reads how long a Pod takes to start, and when one on a lost node is replaced. */
record StartReader(ObjectIndex objects, ContainerSettings containers) {
  /** The default {@code node-monitor-grace-period}, which was 40 s before Kubernetes 1.32. */
  private static final int NOTICE_SECONDS = 50;

  private static final int DEFAULT_TOLERATION_SECONDS = 300;

  /** How long a volume stays attached to a node that does not answer. */
  private static final int DETACH_SECONDS = 360;

  private static final int DEFAULT_PERIOD_SECONDS = 10;
  private static final int DEFAULT_FAILURES = 3;

  /** Whether an init container keeps running beside the others. */
  static boolean isSidecar(Node container) {
    return "Always".equals(container.get("restartPolicy").text());
  }

  void read(KubernetesObject item, Start start) {
    Node spec = item.pod().get("spec");
    long sidecars = 0;
    long longest = 0;
    for (Node container : spec.get("initContainers").items()) {
      if (isSidecar(container)) {
        longest = Math.max(longest, sidecars + untilReady(container));
        sidecars += untilStarted(container);
      } else {
        start.initSettings().put(container.get("name").text(), containers.of(item, container));
      }
    }
    for (Node container : spec.get("containers").items()) {
      longest = Math.max(longest, sidecars + untilReady(container));
    }
    start.set(Clause.STARTUP, longest, "what its probes allow for; a drill can measure it");
    if (spec.get("containers").items().stream().limit(1).anyMatch(StartReader::statesStartup)) {
      start.markBounded();
    }
    if (isReplaced(item)) {
      readMove(item, start);
    }
  }

  /** A readiness probe without a delay says only how often to look. */
  private static boolean statesStartup(Node container) {
    return container.get("startupProbe").isPresent()
        || number(container.get("readinessProbe"), "initialDelaySeconds", 0) > 0;
  }

  /** The longest that a startup probe waits. */
  private static long untilStarted(Node container) {
    Node probe = container.get("startupProbe");
    return probe.isPresent()
        ? number(probe, "initialDelaySeconds", 0)
            + periods(probe, "failureThreshold", DEFAULT_FAILURES)
        : 0;
  }

  private static long untilReady(Node container) {
    Node probe = container.get("readinessProbe");
    return probe.isPresent()
        ? Math.max(untilStarted(container), number(probe, "initialDelaySeconds", 0))
            + periods(probe, "successThreshold", 1)
        : untilStarted(container);
  }

  private static long periods(Node probe, String key, int usual) {
    return number(probe, "periodSeconds", DEFAULT_PERIOD_SECONDS) * number(probe, key, usual);
  }

  /** The API server takes 0 for the default. */
  private static long number(Node probe, String key, int usual) {
    int written = probe.get(key).count(0, Integer.MAX_VALUE);
    return written == 0 ? usual : written;
  }

  /** A StatefulSet waits until its Pod is gone, which a lost node never confirms. */
  private static boolean isReplaced(KubernetesObject item) {
    Node spec = item.pod().get("spec");
    return switch (item.kind()) {
      case "Pod", "DaemonSet" -> false;
      case "StatefulSet" -> "0".equals(spec.get("terminationGracePeriodSeconds").text());
      default -> true;
    };
  }

  private void readMove(KubernetesObject item, Start start) {
    Node tolerations = item.pod().get("spec", "tolerations");
    long tolerated =
        Math.max(tolerated(tolerations, "unreachable"), tolerated(tolerations, "not-ready"));
    if (tolerated < Long.MAX_VALUE) {
      int detach = hasExclusiveVolume(item) ? DETACH_SECONDS : 0;
      start.set(
          Clause.MOVES,
          NOTICE_SECONDS + tolerated + detach,
          "%s s to notice a lost node, %s s of toleration%s"
              .formatted(
                  NOTICE_SECONDS,
                  tolerated,
                  detach == 0 ? "" : ", " + detach + " s to detach its volume"));
    }
  }

  /** The first toleration that matches counts, and one without seconds lasts for ever. */
  private static long tolerated(Node tolerations, String taint) {
    List<Node> about =
        tolerations.items().stream()
            .filter(
                each -> List.of("", "node.kubernetes.io/" + taint).contains(each.get("key").text()))
            .filter(each -> each.get("effect").text().matches("|NoExecute"))
            .toList();
    return about.stream()
        .filter(
            each ->
                "Exists".equals(each.get("operator").text()) || each.get("value").text().isEmpty())
        .map(each -> each.get("tolerationSeconds").text())
        .map(
            text -> text.matches("-?\\d{1,9}") ? Math.max(0, Long.parseLong(text)) : Long.MAX_VALUE)
        .findFirst()
        .orElse(about.isEmpty() ? DEFAULT_TOLERATION_SECONDS : 0L);
  }

  private boolean hasExclusiveVolume(KubernetesObject item) {
    return !item.spec("volumeClaimTemplates").items().isEmpty()
        || item.pod().get("spec", "volumes").items().stream()
            .map(volume -> volume.get("persistentVolumeClaim", "claimName").text())
            .filter(name -> !name.isEmpty())
            .map(name -> objects.find("PersistentVolumeClaim", item.namespace(), name))
            .anyMatch(
                claim ->
                    claim.stream()
                        .flatMap(each -> each.spec("accessModes").texts().stream())
                        .noneMatch(mode -> mode.endsWith("Many")));
  }
}
