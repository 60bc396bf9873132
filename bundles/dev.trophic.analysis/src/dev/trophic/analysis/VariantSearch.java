package dev.trophic.analysis;

import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Changes a design until it outlives its threats, led by one counterexample after another. */
final class VariantSearch {
  /** A design whose alternatives are yet to be tried. A variant would hold on to its analyses. */
  private record Waiting(
      List<RedundancyChange> changes, Price price, List<List<RedundancyChange>> alternatives) {}

  private final VariantBudget budget;
  private final Variant original;
  private final boolean acrossRegions;
  private final Set<String> obstacles = new LinkedHashSet<>();

  VariantSearch(VariantBudget budget, boolean acrossRegions) {
    this.budget = budget;
    this.acrossRegions = acrossRegions;
    original = budget.original;
  }

  /** What stood in the way of the searches so far. */
  Set<String> obstacles() {
    return obstacles;
  }

  /** Meets the expectations about failures and starts, or gets as near as it can. */
  Optional<Variant> mend() {
    Set<Threat> unanswered = new HashSet<>();
    Variant variant = original;
    for (Optional<Threat> threat = variant.threat(unanswered::contains);
        threat.isPresent() && !budget.isSpent();
        threat = variant.threat(unanswered::contains)) {
      Optional<Variant> next = step(variant, threat.get());
      if (next.isEmpty()) {
        unanswered.add(threat.get());
      }
      variant = next.orElse(variant);
    }
    if (variant == original) {
      return Optional.empty();
    }
    return Optional.of(
        variant.outlivesAll() ? pruned(original, variant, Variant::outlivesAll) : variant);
  }

  /** Changes a variant until one failure no longer takes anything observed down. */
  Optional<Variant> rescue(Variant from, String singlePoint) {
    Threat threat = Threat.singlePoint(singlePoint);
    Optional<Variant> variant = Optional.of(from);
    while (variant.isPresent() && !variant.get().damage(threat).isNone()) {
      variant = step(variant.get(), threat);
    }
    return variant
        .filter(each -> each != from)
        .map(each -> pruned(from, each, other -> other.damage(threat).isNone()));
  }

  /**
   * Branch and bound, for a design that outlives all threats at a lower price than one that does.
   */
  Variant cheapest(Variant known) {
    if (!original.price.isBelow(known.price)) {
      return known;
    }
    Variant best = known;
    Set<Set<String>> seen = new HashSet<>();
    Queue<Waiting> open =
        new PriorityQueue<>(
            Comparator.comparing(Waiting::price, Price.LOWEST_FIRST)
                .thenComparingInt(each -> each.changes().size()));
    open.add(waiting(original));
    while (!open.isEmpty() && open.element().price().isBelow(best.price) && !budget.isSpent()) {
      Waiting from = open.remove();
      for (List<RedundancyChange> more : from.alternatives()) {
        List<RedundancyChange> changes =
            Stream.concat(from.changes().stream(), more.stream()).toList();
        Variant next =
            seen.add(RedundancyChange.words(changes))
                ? budget.vary(original, changes).orElse(null)
                : null;
        if (next != null && next.price.isBelow(best.price)) {
          if (next.outlivesAll()) {
            best = next;
          } else {
            open.add(waiting(next));
          }
        }
      }
    }
    return best == known ? known : pruned(original, best, Variant::outlivesAll);
  }

  private Waiting waiting(Variant variant) {
    return new Waiting(
        variant.changes,
        variant.price,
        variant
            .threat(each -> false)
            .map(threat -> new ThreatResponses(variant, threat, acrossRegions).alternatives())
            .orElse(List.of()));
  }

  /**
   * The first free change that lessens the damage, or else what the scheduled components need, or
   * else an addition.
   */
  private Optional<Variant> step(Variant from, Threat threat) {
    ThreatResponses responses = new ThreatResponses(from, threat, acrossRegions);
    Set<String> made = RedundancyChange.words(from.changes);
    List<RedundancyChange> scheduled =
        responses.scheduled(each -> true).stream()
            .filter(each -> !made.contains(each.words()))
            .toList();
    Optional<Variant> next =
        firstToHelp(from, threat, responses.free())
            .or(() -> scheduled.isEmpty() ? Optional.empty() : budget.vary(from, scheduled))
            .or(() -> firstToHelp(from, threat, responses.additions()));
    if (next.isEmpty()) {
      obstacles.addAll(responses.obstacles());
    }
    return next;
  }

  private Optional<Variant> firstToHelp(
      Variant from, Threat threat, List<RedundancyChange> changes) {
    return changes.stream()
        .flatMap(change -> budget.vary(from, List.of(change)).stream())
        .filter(next -> next.damage(threat).isLessThan(from.damage(threat)))
        .findFirst();
  }

  /** Drops the steps that later ones have made needless. One that a later step builds on stays. */
  private Variant pruned(Variant from, Variant found, Predicate<Variant> enough) {
    Map<String, Part> parts = Parts.byName(original.deployment);
    Variant best = found;
    for (RedundancyChange change :
        found.changes.subList(from.changes.size(), found.changes.size())) {
      List<RedundancyChange> rest = best.changes.stream().filter(other -> other != change).toList();
      Component subject = (Component) Objects.requireNonNull(parts.get(change.subject()));
      boolean repeated = rest.stream().anyMatch(other -> other.subject().equals(change.subject()));
      boolean builtOn =
          Kind.of(subject).isInfrastructure()
                  && change != found.changes.get(found.changes.size() - 1)
              || repeated && !Placement.isScheduled(subject);
      if (!rest.isEmpty() && !builtOn && (repeated || !isSurelyLost(subject))) {
        best = budget.vary(original, rest).filter(enough).orElse(best);
      }
    }
    return best;
  }

  /** Spares one trial for each single replica of a large import. */
  private boolean isSurelyLost(Component component) {
    return Placement.isScheduled(component)
        && Instance.of(component).size() == 1
        && component.getMovesAfter() == null
        && original.isNeeded(component);
  }
}
