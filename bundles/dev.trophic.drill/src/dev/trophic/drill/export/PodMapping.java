package dev.trophic.drill.export;

import dev.trophic.drill.DrillException;
import dev.trophic.drill.ResolvedDrill;
import dev.trophic.drill.ToolCapabilities;
import dev.trophic.drill.plan.Experiment;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.drills.Assertion;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.drills.Pods;
import dev.trophic.model.drills.Request;
import dev.trophic.model.drills.Step;
import dev.trophic.model.semantics.Controls;
import dev.trophic.model.semantics.Hosts;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placeholders;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.PodLabels;
import dev.trophic.model.semantics.Selection;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EReference;

/** A deployment as pods in Kubernetes: a chaos tool can fail those, and the hosts of those. */
public final class PodMapping implements ToolCapabilities {
  public static final String DEFAULT_NAMESPACE = "default";

  /** The pods of one component. */
  record Workload(
      Component component, String namespace, Map<String, String> labels, boolean guessed) {}

  /** Some pods of a workload. Kubernetes does not number them, so a tool picks which. */
  record Share(Workload workload, int count) {
    boolean isAll() {
      return count >= Instance.of(workload.component()).size();
    }
  }

  private final Deployment deployment;
  private final Optional<Drill> drill;
  private final Optional<Controls> controls;
  private final Map<Part, Workload> workloads = new LinkedHashMap<>();
  private final Map<Instance, List<Instance>> guests = new HashMap<>();

  /** The hosts on which a scheduler may have put pods, and that the tool cannot select by name. */
  private final Set<Instance> open = new HashSet<>();

  /**
   * Finds each component's pods.
   *
   * @param drill its {@code pods} lines go before the guess that the label {@code app} is the name
   * @param namespace for pods that name none
   */
  public PodMapping(
      ChaosFormat tool, Deployment deployment, Optional<Drill> drill, String namespace) {
    this.deployment = deployment;
    this.drill = drill;
    if (!PodLabels.isNamespace(namespace)) {
      throw new DrillException(
          Phrases.quote(namespace)
              + " is no namespace, which has small letters, digits and inner '-'");
    }
    controls = drill.map(each -> new Controls(each, new Selection(deployment, problem -> {})));
    Hosts chains = new Hosts();
    deployment.getComponents().stream()
        .filter(Placement::isScheduled)
        .flatMap(each -> Placement.listedHosts(each).stream())
        .distinct()
        .flatMap(host -> host.expand().stream())
        .forEach(
            host -> {
              open.add(host);
              open.addAll(chains.below(host));
            });
    open.removeIf(
        host -> tool == ChaosFormat.CHAOS_MESH && ChaosMeshWriter.place(host).isPresent());
    for (Component component : deployment.getComponents()) {
      Instance whole = Instance.of(component);
      Optional<Pods> pods =
          controls.flatMap(all -> all.pods(whole).or(() -> all.pods(whole.expand().get(0))));
      if (pods.isPresent()
          || !Kind.of(component).isInfrastructure() && Kind.of(component) != Kind.EXTERNAL) {
        locate(component, pods, namespace);
      }
      List<Instance> hosts = Placement.isOpen(component) ? List.of() : Placement.deal(component);
      List<Instance> replicas = whole.expand();
      if (Placement.isScheduled(component)) {
        Placement.listedHosts(component).stream()
            .flatMap(host -> host.expand().stream())
            .forEach(
                host ->
                    guests.computeIfAbsent(host, key -> new ArrayList<>()).add(replicas.get(0)));
      }
      for (int index = 0; index < hosts.size(); index++) {
        guests.computeIfAbsent(hosts.get(index), key -> new ArrayList<>()).add(replicas.get(index));
      }
    }
  }

  @Override
  public Deployment deployment() {
    return deployment;
  }

  @Override
  public boolean canFail(Instance instance) {
    return !instance.isGroup() && !open.contains(instance) && !podsOn(instance).isEmpty();
  }

  /** The tool leaves the observing to its users, so nothing narrows the scenario. */
  @Override
  public List<Instance> probed() {
    return Parts.of(deployment).stream()
        .flatMap(part -> Instance.of(part).expand().stream())
        .toList();
  }

  @Override
  public String advice() {
    return "only pods and their hosts can be failed; a 'pods' line in a control says which are a component's"
        + (open.isEmpty() ? "" : "; a host after 'among' cannot, since its pods are unknown");
  }

  String name() {
    return Objects.requireNonNullElse(deployment.getName(), "trophic");
  }

  List<Assertion> assertions() {
    return drill.<List<Assertion>>map(Drill::getAssertions).orElse(List.of());
  }

  /** How long each fault is held before the next: long enough to settle and to outlast any dip. */
  long holdSeconds() {
    Stream<Duration> waits =
        Stream.concat(
            drill.stream().map(each -> ResolvedDrill.or(each.getSettle(), Duration.ZERO)),
            assertions().stream().map(PodMapping::timeToFail));
    return 60 + waits.mapToLong(Duration::toSeconds).max().orElse(0);
  }

  /** A request that hangs is an alarm only once its timeout is over. */
  private static Duration timeToFail(Assertion assertion) {
    TimeSpan timeout =
        assertion.getProbe() instanceof Request request ? request.getTimeout() : null;
    return ResolvedDrill.or(assertion.getTolerance(), Duration.ZERO)
        .plus(ResolvedDrill.or(timeout, Duration.ZERO));
  }

  /**
   * The pods that a victim is, or that the model puts on it, with one of each workload that a
   * scheduler may put there.
   */
  List<Instance> podsOn(Instance victim) {
    List<Instance> pods = new ArrayList<>();
    Deque<Instance> waiting = new ArrayDeque<>(List.of(victim));
    while (!waiting.isEmpty()) {
      Instance next = waiting.remove();
      if (workloads.containsKey(next.part())) {
        pods.add(next);
      }
      waiting.addAll(guests.getOrDefault(next, List.of()));
    }
    return pods;
  }

  /**
   * The pods of each step of a sequence. All of one workload go in its first step, since two faults
   * that each pick a pod might pick the same.
   */
  List<List<Share>> shares(List<Instance> victims, Consumer<String> notes) {
    Map<Part, Set<Instance>> lost = new HashMap<>();
    victims.forEach(
        victim ->
            podsOn(victim)
                .forEach(pod -> lost.computeIfAbsent(pod.part(), key -> new HashSet<>()).add(pod)));
    List<List<Share>> steps = new ArrayList<>();
    for (Instance victim : victims) {
      List<Share> step = new ArrayList<>();
      for (Instance pod : podsOn(victim)) {
        Set<Instance> all = lost.remove(pod.part());
        if (all != null) {
          step.add(new Share(Objects.requireNonNull(workloads.get(pod.part())), all.size()));
        }
      }
      steps.add(step);
      if (!step.isEmpty() && !workloads.containsKey(victim.part())) {
        notes.accept(
            "the tool cannot fail some of the hosts themselves, so it fails pods instead: if the model has 2 replicas of a workload on such a host, it fails any 2 pods of that workload, on whichever nodes they run");
      }
    }
    steps.stream()
        .flatMap(List::stream)
        .map(Share::workload)
        .forEach(workload -> noteGuess(workload, notes));
    return steps;
  }

  /** A line of the control of a pod. */
  Optional<Step> step(Instance pod, EReference line) {
    return controls.flatMap(
        all -> all.step(pod, line).or(() -> all.step(Instance.of(pod.part()), line)));
  }

  Workload workload(Instance pod) {
    return Objects.requireNonNull(workloads.get(pod.part()));
  }

  List<Instance> victims(Experiment experiment) {
    Map<String, Instance> byName =
        probed().stream().collect(Collectors.toMap(Instance::name, each -> each));
    return experiment.victims().stream()
        .flatMap(name -> Stream.ofNullable(byName.get(name)))
        .toList();
  }

  private static void noteGuess(Workload workload, Consumer<String> notes) {
    if (workload.guessed()) {
      notes.accept(
          "where a component has no 'pods' line in a drill, its pods are taken to have the label app=NAME");
    }
  }

  /** A tool drops a label that is not valid, and would then fail more pods than it should. */
  private void locate(Component component, Optional<Pods> pods, String namespace) {
    String written = pods.map(Pods::getLabels).orElse("app=${name}");
    if (component.getName().matches("[^,= ]+") || Placeholders.in(written).isEmpty()) {
      PodLabels.parse(Placeholders.fill(written, mark -> component.getName()))
          .ifPresent(
              labels ->
                  workloads.put(
                      component,
                      new Workload(
                          component,
                          pods.map(Pods::getNamespace).orElse(namespace),
                          labels,
                          pods.isEmpty())));
    }
  }
}
