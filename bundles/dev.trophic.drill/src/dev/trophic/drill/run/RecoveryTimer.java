package dev.trophic.drill.run;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import com.google.common.graph.SuccessorsFunction;
import com.google.common.graph.Traverser;
import dev.trophic.drill.PartIndex;
import dev.trophic.drill.trace.Downtime;
import dev.trophic.drill.trace.InjectedFault;
import dev.trophic.drill.trace.MeasuredOutage;
import dev.trophic.model.Part;
import dev.trophic.model.semantics.Expectations;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * Finds out for how long each part is down after the faults of one experiment. The API alone cannot
 * make Kubernetes miss a node, so under a {@code kubernetes} fault the wait for a replacement is
 * the model's {@code moves after}, and what follows that is measured.
 */
final class RecoveryTimer {
  private static final double NEVER = Double.POSITIVE_INFINITY;

  private final PartIndex partIndex;
  private final Map<String, Set<String>> dependants = new HashMap<>();
  private final Map<String, Downtime> downtimes = new LinkedHashMap<>();

  /** What is still down, with what had passed of its outage when the clock was started. */
  private final Map<String, Downtime> open = new LinkedHashMap<>();

  /**
   * Begins with what the steps have measured.
   *
   * @param held whether no pod could be replaced so far
   */
  RecoveryTimer(List<InjectedFault> steps, boolean held, PartIndex partIndex) {
    this.partIndex = partIndex;
    Map<String, Double> running = new LinkedHashMap<>();
    for (InjectedFault step : steps) {
      for (MeasuredOutage outage : step.outages()) {
        // While replacements are held back, the drill itself decides how long an outage lasts.
        downtimes.merge(
            outage.component(),
            Downtime.exactly(held && !outage.ended() ? 0 : outage.seconds()),
            Downtime::longer);
        if (!outage.ended()) {
          running.put(outage.component(), outage.seconds());
        }
      }
    }
    List<String> down = steps.isEmpty() ? List.of() : steps.get(steps.size() - 1).after().down();
    for (String name : down) {
      Downtime before =
          held ? untilReplaced(name, down) : Downtime.exactly(running.getOrDefault(name, 0.0));
      open.put(name, before);
      downtimes.merge(
          name, new Downtime(before.least(), NEVER, before.assumed()), Downtime::longer);
    }
  }

  Map<String, Downtime> downtimes() {
    return downtimes;
  }

  /** Those that may yet be seen to come back. */
  List<String> awaited() {
    return open.entrySet().stream()
        .filter(each -> each.getValue().least() < NEVER)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Notes the answer of a probe that ran between two times on the clock, in seconds. */
  void saw(String name, boolean up, double asked, double answered) {
    Downtime before = requireNonNull(up ? open.remove(name) : open.get(name));
    Downtime known = requireNonNull(downtimes.get(name));
    downtimes.put(
        name,
        up
            ? new Downtime(
                known.least(), Math.max(known.least(), before.most() + answered), known.assumed())
            : Downtime.longer(
                new Downtime(before.least() + asked, NEVER, before.assumed()), known));
  }

  /**
   * All are replaced at once here, so what waits for others is between the first and the last of
   * their moves.
   */
  private Downtime untilReplaced(String name, List<String> down) {
    SuccessorsFunction<String> blockers =
        waiter ->
            down.stream()
                .filter(other -> partIndex.isSoftware(other) && waitsFor(waiter, other))
                .toList();
    double[] moves =
        Streams.stream(Traverser.forGraph(blockers).breadthFirst(name))
            .flatMap(each -> partIndex.component(each).stream())
            .mapToDouble(
                each ->
                    Placement.isRescheduled(each)
                        ? 0
                        : Expectations.limit(each.getMovesAfter()) / 1000)
            .toArray();
    double first = DoubleStream.of(moves).min().orElse(0);
    return new Downtime(first, DoubleStream.of(moves).max().orElse(NEVER), first);
  }

  private boolean waitsFor(String waiter, String other) {
    Set<String> lost = dependants.computeIfAbsent(other, name -> partIndex.down(List.of(name)));
    return lost.contains(waiter)
        || partIndex.component(waiter).stream()
            .flatMap(each -> Parts.mentionedIn(each.getStartsAfter()).stream())
            .map(Part::getName)
            .anyMatch(lost::contains);
  }
}
