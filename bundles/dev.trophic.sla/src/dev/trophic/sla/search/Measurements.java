package dev.trophic.sla.search;

import dev.trophic.sla.cases.Gauge;
import dev.trophic.sla.cases.Goal;
import dev.trophic.sla.cases.Route;
import dev.trophic.sla.cases.Run;
import dev.trophic.sla.cases.TestCase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;

/** Evaluates test cases on the real services, within a budget of calls. */
public final class Measurements implements Trials {
  /** Searching stops after so many failed calls, to spare a service that is in trouble. */
  private static final int MOST_FAULTS = 25;

  private final Gauge gauge;
  private final int budget;
  private final int confirmations;
  private final Map<String, List<Run>> runs = new LinkedHashMap<>();
  private int calls;
  private int faults;

  /**
   * Begins with no call made.
   *
   * @param confirmations how often a case is measured again before a claim stands
   */
  public Measurements(Gauge gauge, int budget, int confirmations) {
    this.gauge = gauge;
    this.budget = budget;
    this.confirmations = confirmations;
  }

  public int calls() {
    return calls;
  }

  public int faults() {
    return faults;
  }

  public boolean hasGivenUp() {
    return faults >= MOST_FAULTS;
  }

  /** How many cases broke a goal at first, and not when they were measured again. */
  public int dismissed(Goal goal) {
    return (int)
        runs.values().stream()
            .filter(
                all -> all.get(0).breaks(goal) && !all.stream().allMatch(run -> run.breaks(goal)))
            .count();
  }

  /** Whether a case broke a goal whenever it was measured, be that too seldom for a finding. */
  public boolean suspects(Goal goal) {
    return runs.values().stream().anyMatch(all -> all.stream().allMatch(run -> run.breaks(goal)));
  }

  @Override
  public Optional<Run> run(TestCase testCase) {
    Route route = new Route(testCase);
    return attempt(route, runs.getOrDefault(route.key(), List.of()).size() - 1);
  }

  @Override
  public Optional<Evidence> confirm(Run run, Predicate<Run> claim) {
    List<Run> all = new ArrayList<>();
    while (all.size() <= confirmations) {
      Optional<Run> next = attempt(run.route(), all.size()).filter(claim);
      if (next.isEmpty()) {
        return Optional.empty();
      }
      all.add(next.get());
    }
    return Optional.of(new Evidence(all));
  }

  @Override
  public DoubleSupplier allot(double share) {
    int start = calls;
    double allotted = Math.max(1, share * (budget - calls));
    return () -> hasGivenUp() ? 1 : (calls - start) / allotted;
  }

  @Override
  public List<Run> measured() {
    return runs.values().stream().map(all -> all.get(all.size() - 1)).toList();
  }

  /** An earlier measurement of the same calls, by its index, or else a new one. */
  private Optional<Run> attempt(Route route, int index) {
    List<Run> earlier = runs.getOrDefault(route.key(), List.of());
    if (index >= 0 && index < earlier.size()) {
      return Optional.of(new Run(route, earlier.get(index).responses()));
    }
    long cost =
        route.visits().stream()
            .filter(visit -> visit.offer().filter(gauge::reaches).isPresent())
            .count();
    if (calls + cost > budget) {
      return Optional.empty();
    }
    calls += (int) cost;
    Run run = new Run(route, gauge.measure(route));
    faults +=
        (int) run.responses().values().stream().filter(each -> each.fault().isPresent()).count();
    runs.computeIfAbsent(route.key(), key -> new ArrayList<>()).add(run);
    return Optional.of(run);
  }
}
