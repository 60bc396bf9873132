package dev.trophic.drill.plan;

import dev.trophic.drill.PartIndex;
import dev.trophic.drill.trace.AssertionResult;
import dev.trophic.drill.trace.Downtime;
import dev.trophic.drill.trace.DrillVerdict;
import dev.trophic.engine.NaturalOrder;
import dev.trophic.model.diagnostics.Durations;
import dev.trophic.model.diagnostics.Phrases;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * An expectation that some parts stay up throughout an experiment, or are back in time.
 *
 * @param expectation as it is written, but for a loss of data, which no probe shows
 * @param within the longest outage, if any is allowed
 * @param observed what it is about
 * @param unseen those of them, and of what they need, that no probe shows
 */
public record OutageLimit(
    String expectation, Optional<Duration> within, List<String> observed, List<String> unseen) {
  /**
   * Holds the measurements to it.
   *
   * @param downtimes of all that was seen down
   * @param whole whether each fault was measured
   */
  public Optional<AssertionResult> judge(
      List<String> victims, Map<String, Downtime> downtimes, boolean whole, PartIndex partIndex) {
    String loss = "after the loss of " + Phrases.list(victims, 4) + ", ";
    List<String> late = culprits(downtimes, Downtime::least, limit(), partIndex);
    List<String> doubtful = culprits(downtimes, Downtime::most, limit(), partIndex);
    if (!late.isEmpty()) {
      List<String> named = late.stream().filter(observed::contains).toList();
      List<String> shown = named.isEmpty() ? late : named;
      return result(
          DrillVerdict.FAILED,
          "does not hold: "
              + loss
              + (within.isEmpty()
                  ? Phrases.list(shown, 4) + " went down"
                  : longest(shown, downtimes, Downtime::least))
              + (named.isEmpty()
                  ? ", which by the model takes down " + Phrases.list(lost(late, partIndex), 4)
                  : ""));
    } else if (!whole) {
      return Optional.empty();
    } else if (!doubtful.isEmpty()) {
      return result(
          DrillVerdict.INCONCLUSIVE,
          "is undecided: "
              + loss
              + longest(doubtful, downtimes, Downtime::most)
              + "; a longer 'timeout', a shorter 'poll' or equal 'moves after' would narrow that");
    } else if (!unseen.isEmpty()) {
      return result(
          DrillVerdict.INCONCLUSIVE, "is undecided until a probe shows " + Phrases.list(unseen, 4));
    }
    List<String> back = culprits(downtimes, Downtime::most, -1, partIndex);
    return result(
        DrillVerdict.PASSED,
        back.isEmpty() ? "" : "holds: " + loss + longest(back, downtimes, Downtime::most));
  }

  /** Whether the verdict depends on when something comes back. */
  public boolean isOpen(Map<String, Downtime> downtimes, PartIndex partIndex) {
    return culprits(downtimes, Downtime::least, limit(), partIndex).isEmpty()
        && !culprits(downtimes, Downtime::most, limit(), partIndex).isEmpty();
  }

  /** In seconds. An outage that one probe saw has a length of 0. */
  private double limit() {
    return within.map(time -> time.toMillis() / 1e3).orElse(-1.0);
  }

  /** Those outages over a limit that take down something observed: each alone, or else together. */
  private List<String> culprits(
      Map<String, Downtime> downtimes,
      ToDoubleFunction<Downtime> length,
      double limit,
      PartIndex partIndex) {
    List<String> over =
        downtimes.entrySet().stream()
            .filter(each -> length.applyAsDouble(each.getValue()) > limit)
            .map(Map.Entry::getKey)
            .filter(name -> observed.contains(name) || partIndex.isSoftware(name))
            .sorted(NaturalOrder::compare)
            .toList();
    List<String> alone =
        over.stream().filter(name -> !lost(List.of(name), partIndex).isEmpty()).toList();
    return alone.isEmpty() && !lost(over, partIndex).isEmpty() ? over : alone;
  }

  /**
   * A pod is often ready though what it needs is gone, so an observed part also counts as lost if
   * the model says that it needs one that was. Which replicas a host had is for the probes to say.
   */
  private List<String> lost(List<String> down, PartIndex partIndex) {
    Set<String> follows = partIndex.down(down.stream().filter(partIndex::isSoftware).toList());
    return observed.stream().filter(name -> down.contains(name) || follows.contains(name)).toList();
  }

  private static String longest(
      List<String> names, Map<String, Downtime> downtimes, ToDoubleFunction<Downtime> length) {
    return downtimes.entrySet().stream()
        .filter(each -> names.contains(each.getKey()))
        .max(Comparator.comparingDouble(each -> length.applyAsDouble(each.getValue())))
        .map(each -> each.getKey() + " is down " + describe(each.getValue()))
        .orElseThrow();
  }

  private static String describe(Downtime time) {
    if (Double.isInfinite(time.least())) {
      return "until that is repaired, as the model gives it no 'moves after'";
    }
    String least = Durations.text(time.least() * 1000);
    String most = Double.isInfinite(time.most()) ? "more" : Durations.text(time.most() * 1000);
    return "for "
        + least
        + (most.equals(least) ? "" : (Double.isInfinite(time.most()) ? " or " : " to ") + most)
        + (time.assumed() == 0
            ? ""
            : " ("
                + Durations.text(time.assumed() * 1000)
                + " by the model's 'moves after', the rest measured)");
  }

  private Optional<AssertionResult> result(DrillVerdict verdict, String reason) {
    return Optional.of(new AssertionResult(expectation, "", verdict, reason, Optional.empty()));
  }
}
