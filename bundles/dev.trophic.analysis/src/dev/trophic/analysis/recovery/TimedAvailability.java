package dev.trophic.analysis.recovery;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.trophic.engine.Availability;
import dev.trophic.engine.Interval;
import dev.trophic.engine.Monitor;
import dev.trophic.model.placement.Assignment;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.MeanTimes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The availability of some parts, with the outages that failovers, moves and starts cause. Not
 * thread-safe.
 */
public final class TimedAvailability {
  /** The availability in one placement, or at least in all. It is empty if the budget has ended. */
  private record Figures(AgedTopology source, Optional<Availability> engine) {}

  private final Supplier<OutageSearch> searches;
  private final OutageSearch search;
  private final List<AgedTopology.Cause> causes = new ArrayList<>();
  private final Monitor monitor;
  private final Map<Assignment, Figures> placed = new HashMap<>();
  private final Supplier<Figures> floor;

  TimedAvailability(
      Supplier<OutageSearch> searches, Function<Instance, MeanTimes> meanTimes, Monitor monitor) {
    this.searches = searches;
    this.monitor = monitor;
    search = searches.get();
    for (int member : search.network.members.stream().toArray()) {
      MeanTimes times = meanTimes.apply(search.network.nodes.get(member));
      if (times.isRepairable()) {
        double repair = requireNonNull(times.mttr()).milliseconds();
        causes.add(
            new AgedTopology.Cause(
                member, repair, repair + requireNonNull(times.mttf()).milliseconds()));
      }
    }
    floor = Suppliers.memoize(() -> figures(searches.get(), Optional.empty()));
  }

  /** Without a scheduler there is no placement, and the floor is the truth. */
  private Figures in(Optional<Assignment> placement) {
    return placement
        .map(each -> placed.computeIfAbsent(each, key -> figures(searches.get(), placement)))
        .orElseGet(floor);
  }

  /** For each part, bounds on a value that its availability reaches in every placement. */
  public Map<String, Interval> floors(Predicate<Interval> enough) {
    return bounds(floor.get(), enough);
  }

  private Figures figures(OutageSearch budget, Optional<Assignment> placement) {
    AgedTopology aged = new AgedTopology(budget, placement);
    return new Figures(
        aged,
        aged.build(causes)
            .map(
                topology ->
                    new Availability(
                        topology,
                        search.parts.stream().map(AgedTopology::name).toList(),
                        monitor)));
  }

  /**
   * For each part, bounds on its availability in the placement that is worst for it.
   *
   * @param weakest the one to which upper bounds belong, if there is a scheduler
   * @param placements gives them all, if they are few
   */
  public Map<String, Interval> bounds(
      Optional<Assignment> weakest,
      Predicate<Interval> enough,
      Supplier<List<Assignment>> placements) {
    Figures own = in(weakest);
    Map<String, Interval> bounds = bounds(own, enough);
    if (search.network.scheduled.isEmpty()) {
      return bounds;
    }
    Map<String, Interval> floors = floors(enough);
    bounds.replaceAll(
        (part, known) ->
            new Interval(
                Math.min(known.lower(), requireNonNull(floors.get(part)).lower()), known.upper()));
    if (!bounds.values().stream()
        .allMatch(each -> each.lower() == each.upper() || enough.test(each))) {
      tighten(bounds, own, enough, placements.get());
    }
    return bounds;
  }

  private void tighten(
      Map<String, Interval> bounds,
      Figures own,
      Predicate<Interval> enough,
      List<Assignment> placements) {
    OutageSearch budget = searches.get();
    Map<String, Interval> least = new HashMap<>();
    boolean complete = true;
    for (Assignment placement : placements) {
      Figures figures = placements.size() == 1 ? own : figures(budget, Optional.of(placement));
      complete &= !figures.source().chosen;
      bounds(figures, enough).forEach((part, value) -> least.merge(part, value, Interval::min));
    }
    for (Map.Entry<String, Interval> each : least.entrySet()) {
      Interval known = requireNonNull(bounds.get(each.getKey()));
      double upper = Math.min(known.upper(), each.getValue().upper());
      bounds.put(
          each.getKey(),
          new Interval(
              Math.min(upper, Math.max(known.lower(), complete ? each.getValue().lower() : 0)),
              upper));
    }
  }

  private Map<String, Interval> bounds(Figures figures, Predicate<Interval> enough) {
    Map<String, Interval> found =
        figures.engine().map(each -> each.bounds(enough)).orElse(Map.of());
    Map<String, Interval> bounds = new LinkedHashMap<>();
    search.parts.forEach(
        part ->
            bounds.put(
                search.network.name(part),
                found.getOrDefault(AgedTopology.name(part), new Interval(0, 1))));
    return bounds;
  }

  /**
   * The share of a part's downtime that each cause has, the largest first, where the value is
   * known.
   */
  public Optional<Map<String, Double>> shares(Optional<Assignment> placement, Instance part) {
    Figures own = in(placement);
    return own.engine()
        .flatMap(each -> each.shares(AgedTopology.name(search.network.node(part))))
        .map(byInterval -> byCause(byInterval, own.source()));
  }

  private static Map<String, Double> byCause(Map<String, Double> byInterval, AgedTopology source) {
    Map<String, Double> sums = new LinkedHashMap<>();
    byInterval.forEach(
        (interval, share) -> sums.merge(source.causes.get(interval), share, Double::sum));
    List<Map.Entry<String, Double>> largestFirst = new ArrayList<>(sums.entrySet());
    largestFirst.sort(Comparator.comparingDouble(each -> -Math.rint(each.getValue() * 1e9)));
    Map<String, Double> shares = new LinkedHashMap<>();
    largestFirst.forEach(each -> shares.put(each.getKey(), Math.min(1, each.getValue())));
    return shares;
  }
}
