package dev.trophic.manifests.compose;

import dev.trophic.manifests.system.Dependency;
import dev.trophic.manifests.system.DependencyTarget;
import dev.trophic.manifests.system.Workload;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.tree.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the services that do not keep running as they are written. */
final class Startability {
  private static final Pattern JOB =
      Pattern.compile(
          "(^|[-_])(init|setup|bootstrap|migrat(e|or|ions?)|create-?(buckets?|topics?))$|^(init|setup)[-_]");

  private Startability() {}

  /** Leaves out the services that are jobs, and the needs of them. */
  static List<Workload> withoutOneShots(
      List<Workload> workloads, Map<String, Node> services, ImportSummary summary) {
    Set<String> oneShots =
        workloads.stream()
            .flatMap(workload -> Stream.<Node>ofNullable(services.get(workload.name())))
            .flatMap(service -> service.get("depends_on").fields().entrySet().stream())
            .filter(
                each ->
                    "service_completed_successfully"
                        .equals(each.getValue().get("condition").text()))
            .map(Map.Entry::getKey)
            .collect(Collectors.toCollection(TreeSet::new));
    workloads.stream()
        .map(Workload::name)
        .filter(name -> looksLikeJob(name, services))
        .forEach(oneShots::add);
    oneShots.forEach(name -> summary.leaveOut("work that ends by itself", name));
    for (Workload workload : workloads) {
      List<Workload> jobs =
          allNeeds(workload).stream()
              .flatMap(need -> need.anyOf().stream().map(DependencyTarget::workload))
              .filter(each -> oneShots.contains(each.name()) && !oneShots.contains(workload.name()))
              .distinct()
              .toList();
      jobs.forEach(job -> askAbout(workload, job, new HashSet<>(), oneShots));
      workload.needs().removeIf(need -> jobs.stream().anyMatch(need::names));
      workload.start().needs().removeIf(need -> jobs.stream().anyMatch(need::names));
    }
    return workloads.stream().filter(each -> !oneShots.contains(each.name())).toList();
  }

  /** A job may have prepared what it calls for the workload that waits for it. */
  private static void askAbout(
      Workload user, Workload job, Set<Workload> seen, Set<String> oneShots) {
    if (!seen.add(job)) {
      return;
    }
    // Its start waits for the job, and so for all that the job waits for.
    for (Dependency need : job.start().needs()) {
      Workload first = need.anyOf().get(0).workload();
      if (!oneShots.contains(first.name())
          && first != user
          && user.start().needs().stream().noneMatch(own -> own.names(first))) {
        user.start()
            .needs()
            .add(
                new Dependency(
                    need.anyOf(), false, "through " + job.name() + ", which it waits for"));
      }
    }
    for (Dependency need : allNeeds(job)) {
      Workload target = need.anyOf().get(0).workload();
      if (oneShots.contains(target.name())) {
        askAbout(user, target, seen, oneShots);
      } else if (!need.optional()
          && job.needs().contains(need)
          && !need.names(user)
          && user.needs().stream().noneMatch(own -> own.names(target))) {
        user.needs()
            .add(
                new Dependency(
                    need.anyOf(),
                    true,
                    "guessed from " + job.name() + ", which it waits for",
                    "a job that it waits for calls there"));
      }
    }
  }

  /** Doubts replicas that would need the same name or port. */
  static void check(Workload workload, Node service, int replicas) {
    if (replicas < 2) {
      return;
    }
    if (service.get("container_name").isPresent()) {
      workload.doubts().add("Compose refuses a container_name for several replicas");
    }
    if (!PublishedPorts.of(service).isEmpty()) {
      workload.doubts().add("outside Swarm only one replica can bind its published port");
    }
  }

  /** Whether a service is named for work that ends, does not listen, and is not kept running. */
  static boolean looksLikeJob(String name, Map<String, Node> services) {
    Node service = services.get(name);
    return service != null
        && JOB.matcher(name).find()
        && service.get("restart").text().matches("|no|false|on-failure.*")
        && !"any".equals(service.get("deploy", "restart_policy", "condition").text())
        && Stream.of("ports", "expose", "healthcheck")
            .noneMatch(key -> service.get(key).isPresent());
  }

  private static List<Dependency> allNeeds(Workload workload) {
    return Stream.concat(workload.needs().stream(), workload.start().needs().stream()).toList();
  }
}
