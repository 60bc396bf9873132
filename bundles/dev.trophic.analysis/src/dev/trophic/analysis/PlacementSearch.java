package dev.trophic.analysis;

import com.google.common.base.Suppliers;
import dev.trophic.engine.Monitor;
import dev.trophic.engine.Spread;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.placement.Assignment;
import dev.trophic.model.placement.GreedyScheduler;
import dev.trophic.model.placement.PlacementEnumerator;
import dev.trophic.model.results.Occurrence;
import dev.trophic.model.semantics.Instance;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Looks for placements in which a set of failures takes a part down, or spares it: greedily first,
 * and then through all that matter. One object serves one question, within one budget.
 */
final class PlacementSearch {
  private static final int MOST_PLACEMENTS = 20_000;

  /** What compiling a node costs, against evaluating one. */
  private static final int COMPILING = 5;

  /** A question that visits only what fails still costs a step for so many nodes. */
  private static final int NODES_PER_STEP = 16;

  /** A placement, and what is down in it. */
  record Outcome(Assignment placement, Set<String> down) {}

  /**
   * The result of a search, which without an outcome has either shown that there is none, or given
   * up.
   */
  record Answer(Optional<Outcome> outcome, boolean settled) {
    boolean isRuledOut() {
      return settled && outcome.isEmpty();
    }
  }

  private final Placements placements;
  private final Placements.Bound bound;
  private final Placements.Budget budget;
  private final Supplier<Spread> unplaced;
  private final Map<Set<String>, Failures> failures = new HashMap<>();

  /** Prepares for questions about some parts. */
  PlacementSearch(Placements placements, Collection<String> parts, Monitor monitor) {
    this.placements = placements;
    bound = placements.bound(parts);
    budget = new Placements.Budget(monitor);
    unplaced = Suppliers.memoize(() -> new Spread(placements.unplaced.topology()));
  }

  boolean spend(long work) {
    return budget.spend(work);
  }

  /** Whether the worst case of each component is what some placement does. */
  boolean isExact() {
    return placements.monotone && placements.hostsAreIndependent && bound.worstCase().isExact();
  }

  /** What the failures take down in some placement, and perhaps more. */
  Set<String> suspects(Collection<String> failed) {
    if (!placements.monotone) {
      return placements.unplaced.topology().nodes();
    }
    return down(bound.model(), Set.copyOf(failed));
  }

  Answer breaking(Collection<String> failed, String part) {
    return of(failed).find(part, true);
  }

  /** Whether it is plain that the failures take a part down in every placement. */
  boolean isCertain(Collection<String> failed, String part) {
    return of(failed).certain.get().contains(part);
  }

  /** In which placements the failures take a part down, given that nothing rules it out. */
  Occurrence occurrence(Collection<String> failed, String part) {
    if (!budget.spend(1) && !failures.containsKey(Set.copyOf(failed))) {
      return isExact() ? Occurrence.AT_LEAST_ONE : Occurrence.NOT_RULED_OUT;
    }
    if (isCertain(failed, part)) {
      return Occurrence.EVERY;
    }
    if (!isExact() && breaking(failed, part).outcome().isEmpty()) {
      return Occurrence.NOT_RULED_OUT;
    }
    Answer sparing = of(failed).find(part, false);
    return sparing.outcome().isPresent()
        ? Occurrence.SOME
        : sparing.settled() ? Occurrence.EVERY : Occurrence.AT_LEAST_ONE;
  }

  /** A placement that loses much to the failures. */
  Outcome worst(Collection<String> failed) {
    return of(failed).greedy(true, Set.of(), false);
  }

  private Failures of(Collection<String> failed) {
    return failures.computeIfAbsent(Set.copyOf(failed), Failures::new);
  }

  private Set<String> down(CompiledModel model, Set<String> failed) {
    Set<String> down = new Spread(model.topology()).down(failed);
    budget.spend(placements.size() + 10L * down.size());
    return down;
  }

  /** As if the scheduled replicas needed no host. */
  private Set<String> downUnplaced(Set<String> failed) {
    Set<String> down = unplaced.get().down(failed);
    budget.spend(placements.size() / NODES_PER_STEP + 10L * down.size());
    return down;
  }

  /** What is known of one set of failures. */
  private final class Failures {
    private final Set<String> failed;
    private final Set<String> downAnyway;
    private final Supplier<Set<String>> certain = Suppliers.memoize(this::certain);
    private final List<Outcome> outcomes = new ArrayList<>();
    private final Set<List<Object>> tried = new HashSet<>();

    /** Whether the outcomes that lose most, and those that lose least, are all there. */
    private final Map<Boolean, Boolean> complete = new HashMap<>();

    Failures(Set<String> failed) {
      this.failed = failed;
      downAnyway = downUnplaced(failed);
    }

    /** What is down in every placement, if only because all its hosts are. */
    private Set<String> certain() {
      if (!placements.monotone) {
        return Set.of();
      }
      Set<String> lost = new HashSet<>(failed);
      placements.problem.withoutHosts(this::isDown).forEach(each -> lost.add(each.name()));
      return lost.size() == failed.size() ? downAnyway : downUnplaced(lost);
    }

    private boolean isDown(Instance host) {
      return downAnyway.contains(host.name());
    }

    Answer find(String part, boolean down) {
      Predicate<Outcome> wanted = outcome -> outcome.down().contains(part) == down;
      for (int attempt = 0;
          outcomes.stream().noneMatch(wanted) && attempt < 4 && budget.spend(0);
          attempt++) {
        Set<Component> needed =
            attempt == 0 || attempt == 3 ? Set.of() : placements.scheduledBelow(List.of(part));
        if (attempt == 3) {
          complete.computeIfAbsent(down, this::exhaust);
        } else if (tried.add(List.of(down, needed, attempt))) {
          greedy(down, needed, attempt == 2);
        }
      }
      return new Answer(
          outcomes.stream().filter(wanted).findFirst(), complete.getOrDefault(down, false));
    }

    /**
     * Draws replicas to the failed hosts, or away from them.
     *
     * @param needed these choose first
     * @param crowded or else last, after the others have taken the hosts that they should not get
     */
    Outcome greedy(boolean most, Set<Component> needed, boolean crowded) {
      budget.spend(placements.problem.choices());
      Assignment placement =
          GreedyScheduler.place(
              placements.problem,
              each -> needed.contains(each) != crowded,
              (each, host) ->
                  isDown(host) == (most != (!needed.isEmpty() && !needed.contains(each))),
              index -> 0);
      return evaluate(sorted(placement, most));
    }

    /** A failure of a replica costs most if its host is not lost too. */
    private Assignment sorted(Assignment placement, boolean most) {
      return GreedyScheduler.sorted(
          placement,
          placements.problem,
          this::isDown,
          replica -> failed.contains(replica.name()) == most ? 1 : 0);
    }

    private boolean exhaust(boolean most) {
      boolean separable = placements.monotone && placements.hostsAreIndependent;
      Set<Part> struck =
          failed.stream()
              .map(node -> placements.unplaced.instance(node).part())
              .collect(Collectors.toSet());
      PlacementEnumerator enumerator =
          new PlacementEnumerator(bound.worstCase(), struck::contains, budget::spend);
      Optional<List<Assignment>> all =
          separable
              ? enumerator.extremes(this::isDown, most, greedy(most, Set.of(), false).placement())
              : enumerator.all(MOST_PLACEMENTS);
      for (Assignment each : all.orElse(List.of())) {
        if (!budget.spend(0)) {
          return false;
        }
        evaluate(each);
      }
      return all.isPresent();
    }

    private Outcome evaluate(Assignment placement) {
      Set<String> down;
      if (placements.monotone && placements.hostsAreIndependent) {
        Set<String> lost = new HashSet<>(failed);
        placement.lost(this::isDown).forEach(each -> lost.add(each.name()));
        budget.spend(placements.size() / 2);
        down = downUnplaced(lost);
      } else {
        budget.spend((long) COMPILING * placements.size());
        down = down(placements.model(placement), failed);
      }
      Outcome outcome = new Outcome(placement, down);
      if (outcomes.stream().noneMatch(each -> each.down().equals(down))) {
        outcomes.add(outcome);
      }
      return outcome;
    }
  }
}
