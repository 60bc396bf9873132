package dev.trophic.analysis;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.trophic.engine.Availability;
import dev.trophic.engine.Blast;
import dev.trophic.engine.Interval;
import dev.trophic.engine.Monitor;
import dev.trophic.engine.NaturalOrder;
import dev.trophic.engine.Scenario;
import dev.trophic.engine.Simulator;
import dev.trophic.engine.Spread;
import dev.trophic.model.Component;
import dev.trophic.model.placement.Assignment;
import dev.trophic.model.placement.ScatteringScheduler;
import dev.trophic.model.results.Occurrence;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Replicas;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** What one scenario does over all placements. */
final class ScenarioPlacements {
  /** As many as a {@link Blast} lists. */
  private static final int VICTIMS_LISTED = 20;

  /** A placement, with the scenario in it. Those are made when they are first needed. */
  record Placed(Assignment placement, Supplier<CompiledModel> compiled, Supplier<Scenario> made) {
    CompiledModel model() {
      return compiled.get();
    }

    Scenario scenario() {
      return made.get();
    }
  }

  /** What is observed and injected, which is the same in every placement. */
  private final Scenario unplaced;

  private final Supplier<Placed> weakest = Suppliers.memoize(this::findWeakest);

  private final Placements placements;
  private final Function<CompiledModel, Scenario> scenarioIn;
  private final Monitor monitor;
  private final Supplier<Optional<List<Placed>>> all;
  private final Map<String, Occurrence> occurrences = new HashMap<>();
  private final Supplier<List<Blast>> singlePoints = Suppliers.memoize(this::findSinglePoints);

  ScenarioPlacements(
      Placements placements, Function<CompiledModel, Scenario> scenarioIn, Monitor monitor) {
    this.placements = placements;
    this.scenarioIn = scenarioIn;
    this.monitor = monitor;
    unplaced = scenarioIn.apply(placements.unplaced);
    all =
        Suppliers.memoize(
            () ->
                placements
                    .all(unplaced, monitor)
                    .map(found -> found.stream().map(this::placed).toList()));
  }

  /** The placement with the lowest robustness, of a few. */
  Placed weakest() {
    return weakest.get();
  }

  private Placed findWeakest() {
    List<Placed> candidates = placements.candidates(unplaced).stream().map(this::placed).toList();
    return candidates.size() == 1
        ? candidates.get(0)
        : candidates.stream()
            .map(
                each ->
                    Map.entry(
                        each,
                        ScenarioAnalysis.estimate(new Simulator(each.scenario(), monitor))
                            .robustness()))
            .min(Map.Entry.comparingByValue())
            .orElseThrow()
            .getKey();
  }

  Placed placed(Assignment placement) {
    Supplier<CompiledModel> model = Suppliers.memoize(() -> placements.model(placement));
    return new Placed(placement, model, Suppliers.memoize(() -> scenarioIn.apply(model.get())));
  }

  /** Every placement, if they are few. */
  Optional<List<Placed>> all() {
    return all.get();
  }

  PlacementCuts cuts() {
    return new PlacementCuts(placements, observed(), unplaced.injected(), monitor);
  }

  /**
   * The scenario over the worst case of each component, if no placement is less robust than that.
   */
  Optional<Scenario> robustnessBound() {
    boolean sameSequences = placements.scheduledBelow(unplaced.injected()).isEmpty();
    return placements.monotone && sameSequences
        ? Optional.of(scenarioIn.apply(worstCases()))
        : Optional.empty();
  }

  /** A robustness below which no placement lies, but for the error of sampling. */
  double robustnessFloor() {
    return all()
        .map(found -> found.stream().map(Placed::scenario))
        .orElseGet(() -> robustnessBound().stream())
        .mapToDouble(
            each -> ScenarioAnalysis.estimate(new Simulator(each, monitor)).interval().lower())
        .min()
        .orElse(0);
  }

  /** The weakest placement if it fails a test, or else another that does. */
  Placed failing(Predicate<Placed> fails) {
    return fails.test(weakest())
        ? weakest()
        : all().flatMap(found -> found.stream().filter(fails).findFirst()).orElse(weakest());
  }

  /** In which placements an expectation fails, given that it fails in one. */
  Occurrence occurrence(Function<Placed, Verdict> judge) {
    if (judge.apply(placed(ScatteringScheduler.place(placements.problem))) == Verdict.HOLDS) {
      return Occurrence.SOME;
    }
    Optional<Set<Verdict>> others =
        all().map(found -> found.stream().map(judge).collect(Collectors.toSet()));
    if (others.equals(Optional.of(Set.of(Verdict.FAILS)))) {
      return Occurrence.EVERY;
    }
    return others.orElse(Set.of()).contains(Verdict.HOLDS)
        ? Occurrence.SOME
        : Occurrence.AT_LEAST_ONE;
  }

  /**
   * Whether something observed needs a replica of which each possible host is lost to one failure.
   */
  boolean hasAnExposedReplica() {

    List<Component> fragile =
        placements.scheduledBelow(observed()).stream()
            .filter(each -> Replicas.quorum(each) >= Instance.of(each).size())
            .toList();
    if (!placements.monotone || fragile.isEmpty()) {
      return false;
    }
    Spread spread = new Spread(placements.unplaced.topology());
    Set<String> exposed =
        unplaced.injected().stream()
            .flatMap(each -> spread.down(List.of(each)).stream())
            .collect(Collectors.toSet());
    Set<String> observed = Set.copyOf(observed());
    return placements.problem.withoutHosts(host -> exposed.contains(host.name())).stream()
        .filter(replica -> fragile.contains(replica.part()))
        .anyMatch(replica -> !Collections.disjoint(spread.down(List.of(replica.name())), observed));
  }

  CompiledModel worstCases() {
    return placements.bound(observed()).model();
  }

  /** For each part, bounds on its availability in the placement that is worst for it. */
  Map<String, Interval> availability(Map<String, Interval> ofWeakest, Predicate<Interval> enough) {
    Map<String, Interval> floors =
        placements.monotone
            ? worstCases().availability(observed(), monitor).bounds(enough)
            : Map.of();
    Map<String, Interval> bounds = new LinkedHashMap<>(ofWeakest);
    bounds.replaceAll(
        (part, known) ->
            new Interval(
                Math.min(known.lower(), floors.getOrDefault(part, new Interval(0, 0)).lower()),
                known.upper()));
    if (!bounds.values().stream()
            .allMatch(each -> each.lower() == each.upper() || enough.test(each))
        && all().isPresent()) {
      bounds.putAll(ofWeakest);
      for (Placed each : all().filter(found -> found.size() > 1).orElse(List.of())) {
        new Availability(each.model().topology(), observed(), monitor)
            .bounds(enough)
            .forEach((part, value) -> bounds.merge(part, value, Interval::min));
      }
    }
    return bounds;
  }

  /** The components that alone take something observed down in some placement, the worst first. */
  List<Blast> singlePoints() {
    return singlePoints.get();
  }

  /** In which placements one of the {@link #singlePoints} is one. */
  Occurrence occurrence(String component) {
    return occurrences.getOrDefault(component, Occurrence.EVERY);
  }

  private List<Blast> findSinglePoints() {
    PlacementCuts cuts =
        new PlacementCuts(
            placements, observed(), placements.unplaced.topology().components(), monitor);
    ListMultimap<String, String> victims = ArrayListMultimap.create();
    cuts.all(1)
        .byTarget()
        .forEach(
            (part, sets) ->
                sets.stream()
                    .filter(set -> set.size() == 1)
                    .forEach(set -> victims.put(set.get(0), part)));
    List<Blast> blasts =
        victims.keySet().stream()
            .map(
                component -> {
                  List<String> parts = victims.get(component);
                  long radius =
                      parts.stream()
                          .mapToLong(part -> placements.unplaced.instance(part).part().getWeight())
                          .sum();
                  return new Blast(
                      component,
                      radius,
                      parts.size(),
                      parts.stream().limit(VICTIMS_LISTED).toList());
                })
            .sorted(
                Comparator.<Blast>comparingLong(blast -> -blast.radius())
                    .thenComparing(Blast::component, NaturalOrder::compare))
            .toList();
    for (Blast blast : blasts) {
      occurrences.put(
          blast.component(),
          blast.victims().stream()
              .map(part -> cuts.search.occurrence(List.of(blast.component()), part))
              .min(Comparator.naturalOrder())
              .orElseThrow());
    }
    return blasts;
  }

  private List<String> observed() {
    return unplaced.observed();
  }
}
