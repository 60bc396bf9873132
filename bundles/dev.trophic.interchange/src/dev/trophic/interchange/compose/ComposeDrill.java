package dev.trophic.interchange.compose;

import dev.trophic.interchange.ImportOptions;
import dev.trophic.interchange.manifest.DrillDraft;
import dev.trophic.interchange.manifest.Workload;
import dev.trophic.interchange.tree.Node;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.drills.Control;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.semantics.Placeholders;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The drill of a Compose project: it runs a copy under a name of its own, and stops its containers.
 */
record ComposeDrill(List<Path> files, ImportOptions options, Node root, List<Workload> workloads)
    implements DrillDraft.Source {
  private static final List<String> DOCKER = List.of("docker");
  private static final String IS_HEALTHY =
      "test \"$(docker inspect -f '{{.State.Running}} {{.State.Health.Status}}' \"$1\")\" = 'true healthy'";
  private static final Pattern DURATION = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?)(ms|s|m|h)");
  private static final Map<String, Double> SECONDS =
      Map.of("ms", 0.001, "s", 1.0, "m", 60.0, "h", 3600.0);
  private static final double DEFAULT_INTERVAL = 30;
  private static final int DEFAULT_RETRIES = 3;
  private static final int PATIENCE_MINUTES = 5;

  @Override
  public Optional<Drill> drill(Path modelFolder) {
    String folder =
        String.valueOf(Project.folder(files.get(0)).toAbsolutePath().normalize().getFileName());
    String own =
        (root.get("name").isPresent() ? root.get("name").text() : folder)
            .toLowerCase(Locale.ROOT)
            .replaceAll("^[^a-z0-9]+|[^a-z0-9_-]+", "");
    String project = (own.isEmpty() ? "trophic" : own) + "-drill";
    DrillDraft draft =
        new DrillDraft(
            "compose",
            List.of(
                "A first drill, on a copy of the project. Where a service has no health check, its probe",
                "shows only that it runs: give it one that does real work, and add assertions."));
    List<String> compose = new ArrayList<>(List.of("docker", "compose", "--project-name", project));
    files.forEach(file -> compose.addAll(List.of("--file", argument(file, modelFolder))));
    options
        .envFiles()
        .forEach(file -> compose.addAll(List.of("--env-file", argument(file, modelFolder))));
    options
        .profiles()
        .forEach(profile -> compose.addAll(List.of("--profile", Placeholders.escape(profile))));
    draft.drill().getSetUp().add(DrillDraft.command(compose, "up", "--detach"));
    draft.drill().getTearDown().add(DrillDraft.command(compose, "down"));

    double slowest = 0;
    for (Workload workload : workloads) {
      if (workload.schedule().filter(schedule -> schedule.replicas() > 0).isPresent()
          && !isAwaitedToEnd(workload)) {
        Node service = root.get("services", workload.name());
        draft.control(
            workload,
            control -> lines(control, container(project, workload, service), hasCheck(service)));
        slowest = Math.max(slowest, hasCheck(service) ? delay(service.get("healthcheck")) : 0);
      }
    }
    long settle = (long) Math.ceil(slowest);
    draft.drill().setTimeout(TimeSpan.of(Duration.ofMinutes(PATIENCE_MINUTES + settle / 30)));
    draft.drill().setSettle(settle == 0 ? null : TimeSpan.of(Duration.ofSeconds(settle)));
    draft.drill().setPoll(TimeSpan.of(Duration.ofSeconds(1)));
    return draft.finish();
  }

  /** Relative where it can be, so that the model and the files can move together. */
  private static String argument(Path manifest, Path modelFolder) {
    Path file = manifest.toAbsolutePath().normalize();
    Path folder = modelFolder.toAbsolutePath().normalize();
    return Placeholders.escape(
        folder.getRoot().equals(file.getRoot())
            ? folder.relativize(file).toString().replace(File.separatorChar, '/')
            : file.toString());
  }

  private static void lines(Control control, String container, boolean checked) {
    control.setFail(DrillDraft.command(DOCKER, "stop", "-t", "0", container));
    control.setRestore(DrillDraft.command(DOCKER, "start", container));
    control.setProbe(
        checked
            ? DrillDraft.command(List.of("sh", "-c", IS_HEALTHY, "sh", container))
            : DrillDraft.command(DOCKER, "top", container));
  }

  private static String container(String project, Workload workload, Node service) {
    Node fixed = service.get("container_name");
    return fixed.isText() && fixed.text().matches("\\w.*")
        ? DrillDraft.text(fixed.text(), workload)
        : project + "-" + DrillDraft.text(workload.name(), workload) + "-${replica}";
  }

  /** A migration or the like is meant to be down. */
  private boolean isAwaitedToEnd(Workload workload) {
    return root.get("services").fields().values().stream()
        .anyMatch(
            service ->
                "service_completed_successfully"
                    .equals(service.get("depends_on", workload.name(), "condition").text()));
  }

  private static boolean hasCheck(Node service) {
    Node check = service.get("healthcheck");
    Node disable = check.get("disable");
    return check.get("test").isPresent()
        && !check.get("test").texts().contains("NONE")
        && (!disable.isPresent() || disable.isFalse());
  }

  /** The seconds that Docker may take to call a container unhealthy, if its check fails at once. */
  private static double delay(Node check) {
    double interval =
        DURATION
            .matcher(check.get("interval").text())
            .results()
            .mapToDouble(
                part ->
                    Double.parseDouble(part.group(1)) * SECONDS.getOrDefault(part.group(2), 1.0))
            .sum();
    String retries = check.get("retries").text();
    return (interval > 0 ? interval : DEFAULT_INTERVAL)
        * ((retries.matches("[1-9]\\d{0,3}") ? Integer.parseInt(retries) : DEFAULT_RETRIES) + 1);
  }
}
