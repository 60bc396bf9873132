package dev.trophic.drill.findings;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.trophic.drill.PartIndex;
import dev.trophic.drill.PredictedTimes;
import dev.trophic.drill.trace.ExperimentTrace;
import dev.trophic.drill.trace.MeasuredOutage;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Durations;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.WaitCause;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Replicas;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the outages that ended later than the model says, and the time that is to blame. */
final class LongOutages {
  private static final Map<WaitCause, Clause> TIMES =
      Map.of(
          WaitCause.FAILOVER,
          Clause.FAILOVER,
          WaitCause.STARTUP,
          Clause.STARTUP,
          WaitCause.MOVE,
          Clause.MOVES);

  /** A clause of the model, which it may lack so far. */
  private record Input(Component component, Clause clause) {}

  private record Excess(List<String> failed, MeasuredOutage measured, double predicted) {
    double seconds() {
      return measured.seconds() - predicted;
    }
  }

  private final PartIndex partIndex;
  private final PredictedTimes times;

  LongOutages(PartIndex partIndex) {
    this.partIndex = partIndex;
    times = partIndex.times();
  }

  /** The greatest excess for each declaration. */
  List<Disagreement> in(List<ExperimentTrace> traces) {
    Map<Part, Disagreement> found = new LinkedHashMap<>();
    traces.stream()
        .flatMap(
            trace ->
                IntStream.range(0, trace.steps().size())
                    .boxed()
                    .flatMap(step -> excesses(trace, step)))
        .sorted(Comparator.comparingDouble(Excess::seconds).reversed())
        .map(this::describe)
        .forEach(each -> found.putIfAbsent(each.part(), each));
    return List.copyOf(found.values());
  }

  private Stream<Excess> excesses(ExperimentTrace trace, int step) {
    List<String> failed = trace.victims().subList(0, step + 1);
    return trace.steps().get(step).outages().stream()
        .filter(each -> each.ended() && partIndex.find(each.component()).isPresent())
        .flatMap(
            each ->
                times
                    .outage(failed, each.component())
                    .map(predicted -> new Excess(failed, each, predicted))
                    .stream())
        .filter(each -> each.seconds() > times.tolerance());
  }

  private Disagreement describe(Excess excess) {
    String name = excess.measured().component();
    Optional<Input> input =
        lastWait(excess.failed(), name, new HashSet<>()).or(() -> takeOver(excess.failed()));
    String message =
        "%s was down for %s after the loss of %s, and the model says %s"
            .formatted(
                name,
                Durations.text(excess.measured().seconds() * 1000),
                Phrases.list(excess.failed(), 4),
                excess.predicted() == 0
                    ? "that it stays up"
                    : Durations.text(excess.predicted() * 1000));
    return new Disagreement(
        Disagreement.Type.LONGER_OUTAGE,
        input
            .<Part>map(Input::component)
            .orElseGet(() -> partIndex.find(name).orElseThrow().part()),
        List.of(),
        excess.failed(),
        message,
        input.map(each -> lengthen(each, excess.seconds())));
  }

  /** The last time of the model for which a part waits, itself or through others. */
  private Optional<Input> lastWait(List<String> failed, String name, Set<String> seen) {
    if (!seen.add(name)) {
      return Optional.empty();
    }
    return Lists.reverse(times.waits(failed, name)).stream()
        .map(
            wait ->
                Optional.of(wait.getCause())
                    .filter(TIMES::containsKey)
                    .map(cause -> requireNonNull(TIMES.get(cause)))
                    .flatMap(
                        clause ->
                            partIndex
                                .component(name)
                                .filter(clause::isIn)
                                .map(each -> new Input(each, clause)))
                    .or(
                        () ->
                            Optional.ofNullable(wait.getBlocker())
                                .flatMap(other -> lastWait(failed, other, seen))))
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** An outage that the model lacks is taken for a failover to the last victim's other replicas. */
  private Optional<Input> takeOver(List<String> failed) {
    return partIndex
        .component(failed.get(failed.size() - 1))
        .filter(
            each ->
                Replicas.count(each) > 1
                    && each.getFailover() == null
                    && !Kind.of(each).isInfrastructure())
        .map(each -> new Input(each, Clause.FAILOVER));
  }

  /** Rounded up to a tenth of a second. */
  private static Correction lengthen(Input input, double seconds) {
    double old =
        input.component().eGet(input.clause().feature()) instanceof TimeSpan span
            ? span.milliseconds()
            : 0;
    long tenths = (Math.round(old + seconds * 1000) + 99) / 100;
    String value = BigDecimal.valueOf(tenths, 1).stripTrailingZeros().toPlainString() + " s";
    return new Correction(
        "Write the measured '%s %s' for %s"
            .formatted(input.clause().keyword(), value, input.component().getName()),
        editor -> editor.set(input.component(), input.clause(), value));
  }
}
