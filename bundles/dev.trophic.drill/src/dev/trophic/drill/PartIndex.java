package dev.trophic.drill;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.WhatIfAnalysis;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Negation;
import dev.trophic.model.Part;
import dev.trophic.model.results.Impact;
import dev.trophic.model.results.Occurrence;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The parts and replicas of a deployment by name, and what the model predicts of them. */
public final class PartIndex {
  private final Map<String, Instance> instances = new LinkedHashMap<>();
  private final WhatIfAnalysis outages;
  private final PredictedTimes times;
  private final List<Component> scheduled;

  /** Over placements, the model tells what failures do at once, which a 'not' can make differ. */
  private final boolean orderIsUnknown;

  public PartIndex(Deployment deployment, Analysis analysis) {
    outages = analysis.outages();
    times = new PredictedTimes(analysis, this::find);
    scheduled = deployment.getComponents().stream().filter(Placement::isScheduled).toList();
    orderIsUnknown = !scheduled.isEmpty() && !Parts.within(deployment, Negation.class).isEmpty();
    for (Part part : Parts.of(deployment)) {
      Instance whole = Instance.of(part);
      instances.put(whole.name(), whole);
      whole.expand().forEach(each -> instances.put(each.name(), each));
    }
  }

  /** In the order of declaration, with a replicated component before its replicas. */
  public Set<String> names() {
    return Collections.unmodifiableSet(instances.keySet());
  }

  public PredictedTimes times() {
    return times;
  }

  public Optional<Instance> find(String name) {
    return Optional.ofNullable(instances.get(name));
  }

  /** The component of a bare name or a replica. */
  public Optional<Component> component(String name) {
    return find(name)
        .map(Instance::part)
        .filter(Component.class::isInstance)
        .map(Component.class::cast);
  }

  /** Whether a name is that of a component or replica which is no infrastructure. */
  public boolean isSoftware(String name) {
    return component(name).filter(each -> !Kind.of(each).isInfrastructure()).isPresent();
  }

  /**
   * What the model says is down in every placement after these fail in turn, each with its direct
   * causes.
   */
  public Map<String, List<String>> causes(Collection<String> failed) {
    List<String> singles = singles(failed);
    boolean open = orderIsUnknown && singles.size() > 1;
    Map<String, List<String>> down = new LinkedHashMap<>();
    outages.inTurn(singles).getDown().stream()
        .filter(
            impact ->
                open
                    ? singles.contains(impact.getPart())
                    : impact.getOccurrence() == Occurrence.EVERY)
        .forEach(impact -> down.put(impact.getPart(), impact.getCauses()));
    // Where the placement decides through which replicas it falls, only the faults are sure causes.
    down.replaceAll(
        (part, causes) ->
            scheduled.isEmpty() || down.keySet().containsAll(causes) ? causes : singles);
    return down;
  }

  /** What is down in some placement after these fail in turn, or may be. */
  public Set<String> mayBeDown(Collection<String> failed) {
    List<String> singles = singles(failed);
    if (orderIsUnknown && singles.size() > 1) {
      return names();
    }
    Set<String> down = new HashSet<>();
    Set<Part> struck = new HashSet<>();
    for (Impact impact : outages.inTurn(singles).getDown()) {
      down.add(impact.getPart());
      find(impact.getPart())
          .filter(each -> each.replica() > 0 && !singles.contains(each.name()))
          .ifPresent(each -> struck.add(each.part()));
    }
    // An outage shows one placement, and in another it is other replicas that are hit.
    for (Component each : scheduled) {
      if (struck.contains(each)
          || Placement.listedHosts(each).stream()
              .flatMap(host -> host.expand().stream())
              .map(Instance::name)
              .anyMatch(down::contains)) {
        Instance.of(each).expand().stream()
            .filter(replica -> replica.replica() > 0)
            .forEach(replica -> down.add(replica.name()));
      }
    }
    return down;
  }

  private List<String> singles(Collection<String> names) {
    return names.stream()
        .flatMap(name -> find(name).stream())
        .flatMap(each -> each.expand().stream())
        .map(Instance::name)
        .distinct()
        .toList();
  }

  /** Whether the model has the other replicas of some component take over after these fail. */
  public boolean failsOver(Collection<String> failed) {
    Set<String> down = down(failed);
    return mayBeDown(failed).stream()
        .flatMap(name -> find(name).stream())
        .anyMatch(each -> !down.contains(each.part().getName()));
  }

  /** What the model says is down in every placement after these fail in turn. */
  public Set<String> down(Collection<String> failed) {
    return causes(failed).keySet();
  }
}
