package dev.trophic.drill.export;

import static dev.trophic.drill.export.Resources.map;

import dev.trophic.drill.Script;
import dev.trophic.drill.export.Cluster.Share;
import dev.trophic.drill.plan.Experiment;
import dev.trophic.drill.plan.Plan;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.drills.Assertion;
import dev.trophic.model.drills.Phase;
import dev.trophic.model.drills.Request;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Placeholders;
import dev.trophic.model.semantics.PodLabels;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Writes one Chaos Mesh workflow, which runs the experiments one after the other. */
final class ChaosMeshWriter {
  private static final int PROBE_SECONDS = 5;

  private final Cluster cluster;
  private final Consumer<String> notes;
  private final long hold;
  private final List<Map<String, Object>> templates = new ArrayList<>();
  private final List<Assertion> assertions;
  private final Map<String, Object> descriptions = new LinkedHashMap<>();
  private final Set<String> namespaces = new LinkedHashSet<>();

  ChaosMeshWriter(Cluster cluster, Consumer<String> notes) {
    this.cluster = cluster;
    this.notes = notes;
    hold = cluster.holdSeconds();
    assertions = cluster.assertions().stream().filter(this::isPortable).toList();
  }

  String write(Plan plan) {
    List<String> experiments = new ArrayList<>();
    for (Experiment experiment : plan.experiments()) {
      String name = "experiment-" + (experiments.size() + 1);
      descriptions.put("trophic.dev/" + name, Resources.describe(experiment));
      experiments.add(experiment(name, cluster.victims(experiment)));
    }
    templates.add(0, map("name", "all", "templateType", "Serial", "children", experiments));
    return Resources.yaml(
        map(
            "apiVersion",
            "chaos-mesh.org/v1alpha1",
            "kind",
            "Workflow",
            "metadata",
            map(
                "name",
                Resources.name(cluster.name()) + "-drill",
                "namespace",
                namespaces.iterator().next(),
                "annotations",
                descriptions),
            "spec",
            map("entry", "all", "templates", templates)));
  }

  private String experiment(String name, List<Instance> victims) {
    List<List<Map<String, Object>>> steps = steps(victims);
    List<String> atOnce = new ArrayList<>();
    for (int step = 0; step < steps.size(); step++) {
      for (Map<String, Object> chaos : steps.get(step)) {
        // The webhook refuses a duration inside a workflow: the deadline ends the fault.
        String fault =
            add(
                name + "-fault-" + (atOnce.size() + 1),
                "PodChaos",
                "deadline",
                seconds((steps.size() - step) * hold),
                "podChaos",
                chaos);
        atOnce.add(
            step == 0
                ? fault
                : add(
                    fault + "-later",
                    "Serial",
                    "children",
                    List.of(pause(fault + "-wait", step * hold), fault)));
      }
    }
    atOnce.addAll(checks(name, Phase.DURING, steps.size() * hold));
    List<String> inTurn = new ArrayList<>(checks(name, Phase.BEFORE, hold));
    inTurn.add(add(name + "-faults", "Parallel", "children", atOnce));
    long cooldown =
        assertions.stream()
            .mapToLong(each -> Script.or(each.getCooldown(), Duration.ofSeconds(hold)).toSeconds())
            .max()
            .orElse(hold);
    inTurn.add(pause(name + "-cooldown", Math.max(1, cooldown)));
    inTurn.addAll(checks(name, Phase.AFTER, hold));
    return add(name, "Serial", "children", inTurn);
  }

  /** For each step that fails anything new, its faults. */
  private List<List<Map<String, Object>>> steps(List<Instance> victims) {
    Iterator<List<Share>> shares =
        cluster
            .shares(victims.stream().filter(victim -> place(victim).isEmpty()).toList(), notes)
            .iterator();
    List<List<Map<String, Object>>> steps = new ArrayList<>();
    for (Instance victim : victims) {
      steps.add(
          place(victim)
              .map(nodes -> List.of(onNodes(victim, nodes)))
              .orElseGet(() -> shares.next().stream().map(this::ofPods).toList()));
    }
    steps.removeIf(List::isEmpty);
    return steps;
  }

  /** How to select the nodes of a host that has a name of its own, which a replica has not. */
  private static Optional<Map<String, Object>> place(Instance host) {
    String name = host.part().getName();
    Kind kind = Kind.of(host.part());
    if (host.replica() > 0
        || PodLabels.parse("a=" + name).filter(labels -> labels.containsValue(name)).isEmpty()) {
      return Optional.empty();
    } else if (kind == Kind.ZONE || kind == Kind.REGION) {
      return Optional.of(
          map("nodeSelectors", map("topology.kubernetes.io/" + kind.keyword(), name)));
    }
    return kind == Kind.VM ? Optional.of(map("nodes", List.of(name))) : Optional.empty();
  }

  private Map<String, Object> onNodes(Instance host, Map<String, Object> nodes) {
    notes.accept(
        "zones, regions and nodes are selected by their names in the model, which must be those in the cluster");
    List<String> own =
        cluster.podsOn(host).stream()
            .map(pod -> cluster.workload(pod).namespace())
            .distinct()
            .toList();
    namespaces.addAll(own);
    Map<String, Object> selector = map("namespaces", own);
    selector.putAll(nodes);
    return map("action", "pod-failure", "mode", "all", "selector", selector);
  }

  private Map<String, Object> ofPods(Share share) {
    namespaces.add(share.workload().namespace());
    Map<String, Object> chaos =
        map("action", "pod-failure", "mode", share.isAll() ? "all" : "fixed");
    if (!share.isAll()) {
      chaos.put("value", String.valueOf(share.count()));
    }
    chaos.put(
        "selector",
        map(
            "namespaces",
            List.of(share.workload().namespace()),
            "labelSelectors",
            new LinkedHashMap<>(share.workload().labels())));
    return chaos;
  }

  private List<String> checks(String experiment, Phase phase, long seconds) {
    List<String> names = new ArrayList<>();
    for (Assertion assertion : assertions) {
      if (Script.phases(assertion).contains(phase)) {
        String name = experiment + "-" + phase.getLiteral() + "-" + (names.size() + 1);
        names.add(
            add(
                name,
                "StatusCheck",
                "deadline",
                seconds(seconds),
                "abortWithStatusCheck",
                true,
                "statusCheck",
                check(assertion, phase)));
      }
    }
    return names;
  }

  private static Map<String, Object> check(Assertion assertion, Phase phase) {
    Request request = (Request) assertion.getProbe();
    Map<String, Object> http =
        map(
            "url",
            plain(request.getUrl()),
            "method",
            Objects.requireNonNullElse(request.getMethod(), "GET"));
    if (request.getBody() != null) {
      http.put("body", plain(request.getBody()));
    }
    http.put(
        "criteria",
        map(
            "statusCode",
            request.getStatus() == null ? "200-399" : String.valueOf(request.getStatus())));
    long tolerated =
        phase == Phase.DURING ? Script.or(assertion.getTolerance(), Duration.ZERO).toSeconds() : 0;
    return map(
        "type",
        "HTTP",
        "mode",
        phase == Phase.DURING ? "Continuous" : "Synchronous",
        "intervalSeconds",
        1,
        "timeoutSeconds",
        Math.max(1, Script.or(request.getTimeout(), Duration.ofSeconds(PROBE_SECONDS)).toSeconds()),
        "failureThreshold",
        tolerated + 1,
        "http",
        http);
  }

  private boolean isPortable(Assertion assertion) {
    boolean portable =
        assertion.getProbe() instanceof Request request
            && Objects.requireNonNullElse(request.getMethod(), "GET").matches("GET|POST")
            && request.getContent() == null
            && Placeholders.in(request.getUrl() + " " + request.getBody()).isEmpty();
    if (!portable) {
      notes.accept(
          "the assertion "
              + Phrases.quote(assertion.getName())
              + " is left out: Chaos Mesh checks only the status of a fixed GET or POST");
    }
    return portable;
  }

  private String pause(String name, long seconds) {
    return add(name, "Suspend", "deadline", seconds(seconds));
  }

  private String add(String name, String type, Object... fields) {
    Map<String, Object> template = map("name", name, "templateType", type);
    template.putAll(map(fields));
    templates.add(template);
    return name;
  }

  private static String plain(String text) {
    return Placeholders.fill(text, mark -> mark);
  }

  private static String seconds(long seconds) {
    return seconds + "s";
  }
}
