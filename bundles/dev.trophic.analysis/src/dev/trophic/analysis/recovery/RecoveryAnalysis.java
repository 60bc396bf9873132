package dev.trophic.analysis.recovery;

import static dev.trophic.model.diagnostics.Phrases.quote;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.trophic.engine.Monitor;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Journey;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.placement.Assignment;
import dev.trophic.model.placement.MoveBounds;
import dev.trophic.model.placement.PlacementProblem;
import dev.trophic.model.placement.WorstCase;
import dev.trophic.model.results.Condition;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.Impact;
import dev.trophic.model.results.Occurrence;
import dev.trophic.model.results.Outage;
import dev.trophic.model.results.PlacedReplica;
import dev.trophic.model.results.ResultsFactory;
import dev.trophic.model.results.SinglePointOfFailure;
import dev.trophic.model.results.Timeline;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.MeanTimes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Answers the questions about time for a deployment without {@code not}. Parts are given by name.
 * Not thread-safe.
 */
public final class RecoveryAnalysis {
  /** Why a deployment with {@code not} has no answers. */
  public static final String NO_TIMELINE =
      "a model with 'not' has no timeline; say what must be up instead";

  private static final List<Clause> DELAYS =
      List.of(Clause.STARTUP, Clause.STARTS, Clause.MOVES, Clause.FAILOVER);

  private final Network network;
  private final PlacementProblem problem;
  private final Monitor monitor;
  private final Map<String, Integer> nodes = new HashMap<>();
  private final Map<List<String>, TimedAvailability> availabilities = new HashMap<>();
  private final Map<Set<Instance>, MoveBounds> bounds = new HashMap<>();

  /**
   * Prepares the answers.
   *
   * @param stopped the names of the components and replicas that are down from the start
   */
  public RecoveryAnalysis(
      Deployment deployment, PlacementProblem problem, Set<String> stopped, Monitor monitor) {
    this.monitor = monitor;
    this.problem = problem;
    network = new Network(deployment, problem, stopped, monitor);
    for (int node = 0; node < network.nodes.size(); node++) {
      nodes.put(network.name(node), node);
    }
  }

  /** Whether anything starts, moves or fails over. */
  public static boolean hasDelays(Deployment deployment) {
    for (Component each : deployment.getComponents()) {
      for (Clause clause : DELAYS) {
        if (clause.isIn(each)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a timeline can say more than what is down. */
  public static boolean hasTimes(Deployment deployment) {
    return hasDelays(deployment)
        || deployment.getComponents().stream()
            .anyMatch(each -> each.getLag() != null || each.getBackup() != null);
  }

  /** Whether no set of so many failures exceeds two limits in milliseconds. */
  public ExpectationResult recovers(
      List<String> observed, List<String> injected, int failures, double within, double losing) {
    return new RecoveryChecker(search(observed))
        .recovers(nodes(injected), failures, within, losing);
  }

  /** Whether a cold start keeps to a limit in milliseconds. */
  public ExpectationResult startsWithin(List<String> observed, double within) {
    return new RecoveryChecker(search(observed)).coldStart(within);
  }

  /** Adds the length of its outage to the result of a {@code survives} that fails. */
  public void addLength(ExpectationResult broken, List<String> observed, int failures) {
    Extremes found = search(observed).worst(incident(broken.getCounterexample()));
    Extremes.Extreme worst = Extremes.worst(found.outages);
    if (worst.found > 0) {
      Explainer explainer = new Explainer(worst.witness());
      broken.setTimeline(explainer.timeline(worst.part));
      broken.setReason(
          broken.getReason()
              + "; "
              + quote(network.name(worst.part))
              + ": "
              + explainer.summary(worst.part)
              + (worst.found < Network.NEVER
                  ? "; " + RecoveryChecker.offer(worst.found, failures)
                  : ""));
    }
  }

  /** Says for how long each single point takes something down, as far as a budget allows. */
  public void addLengths(List<SinglePointOfFailure> points, List<String> observed) {
    OutageSearch search = search(observed);
    points.stream()
        .takeWhile(point -> !search.isSpent())
        .forEach(
            point -> {
              Extremes found = search.worst(incident(List.of(point.getComponent())));
              Set<Integer> fallen =
                  found.outages.stream()
                      .filter(each -> each.bound > 0)
                      .map(each -> each.part)
                      .collect(Collectors.toSet());
              if (!fallen.isEmpty()) {
                point.setRecovery(
                    Extremes.recovery(
                        found.outages,
                        found.losses.stream().filter(each -> fallen.contains(each.part)).toList()));
              }
            });
  }

  /**
   * A bound in seconds on the outage of any observed part after one failure, unless the budget
   * ends.
   */
  public OptionalDouble longestOutage(List<String> observed, List<String> injected) {
    OutageSearch search = search(observed);
    double longest = 0;
    for (int node : nodes(injected)) {
      if (search.isSpent()) {
        return OptionalDouble.empty();
      }
      Extremes found = search.bound(Incident.of(node));
      longest =
          Extremes.bound(found.outages) > longest
              ? Math.max(longest, Extremes.bound(search.refine(found).outages))
              : longest;
    }
    return OptionalDouble.of(longest / 1000);
  }

  /**
   * Adds the timeline to a what-if, with the parts that only a failover takes down, and the length
   * of each outage.
   */
  public void addTimeline(Outage outage, Collection<String> failed) {
    addTimeline(outage, everything().worst(incident(failed)));
  }

  /** Like {@link #addTimeline(Outage, Collection)}, with these hosts by replica. */
  public void addTimeline(Outage outage, Collection<String> failed, Map<String, String> hosts) {
    Assignment.of(problem, hosts)
        .ifPresent(
            placement -> addTimeline(outage, everything().worstIn(incident(failed), placement)));
  }

  private void addTimeline(Outage outage, Extremes found) {
    outage.setTimeline(timeline(found));
    Map<String, Impact> impacts = new HashMap<>();
    outage.getDown().forEach(each -> impacts.put(each.getPart(), each));
    for (int index = 0; index < found.outages.size(); index++) {
      Extremes.Extreme each = found.outages.get(index);
      if (each.found > 0) {
        fall(outage, impacts, each)
            .setRecovery(Extremes.recovery(List.of(each), List.of(found.losses.get(index))));
      }
    }
    outage.getDegraded().removeIf(each -> impacts.containsKey(each.getPart()));
  }

  /**
   * For each observed part, its longest outage after at most so many failures, which are its
   * causes.
   */
  public List<Impact> longestOutages(List<String> observed, List<String> injected, int failures) {
    return new LongestOutages(search(observed)).after(nodes(injected), failures);
  }

  /**
   * The placement found in which these failures keep an observed part down longest, if any is down.
   */
  public Optional<List<PlacedReplica>> slowestPlacement(
      List<String> observed, Collection<String> failed) {
    return Optional.of(Extremes.worst(search(observed).worst(incident(failed)).outages))
        .filter(worst -> worst.found > 0)
        .map(worst -> new Explainer(worst.witness()).placement());
  }

  /** In the placement found in which an observed part is up last. */
  public Timeline coldStart(List<String> observed) {
    return timeline(search(observed).worst(Incident.coldStart()));
  }

  /** Lists a part as down, after what it waits for. */
  private Impact fall(Outage outage, Map<String, Impact> impacts, Extremes.Extreme part) {
    if (!impacts.containsKey(network.name(part.part))) {
      Simulation run = part.witness();
      List<Integer> path = Lists.reverse(CriticalPath.trace(run, part.part));
      Stream<Integer> replicas =
          path.stream()
              .limit(1)
              .flatMap(source -> network.unit(source).members().filter(run::isInterrupted).boxed());
      List<String> causes =
          Stream.concat(replicas, run.incident.failed().stream().boxed())
              .map(network::name)
              .filter(impacts::containsKey)
              .limit(1)
              .toList();
      for (int node : Iterables.concat(path, List.of(part.part))) {
        Impact impact = ResultsFactory.eINSTANCE.createImpact();
        impact.setPart(network.name(node));
        impact.setCondition(Condition.FALLEN);
        impact.getCauses().addAll(causes);
        impact.setOccurrence(problem.isEmpty() ? Occurrence.EVERY : Occurrence.AT_LEAST_ONE);
        if (impacts.putIfAbsent(impact.getPart(), impact) == null) {
          outage.getDown().add(impact);
        }
        causes = List.of(impact.getPart());
      }
    }
    return requireNonNull(impacts.get(network.name(part.part)));
  }

  /** In the placement found that is up last. */
  public Timeline coldStart() {
    return timeline(everything().worst(Incident.coldStart()));
  }

  /**
   * Of the journey that is down longest, or else of any part. What has failed is down for good
   * anyway.
   */
  private Timeline timeline(Extremes found) {
    Extremes.Extreme worst =
        Collections.max(
            found.outages,
            Comparator.<Extremes.Extreme, Boolean>comparing(
                    each ->
                        !found.incident.cold()
                            && each.found > 0
                            && network.nodes.get(each.part).part() instanceof Journey)
                .thenComparing(
                    each ->
                        found.incident.cold()
                            || !Kind.of(network.nodes.get(each.part).part()).isInfrastructure())
                .thenComparingDouble(each -> each.found)
                .thenComparingInt(each -> each.part));
    return new Explainer(worst.witness()).timeline(worst.part);
  }

  /** A warning for each circle that cannot start. */
  public List<Problem> startCircles() {
    OutageSearch search = everything();
    Extremes found = search.bound(Incident.coldStart());
    if (Extremes.bound(found.outages) < Network.NEVER) {
      return List.of();
    }
    List<Problem> problems = new ArrayList<>();
    Set<Part> seen = new HashSet<>();
    for (Extremes.Extreme each : search.refine(found).outages) {
      if (each.found == Network.NEVER && !seen.contains(network.nodes.get(each.part).part())) {
        CriticalPath path = new CriticalPath(each.witness(), each.part);
        List<Part> circle =
            path.circle.stream().map(node -> network.nodes.get(node).part()).toList();
        if (!circle.isEmpty() && Collections.disjoint(seen, circle)) {
          problems.add(
              Rule.START_CIRCLE.atName(
                  circle.get(0),
                  new Explainer(each.witness()).circle(path)
                      + ", so once all have stopped, none can start; let one start without the next"));
        }
        path.nodes.forEach(node -> seen.add(network.nodes.get(node).part()));
      }
    }
    return problems;
  }

  /** The availability of some parts. The mean times must be the same in every call. */
  public TimedAvailability availability(
      List<String> observed, Function<Instance, MeanTimes> meanTimes) {
    return availabilities.computeIfAbsent(
        observed, key -> new TimedAvailability(() -> search(observed), meanTimes, monitor));
  }

  private OutageSearch search(List<String> observed) {
    return searchOf(nodes(observed));
  }

  /** Its bounds depend only on which scheduled replicas are asked about. */
  private OutageSearch searchOf(List<Integer> parts) {
    Set<Instance> named = new HashSet<>();
    for (int part : parts) {
      if (network.isScheduled(part) && network.nodes.get(part).replica() > 0) {
        named.add(network.nodes.get(part));
      }
    }
    MoveBounds proved =
        bounds.computeIfAbsent(named, key -> new MoveBounds(new WorstCase(problem, key)));
    return new OutageSearch(network, problem, proved, parts, monitor);
  }

  /** Which of its like a scheduled replica is, is the scheduler's choice. */
  private OutageSearch everything() {
    return searchOf(
        IntStream.range(0, network.nodes.size())
            .filter(node -> network.nodes.get(node).replica() == 0 || !network.isScheduled(node))
            .boxed()
            .toList());
  }

  private Incident incident(Collection<String> failed) {
    return Incident.of(
        nodes(failed).stream().mapToInt(Integer::intValue).filter(network.members::get).toArray());
  }

  private List<Integer> nodes(Collection<String> names) {
    return names.stream().map(nodes::get).toList();
  }
}
