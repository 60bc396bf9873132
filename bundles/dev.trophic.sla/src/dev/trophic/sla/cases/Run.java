package dev.trophic.sla.cases;

import dev.trophic.model.workflows.Combination;
import dev.trophic.model.workflows.semantics.Evaluator;
import dev.trophic.model.workflows.semantics.Range;
import dev.trophic.model.workflows.semantics.Tally;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * One evaluation of a test case.
 *
 * @param responses by the numbers of the visits; none for a run on the estimates
 */
public record Run(Route route, Map<Integer, Response> responses) {
  public static Run estimated(TestCase testCase) {
    return new Run(new Route(testCase), Map.of());
  }

  public TestCase testCase() {
    return route.testCase();
  }

  public double severity(Goal goal) {
    return severityAfter(goal, route.visits().size());
  }

  /** As if the run had ended after so many calls. */
  public double severityAfter(Goal goal, int calls) {
    return goal.worst(tally(goal, route.whole(), calls));
  }

  public boolean breaks(Goal goal) {
    return goal.isBrokenAt(severity(goal));
  }

  public Response response(Route.Visit visit) {
    return responses.getOrDefault(visit.number(), Response.NONE);
  }

  /** What one call contributes: as it was observed, or else as it is estimated. */
  public Tally contribution(Goal goal, Route.Visit visit) {
    OptionalDouble observed = goal.observed(response(visit));
    if (observed.isPresent()) {
      return Tally.of(Range.of(observed.getAsDouble()));
    }
    return visit
        .offer()
        .map(
            offer ->
                goal.estimate(offer)
                    .map(new Evaluator(visit.variables())::evaluate)
                    .map(Tally::of)
                    .orElse(Tally.EMPTY))
        .orElseGet(goal::unserved);
  }

  private Tally tally(Goal goal, Route.Leg leg, int calls) {
    if (leg instanceof Route.Group group) {
      Combination combination = goal.combination(group.parallel());
      Tally tally = Tally.EMPTY;
      for (Route.Leg each : group.legs()) {
        tally = tally.and(tally(goal, each, calls), combination);
      }
      return tally;
    }
    return leg instanceof Route.Visit visit && visit.number() < calls
        ? contribution(goal, visit)
        : Tally.EMPTY;
  }
}
