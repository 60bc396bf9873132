package dev.trophic.model.semantics;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.Component;
import dev.trophic.model.Expectation;
import dev.trophic.model.RobustnessExpectation;
import dev.trophic.model.SurvivalExpectation;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Phrases;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** How long the components take to start for which nothing states that. At worst, a year. */
public record StartupQuestion(List<Component> subjects, String reason) implements OpenQuestion {
  private static final Duration LONGEST = Duration.ofDays(365);

  static Optional<StartupQuestion> among(List<Uncertainty> all) {
    List<Uncertainty> open =
        all.stream()
            .filter(each -> each.topic() == Uncertainty.Topic.STARTUP && !each.settled())
            .toList();
    return open.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new StartupQuestion(
                open.stream().map(Uncertainty::subject).toList(),
                open.stream()
                    .map(Uncertainty::reason)
                    .distinct()
                    .collect(Collectors.joining(", or "))));
  }

  /** Whether an expectation counts time. */
  public static boolean bearsOn(Expectation expectation) {
    return !(expectation instanceof SurvivalExpectation
        || expectation instanceof RobustnessExpectation);
  }

  @Override
  public Component subject() {
    return subjects.get(0);
  }

  @Override
  public String text() {
    List<String> names = subjects.stream().map(each -> quote(each.getName())).toList();
    return "how long "
        + (names.size() > 1 ? "do " : "does ")
        + Phrases.list(names, SHOWN)
        + " take to start?";
  }

  @Override
  public String advice() {
    return "write a 'startup' of your own for each";
  }

  @Override
  public void assumeWorst(UnaryOperator<Component> twin) {
    subjects.forEach(each -> twin.apply(each).eSet(Clause.STARTUP.feature(), TimeSpan.of(LONGEST)));
  }
}
