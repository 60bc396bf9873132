package dev.trophic.analysis;

import dev.trophic.engine.Monitor;
import dev.trophic.model.AvailabilityExpectation;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Expectation;
import dev.trophic.model.Part;
import dev.trophic.model.RobustnessExpectation;
import dev.trophic.model.Scenario;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Advice;
import dev.trophic.model.results.Plan;
import dev.trophic.model.results.ResultsFactory;
import dev.trophic.model.results.Revision;
import dev.trophic.model.results.Standing;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Parts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the changes that help most. Robustness can be raised by idle hosts, so it never justifies a
 * plan; it only counts, through its expectations, among plans that help anyway.
 */
final class Advisor {
  private static final ResultsFactory FACTORY = ResultsFactory.eINSTANCE;
  private static final int MOST_RESCUES = 20;

  /** The {@link Variant#effort} up to which a search of all single changes is not felt. */
  private static final double SMALL = 100;

  /** Savings are told apart to a hundredth of the downtime. */
  private static final double TIE_SCALE = 100;

  /**
   * Changes, and what they are worth.
   *
   * @param met how many expectations are known to hold
   * @param aimed whether they were sought against the expectations that fail
   */
  private record Option(
      List<RedundancyChange> changes, VariantScore score, int met, boolean aimed) {}

  private final VariantBudget budget;
  private final VariantSearch search;
  private final Variant original;
  private final VariantScore current;
  private final List<Option> options = new ArrayList<>();
  private final Set<Set<String>> tried = new HashSet<>();
  private final List<Scenario> selected;
  private final boolean acrossRegions;

  Advisor(Deployment deployment, List<Scenario> selected, boolean acrossRegions, Monitor monitor) {
    this.selected = selected;
    this.acrossRegions = acrossRegions;
    budget = new VariantBudget(deployment, selected, monitor);
    search = new VariantSearch(budget, acrossRegions);
    original = budget.original;
    current = budget.score(original);
  }

  Advice advise(int top) {
    if (acrossRegions) {
      // Moves to other regions can lead the search astray, so it first does without them.
      budget.allow(4, 0);
      new VariantSearch(budget, false).mend().ifPresent(each -> consider(each, true));
    }
    budget.allow(4, 0);
    Optional<Variant> mended = search.mend();
    mended.ifPresent(each -> consider(each, true));
    budget.allow(1, 0.3);
    mended
        .filter(Variant::outlivesAll)
        .map(search::cheapest)
        .ifPresent(each -> consider(each, true));
    // Other plans matter less once one meets every expectation.
    if (meetsAll()) {
      budget.allowAtMost(Math.min(1, SMALL / original.effort()), 0.5);
    } else {
      budget.allow(2, 0.5);
    }
    explore(original, current);
    budget.allow(2, 0.8);
    raiseAvailability();
    Advice advice = FACTORY.createAdvice();
    advice.setCurrent(standing(current, current.met().size() + robustnessMet(original)));
    best(top).forEach(option -> advice.getPlans().add(plan(option)));
    advice.getObstacles().addAll(search.obstacles());
    advice.setEvaluated(budget.evaluated());
    advice.setComplete(!budget.hasStopped());
    return advice;
  }

  private boolean meetsAll() {
    return options.stream().anyMatch(each -> unmet(each.score()).findAny().isEmpty());
  }

  private Stream<Expectation> unmet(VariantScore score) {
    return selected.stream()
        .flatMap(each -> each.getExpectations().stream())
        .filter(each -> !(each instanceof RobustnessExpectation) && !score.met().contains(each));
  }

  /**
   * Tries a way out of each of the worst single points, and then each single change. If the budget
   * ends early, it was spent on their victims, and on what causes most downtime.
   */
  private void explore(Variant from, VariantScore score) {
    if (budget.isSpent()) {
      return;
    }
    Set<Component> components = new LinkedHashSet<>();
    for (String point : score.singlePoints().keySet().stream().limit(MOST_RESCUES).toList()) {
      search.rescue(from, point).ifPresent(each -> consider(each, false));
      components.addAll(from.damage(Threat.singlePoint(point)).suspects());
    }
    components.addAll(from.byDowntime());
    components.addAll(from.deployment.getComponents());
    ChangeGenerator generator =
        new ChangeGenerator(from.deployment, Set.of(), new ChangeLimits(acrossRegions, false));
    components.stream()
        .takeWhile(each -> !budget.isSpent())
        .flatMap(
            each ->
                Stream.concat(generator.moves(each).stream(), generator.additions(each).stream()))
        .forEach(
            change -> budget.vary(from, List.of(change)).ifPresent(each -> consider(each, false)));
  }

  /**
   * Builds on the best plan for as long as an availability is missed, and each round brings it
   * nearer.
   */
  private void raiseAvailability() {
    Comparator<Option> nearest =
        Comparator.<Option>comparingInt(option -> -option.met())
            .thenComparingDouble(option -> option.score().downtime().upper());
    VariantScore reached = current;
    while (!meetsAll() && current.missingFigures().isEmpty()) {
      Option best = options.stream().min(nearest).orElse(null);
      if (best == null
          || !best.score().improvesOn(reached)
          || unmet(best.score()).noneMatch(AvailabilityExpectation.class::isInstance)
          || budget.isSpent()) {
        return;
      }
      reached = best.score();
      explore(variant(best), reached);
    }
  }

  private void consider(Variant variant, boolean aimed) {
    if (tried.add(RedundancyChange.words(variant.changes))) {
      VariantScore score = budget.score(variant);
      if (aimed ? score.losesNothingOf(current) : score.improvesOn(current)) {
        options.add(new Option(variant.changes, score, score.met().size(), aimed));
      }
    }
  }

  /**
   * Of the plans that do the same to the same components only the best, and none that costs an
   * expectation.
   */
  private List<Option> best(int top) {
    Set<List<Object>> kinds = new HashSet<>();
    int robustnessMet = robustnessMet(original);
    boolean robustnessExpected =
        selected.stream()
            .flatMap(each -> each.getExpectations().stream())
            .anyMatch(RobustnessExpectation.class::isInstance);
    return options.stream()
        .sorted(ranking())
        .filter(
            option ->
                kinds.add(
                    List.of(
                        option.changes().stream()
                            .flatMap(change -> change.components().stream())
                            .collect(Collectors.toSet()),
                        option.score().price().instances())))
        .limit(Math.max(top, AnalysisSettings.DEFAULT_TOP))
        .map(
            option ->
                new Option(
                    option.changes(),
                    option.score(),
                    option.met() + (robustnessExpected ? robustnessMet(variant(option)) : 0),
                    option.aimed()))
        .filter(option -> option.met() - option.score().met().size() >= robustnessMet)
        .sorted(ranking())
        .limit(top)
        .toList();
  }

  /** Of plans that meet more expectations than the design does now, the cheapest is the best. */
  private Comparator<Option> ranking() {
    return Comparator.<Option>comparingInt(option -> -option.met())
        .thenComparing(
            option ->
                option.score().met().size() > current.met().size()
                    ? option.score().price()
                    : current.price(),
            Price.LOWEST_FIRST)
        .thenComparing(
            option -> !option.aimed() || option.score().met().size() > current.met().size())
        .thenComparingInt(option -> option.score().singlePoints().size())
        .thenComparing(option -> option.score().price().money())
        .thenComparingDouble(option -> 0 - Math.rint(option.score().gainOver(current) * TIE_SCALE))
        .thenComparingLong(option -> option.score().price().instances())
        .thenComparingLong(option -> option.score().blastRadii())
        .thenComparingInt(option -> option.changes().size())
        .thenComparingInt(
            option -> option.changes().stream().mapToInt(RedundancyChange::upheaval).sum())
        .thenComparingDouble(option -> option.score().downtime().upper());
  }

  private static int robustnessMet(Variant variant) {
    return (int)
        variant.scenarios.stream()
            .flatMap(
                each ->
                    each.declaration().getExpectations().stream()
                        .filter(RobustnessExpectation.class::isInstance)
                        .map(each::judge))
            .filter(result -> result.getVerdict() == Verdict.HOLDS)
            .count();
  }

  /** Made again, since keeping each variant would keep its decision diagrams. */
  private Variant variant(Option option) {
    return budget.make(option.changes()).orElseThrow();
  }

  private Plan plan(Option option) {
    Plan plan = FACTORY.createPlan();
    option.changes().forEach(change -> plan.getSteps().add(change.words()));
    Deployment changed =
        RedundancyChange.apply(original.deployment, option.changes()).orElseThrow();
    plan.getRevisions().addAll(RedundancyChange.revisions(original.deployment, changed));
    Price price = option.score().price();
    plan.setAddedInstances((int) (price.instances() - current.price().instances()));
    if (changed.getComponents().stream().anyMatch(Clause.COST::isIn)) {
      plan.setAddedCost(price.money().subtract(current.price().money()));
    }
    Map<String, Part> parts = Parts.byName(original.deployment);
    plan.getRevisions()
        .forEach(
            each ->
                caveat((Component) Objects.requireNonNull(parts.get(each.getComponent())), each)
                    .ifPresent(plan.getCaveats()::add));
    plan.setStanding(standing(option.score(), option.met()));
    return plan;
  }

  private Standing standing(VariantScore score, int met) {
    Standing standing = FACTORY.createStanding();
    standing.setExpectations(
        selected.stream().mapToInt(scenario -> scenario.getExpectations().size()).sum());
    standing.setExpectationsMet(met);
    standing.getSinglePointsOfFailure().addAll(score.singlePoints().keySet());
    standing.setDowntime(
        score.missingFigures().isEmpty() ? score.downtime().upper() : score.downtime().lower());
    standing.setDowntimeExact(
        score.missingFigures().isEmpty() && score.downtime().lower() == score.downtime().upper());
    standing.getMissingFigures().addAll(score.missingFigures());
    return standing;
  }

  private static Optional<String> caveat(Component component, Revision revision) {
    String name = Phrases.quote(component.getName());
    if (revision.getReplicaCount() != null && ChangeLimits.needsFailover(component)) {
      return Optional.of(
          name
              + " holds state, so a second replica is no help by itself: set up replication, and put the failover that you measure in place of "
              + ChangeLimits.FAILOVER);
    }
    boolean moved =
        revision.getHosts() != null && revision.getReplicaCount() == null
            || revision.getClauses().stream()
                .anyMatch(each -> each.getKeyword().equals(Clause.SPREAD.keyword()));
    return moved && ChangeLimits.holdsState(component)
        ? Optional.of(name + " holds state, which has to move with its replicas")
        : Optional.empty();
  }
}
