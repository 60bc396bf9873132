package dev.trophic.report.sections;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Advice;
import dev.trophic.model.results.Plan;
import dev.trophic.model.results.Standing;
import dev.trophic.report.NumberFormats;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Advice, in words. */
public final class AdviceSections {
  private static final int NAMES_SHOWN = 5;
  private static final int OBSTACLES_SHOWN = 12;

  private AdviceSections() {}

  public static Section of(Advice advice) {
    Section section =
        Section.of("Advice", extent(advice)).note("Now: " + now(advice.getCurrent()) + ".");
    section =
        section.names(
            Section.Tone.DOUBTFUL,
            "That is the model, which is ahead of its manifests: ",
            advice.getDifferencesFromManifests(),
            NAMES_SHOWN);
    for (String obstacle : advice.getObstacles().stream().limit(OBSTACLES_SHOWN).toList()) {
      section = section.note(Section.Tone.DOUBTFUL, Phrases.sentence(obstacle));
    }
    if (advice.getPlans().isEmpty()) {
      return section.note(
          isSound(advice) ? Section.Tone.GOOD : Section.Tone.DOUBTFUL, nothing(advice));
    }
    List<Plan> plans = advice.getPlans();
    return section.table(
        "rl",
        List.of("plan", "changes, and what they gain"),
        IntStream.range(0, plans.size())
            .mapToObj(
                index ->
                    List.of(
                        String.valueOf(index + 1),
                        stepLines(plans.get(index))
                            + "\n→ "
                            + Phrases.sentence(
                                gains(plans.get(index), advice) + "; " + cost(plans.get(index)))
                            + plans.get(index).getCaveats().stream()
                                .map(each -> "\n! " + Phrases.sentence(each))
                                .collect(Collectors.joining()))));
  }

  public static Section applied(Plan plan, Advice advice, String file) {
    Section section = Section.of("Changed " + Phrases.printable(file), "");
    for (String step : plan.getSteps()) {
      section = section.note(Phrases.sentence(step));
    }
    for (String caveat : plan.getCaveats()) {
      section = section.note(Section.Tone.DOUBTFUL, Phrases.sentence(caveat));
    }
    return section.note(Section.Tone.GOOD, Phrases.sentence(gains(plan, advice)));
  }

  public static String extent(Advice advice) {
    return Phrases.count(advice.getEvaluated(), "design")
        + " evaluated"
        + (advice.isComplete()
            ? ""
            : "; the search stopped at its budget, so better plans may exist");
  }

  /** Whether the design meets all its expectations, and has no single point of failure. */
  public static boolean isSound(Advice advice) {
    Standing now = advice.getCurrent();
    return now.getExpectationsMet() == now.getExpectations()
        && now.getSinglePointsOfFailure().isEmpty()
        && advice.getDifferencesFromManifests().isEmpty();
  }

  /** Why there is no plan. */
  public static String nothing(Advice advice) {
    if (isSound(advice)) {
      return "Nothing needs mending."
          + (advice.getCurrent().getDowntime() > 0
              ? " No change that was tried saves 1% of the downtime."
              : "");
    }
    Standing now = advice.getCurrent();
    if (now.getExpectations() > 0 && now.getExpectationsMet() == now.getExpectations()) {
      return "Every expectation is met. No change that was tried shrinks a single point of failure, or saves 1% of the downtime.";
    }
    return advice.isComplete()
        ? "No change that was tried meets another expectation, shrinks a single point of failure, or saves 1% of the downtime."
        : "The search stopped before it found a plan. Choose one scenario, or observe less.";
  }

  /** On one line. */
  public static String steps(Plan plan) {
    return String.join("; ", plan.getSteps());
  }

  public static String gains(Plan plan, Advice advice) {
    Standing before = advice.getCurrent();
    Standing after = plan.getStanding();
    StringJoiner gains = new StringJoiner("; ").setEmptyValue("lessens what a failure takes down");
    if (after.getExpectationsMet() != before.getExpectationsMet()) {
      gains.add(
          "meets "
              + after.getExpectationsMet()
              + " of "
              + Phrases.count(after.getExpectations(), "expectation"));
    }
    List<String> removed = removed(plan, advice);
    if (!removed.isEmpty()) {
      gains.add(
          "removes the single point"
              + (removed.size() == 1 ? " " : "s ")
              + Phrases.list(removed, NAMES_SHOWN));
    }
    if (!downtime(before).equals(downtime(after))) {
      gains.add(
          "down "
              + bound(after)
              + Phrases.perYear(after.getDowntime(), before.getDowntime())
              + " a year, not "
              + downtime(before));
    } else if (after.getDowntime() < before.getDowntime() * 0.995) {
      gains.add(
          "saves "
              + NumberFormats.fixed(100 * (1 - after.getDowntime() / before.getDowntime()), 0)
              + "% of the downtime");
    }
    return gains.toString();
  }

  /** The single points of failure that a plan does away with. */
  public static List<String> removed(Plan plan, Advice advice) {
    Set<String> left = new HashSet<>(plan.getStanding().getSinglePointsOfFailure());
    return advice.getCurrent().getSinglePointsOfFailure().stream()
        .filter(name -> !left.contains(name))
        .toList();
  }

  private static String stepLines(Plan plan) {
    return plan.getSteps().stream().map(Phrases::sentence).collect(Collectors.joining("\n"));
  }

  public static String cost(Plan plan) {
    BigDecimal money = plan.getAddedCost();
    StringJoiner cost = new StringJoiner(" and ").setEmptyValue("adds nothing");
    if (plan.getAddedInstances() > 0) {
      cost.add("adds " + Phrases.count(plan.getAddedInstances(), "instance"));
    }
    if (money != null && money.signum() > 0) {
      cost.add("costs " + money.stripTrailingZeros().toPlainString() + " more");
    }
    return cost.toString();
  }

  private static String now(Standing standing) {
    StringJoiner facts = new StringJoiner("; ");
    if (standing.getExpectations() > 0) {
      facts.add(
          standing.getExpectationsMet()
              + " of "
              + Phrases.count(standing.getExpectations(), "expectation")
              + " met");
    }
    List<String> points = standing.getSinglePointsOfFailure();
    facts.add(
        points.isEmpty()
            ? "no single point of failure"
            : "single points of failure " + Phrases.list(points, NAMES_SHOWN));
    if (standing.getDowntime() > 0) {
      facts.add(
          "the observed parts are down "
              + downtime(standing)
              + " a year on average"
              + (standing.getMissingFigures().isEmpty()
                  ? ""
                  : ", not counting the unknown downtime of "
                      + Phrases.list(standing.getMissingFigures(), NAMES_SHOWN)));
    }
    return facts.toString();
  }

  private static String downtime(Standing standing) {
    return bound(standing) + Phrases.perYear(standing.getDowntime());
  }

  private static String bound(Standing standing) {
    if (standing.isDowntimeExact()) {
      return "";
    }
    return standing.getMissingFigures().isEmpty() ? "at most " : "at least ";
  }

  /**
   * Whether the best plan belongs in a patch. It does not if the model meets its expectations,
   * which its manifests may have yet to do.
   */
  public static boolean wantsPlan(Advice advice) {
    Standing now = advice.getCurrent();
    return !advice.getPlans().isEmpty()
        && (now.getExpectationsMet() < now.getExpectations()
            || now.getExpectations() == 0 && advice.getDifferencesFromManifests().isEmpty());
  }
}
