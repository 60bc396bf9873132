package dev.trophic.manifests.terraform;

import dev.trophic.manifests.system.CallEvidence;
import dev.trophic.manifests.system.DependencyTarget;
import dev.trophic.manifests.system.Site;
import dev.trophic.manifests.system.Workload;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.output.UniqueNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns resources into workloads. Only their addresses and zones reach the model. */
final class AwsReader {
  private static final Pattern ZONE = Pattern.compile("([a-z]{2}(?:-[a-z]+)+-\\d+)[a-z0-9-]+");
  private static final Pattern MACHINES =
      Pattern.compile("aws_(instance|autoscaling_group|eks_node_group)");

  private final ResourceIndex index;
  private final ImportSummary summary;
  private final UniqueNames names = new UniqueNames(List.of());
  private final Map<List<Object>, Workload> workloads = new LinkedHashMap<>();
  private final Map<AwsResource, DependencyTarget> targets = new LinkedHashMap<>();

  AwsReader(ResourceIndex index, ImportSummary summary) {
    this.index = index;
    this.summary = summary;
  }

  List<Workload> read() {
    AwsZones zones = new AwsZones(index);
    Map<AwsResource, List<String>> running = new LinkedHashMap<>();
    for (AwsResource resource : index.managed()) {
      summary.read("resource");
      List<String> own = zones.of(resource);
      if (!own.isEmpty()) {
        running.put(
            resource,
            own.stream()
                .map(
                    zone ->
                        ZONE.matcher(zone).matches() || AwsZones.OTHER.equals(zone)
                            ? zone
                            : AwsZones.UNKNOWN)
                .toList());
      } else if (!resource
          .type()
          .matches(".*(subnet|route|security_group|lb_|attachment|launch_|cluster_instance).*")) {
        summary.leaveOut("resources of other types", resource.type());
      }
    }
    // What has no known zone joins the most others, where it adds the least safety.
    Map<String, Integer> counts = new TreeMap<>();
    running.values().stream()
        .flatMap(List::stream)
        .filter(ZONE.asMatchPredicate())
        .forEach(zone -> counts.merge(zone, 1, Integer::sum));
    String fullest =
        counts.entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse("some-zone");
    running.forEach((resource, own) -> declare(resource, own, fullest, counts.keySet()));
    new AwsDependencies(index, zones, targets).add(summary);
    return List.copyOf(workloads.values());
  }

  /** The instances that one {@code count} makes are replicas. */
  private void declare(
      AwsResource resource, List<String> zones, String fullest, Set<String> known) {
    boolean replica = "aws_instance".equals(resource.type()) && resource.isCounted();
    String key = replica ? "" : resource.index();
    Workload workload =
        workloads.computeIfAbsent(
            List.of(resource.document(), resource.module(), resource.localAddress(), key),
            absent -> workload(resource, key));
    String first = zones.get(0).isEmpty() ? fullest : zones.get(0);
    for (String zone : zones) {
      String taken = settle(zone, first, known);
      String remark = "the files do not settle the zone of every replica";
      if (!ZONE.matcher(zone).matches() && workload.doubts().add(remark)) {
        summary.guess("the zones, which the files do not settle, of", workload.name());
      }
      String machine =
          MACHINES.matcher(resource.type()).matches()
              ? workload.name() + "-" + (workload.sites().size() + 1) + "-" + taken
              : "";
      workload
          .sites()
          .add(new Site(region(AwsZones.OTHER.equals(taken) ? first : taken), taken, machine));
    }
    targets.put(resource, new DependencyTarget(workload, replica ? workload.sites().size() : 0));
  }

  private static String settle(String zone, String first, Set<String> known) {
    if (!AwsZones.OTHER.equals(zone)) {
      return zone.isEmpty() ? first : zone;
    }
    return known.stream()
        .filter(each -> !each.equals(first) && region(each).equals(region(first)))
        .findFirst()
        .orElse(zone);
  }

  private Workload workload(AwsResource resource, String key) {
    FilePosition place = resource.node().place();
    if (workloads.size() == Workload.MAX_COUNT) {
      throw place.refuse(
          Rule.TOO_LARGE, "the files can have " + Phrases.count(Workload.MAX_COUNT, "workload"));
    }
    // With its type in it, a name does not change when another resource comes or goes.
    String sort =
        resource
            .type()
            .replaceAll("^aws_|_(instance|gateway|group|service|cluster|replication)", "")
            .replace("autoscaling", "group");
    String wish =
        String.join(
            "-",
            resource.module().replace("module.", ""),
            resource.node().get("name").text().replaceFirst("^this$", ""),
            sort,
            key);
    Workload workload =
        new Workload(
            names.claim(wish.replaceAll("[^\\p{L}\\p{N}]+", "-").replaceAll("^-|-$", "")),
            "Resource",
            place);
    if (resource.type().matches("aws_(db|rds|elasticache)_.*")) {
      workload.state().addVolume();
      workload.calls().expose(CallEvidence.Exposure.INSIDE);
    }
    if (!MACHINES.matcher(resource.type()).matches()
        && !"aws_ecs_service".equals(resource.type())) {
      workload.calls().markComplete();
    }
    String address = resource.node().get("address").text();
    workload
        .remarks()
        .add("from " + (key.isEmpty() ? address.replaceFirst("\\[\\d+]$", "") : address));
    return workload;
  }

  private static String region(String zone) {
    Matcher parts = ZONE.matcher(zone);
    return parts.matches() ? parts.group(1) : "";
  }
}
