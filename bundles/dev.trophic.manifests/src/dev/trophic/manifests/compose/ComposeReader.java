package dev.trophic.manifests.compose;

import static dev.trophic.model.diagnostics.Phrases.quote;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import dev.trophic.manifests.system.Dependency;
import dev.trophic.manifests.system.DependencyGuesser;
import dev.trophic.manifests.system.DependencyTarget;
import dev.trophic.manifests.system.KnownPrograms;
import dev.trophic.manifests.system.ManifestSystem;
import dev.trophic.manifests.system.OutsideAddresses;
import dev.trophic.manifests.system.StartNeeds;
import dev.trophic.manifests.system.TextBudget;
import dev.trophic.manifests.system.Workload;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.Suggestions;
import dev.trophic.model.semantics.Replicas;
import dev.trophic.workspace.ImportOptions;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ImportSummary;
import dev.trophic.workspace.tree.Node;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the workloads of a Compose project, and what they need. */
final class ComposeReader {
  private static final Pattern TRAEFIK = Pattern.compile("(^|/)traefik$");

  private final Map<String, Node> services;
  private final ImportSummary summary;
  private final Map<String, Workload> workloads = new LinkedHashMap<>();
  private final Set<String> inactive = new LinkedHashSet<>();
  private final ComposeDns networks;
  private final PublishedPorts ports = new PublishedPorts();
  private final Multimap<Workload, Workload> jobs = LinkedHashMultimap.create();

  private ComposeReader(Map<String, Node> services, ComposeDns networks, ImportSummary summary) {
    this.networks = networks;
    this.services = services;

    this.summary = summary;
  }

  /**
   * Reads files that are laid over each other in turn.
   *
   * @param start the folder that Compose would be run in
   */
  static ManifestSystem read(
      List<Path> files, Path start, ImportOptions options, ImportSummary summary) {
    TextBudget budget = new TextBudget();
    ComposeLoader project = new ComposeLoader(options::load, summary, budget);

    Path folder = ComposeLoader.folder(files.get(0));
    ComposeVariables variables = project.variables(options, start);
    ImportOptions repeatable = ComposeFolder.options(start, files.get(0), options);
    if (!repeatable.equals(options)) {
      variables = project.variables(variables, List.of(), folder);
    }
    String name = project.name(files, variables);
    Node root = project.load(files, folder, variables);
    if (root.get("services").fields().size() > Workload.MAX_COUNT) {
      String limit = Phrases.count(Workload.MAX_COUNT, "service");
      throw root.place().refuse(Rule.TOO_LARGE, "a project can have " + limit);
    }
    ComposeReader reader =
        new ComposeReader(
            root.get("services").fields(), new ComposeDns(name, root.get("networks")), summary);
    List<String> profiles = reader.profiles(options, variables, root.place());
    reader.enable(profiles);
    ServiceSettings settings =
        new ServiceSettings(project, variables, root.get("configs"), summary);
    Mounts mounts = new Mounts(folder, root, budget, summary);
    for (Workload workload : List.copyOf(reader.workloads.values())) {
      Node service = root.get("services", workload.name());
      workload.configValues().addAll(settings.of(service));
      mounts.add(workload, service);
      workload.configValues().forEach(setting -> budget.spend(setting.where(), setting.place()));
      reader.ports.follow(workload, service, reader.networks);
      reader.connect(workload, service);
    }
    List<Workload> all = List.copyOf(reader.workloads.values());
    DependencyGuesser.run(all, reader.networks, summary);
    reader.jobs.forEach(StartNeeds::inheritStores);
    all = Startability.withoutOneShots(all, reader.services, summary);
    return new ManifestSystem(
        root.get("name").text(),
        OutsideAddresses.add(all, reader.inactive, reader.networks, summary),
        List.of(),
        false,
        reader.inactive,
        new ComposeDrill(
            new ComposeCommand(files, repeatable, profiles, root, variables), root, all, summary));
  }

  private List<String> profiles(
      ImportOptions options, ComposeVariables variables, FilePosition place) {
    Set<String> known = new TreeSet<>();
    services.values().forEach(service -> known.addAll(service.get("profiles").texts()));
    for (String profile : options.profiles()) {
      if (!"*".equals(profile) && !known.contains(profile)) {
        String advice = Suggestions.orElse(profile, known, "it enables nothing");
        summary.warn(place, "no service has the profile " + quote(profile) + advice);
      }
    }
    return options.profiles().isEmpty()
        ? List.of(variables.get("COMPOSE_PROFILES").orElse("").split("\\s*,\\s*"))
        : options.profiles();
  }

  private void enable(List<String> active) {
    services.forEach(
        (name, service) -> {
          List<String> own = service.get("profiles").texts();
          if (own.isEmpty() || active.contains("*") || !Collections.disjoint(own, active)) {
            workloads.put(name, workload(name, service));
          } else {
            inactive.add(name);
            summary.leaveOut(
                "services of profiles that are not enabled",
                name + " (" + String.join(", ", own) + ")");
          }
        });
  }

  private Workload workload(String name, Node service) {
    Workload workload = new Workload(name, "Service", service.place());
    summary.read("service");
    // What is built has no image to be known by, but is mostly named after its program.
    String built = service.get("build").isPresent() ? name.replaceAll("[-_]?\\d+", "") : "";
    workload.images().add(service.get("image").or(service.with(built)).text());
    networks.attach(workload, service);
    if (!service.get("provider").isPresent()) {
      Node deploy = service.get("deploy");
      int replicas = replicas(service).count(1, Replicas.MAX_PER_COMPONENT);
      workload.schedule(SwarmPlacement.of(deploy, replicas));
      Startability.check(workload, service, replicas);
      ports.add(workload, service);
      HealthCheck.read(service.get("healthcheck"), workload.start());
    }
    return workload;
  }

  static Node replicas(Node service) {
    return service.get("scale").or(service.get("deploy", "replicas"));
  }

  private void connect(Workload user, Node service) {
    service
        .get("depends_on")
        .fields()
        .forEach(
            (name, entry) -> {
              boolean optional = entry.get("required").isFalse();
              String evidence = optional ? "depends_on, not required" : "depends_on";
              boolean exits =
                  "service_completed_successfully".equals(entry.get("condition").text())
                      || Startability.looksLikeJob(name, services);

              if (optional && !workloads.containsKey(name)) {
                summary.leaveOut(
                    "optional dependencies on what does not run", user.name() + " → " + name);
              } else if (optional
                  || target(name, entry) == user
                  || !StartNeeds.addOrder(user, target(name, entry), exits)) {
                declare(user, target(name, entry), optional, evidence);
              } else if (exits) {
                jobs.put(user, target(name, entry));
              }
            });
    for (Node link : service.get("links").items()) {
      String[] parts = link.text().split(":", 2);
      declare(user, target(parts[0], link), false, "links");
      networks.link(user, parts[parts.length - 1], target(parts[0], link));
    }
    for (Node link : service.get("external_links").items()) {
      String[] parts = link.text().split(":", 2);
      Workload other =
          workloads.computeIfAbsent(
              parts[0], name -> new Workload(name, "Container", link.place()));
      declare(user, other, false, "external_links");
      networks.link(user, parts[parts.length - 1], other);
    }
    shareResources(user, service);
    route(user);
  }

  /** Traefik learns its routes from the labels of the other services. */
  private void route(Workload user) {
    if (KnownPrograms.runs(user, TRAEFIK)) {
      services.forEach(
          (name, other) -> {
            if (workloads.containsKey(name) && hasRoute(other)) {
              declare(
                  user, target(name, other), false, "the labels of " + name + " give it a route");
            }
          });
    }
  }

  private static boolean hasRoute(Node service) {
    return Stream.of(service.get("labels"), service.get("deploy", "labels"))
        .flatMap(
            labels ->
                labels.isMapping() ? labels.fields().keySet().stream() : labels.texts().stream())
        .anyMatch(label -> label.matches("traefik\\.\\w+\\.routers\\..*"));
  }

  private void shareResources(Workload user, Node service) {
    for (String key : List.of("network_mode", "ipc", "pid")) {
      Node mode = service.get(key);
      String[] parts = mode.text().split(":", 2);
      if (parts.length == 2) {
        Optional<Workload> owner =
            "service".equals(parts[0]) ? Optional.of(target(parts[1], mode)) : container(parts[1]);
        owner.ifPresent(each -> declare(user, each, false, key));
        owner
            .filter(each -> "network_mode".equals(key))
            .ifPresent(each -> networks.share(user, each));
      }
    }
    for (Node entry : service.get("volumes_from").items()) {
      String[] parts = entry.text().split(":", 3);
      boolean byContainer = "container".equals(parts[0]) && parts.length > 1;
      (byContainer ? container(parts[1]) : Optional.of(target(parts[0], entry)))
          .ifPresent(owner -> declare(user, owner, false, "volumes_from"));
    }
  }

  private Optional<Workload> container(String name) {
    Optional<Workload> found =
        services.entrySet().stream()
            .filter(each -> each.getValue().get("container_name").text().equals(name))
            .flatMap(each -> Stream.ofNullable(workloads.get(each.getKey())))
            .findFirst();
    if (found.isEmpty()) {
      summary.leaveOut("containers outside the project", name);
    }
    return found;
  }

  private Workload target(String name, Node reference) {
    Workload target = workloads.get(name);
    if (target != null) {
      return target;
    }
    String fault =
        inactive.contains(name)
            ? " is in a profile that is not enabled; add --profile"
            : " is not defined"
                + Suggestions.orElse(name, services.keySet(), "name the file that has it too");
    throw reference.place().refuse(Rule.UNKNOWN_NAME, "the service " + quote(name) + fault);
  }

  private void declare(Workload user, Workload target, boolean optional, String evidence) {
    if (target != user) {
      if (user.needs().stream()
          .noneMatch(need -> need.anyOf().contains(DependencyTarget.of(target)))) {
        summary.read("declared dependency");
      }
      user.needs().add(Dependency.on(target, optional, evidence));
    }
  }
}
