package dev.trophic.analysis.recovery;

import static java.util.Objects.requireNonNull;

import dev.trophic.model.diagnostics.Durations;
import dev.trophic.model.results.Recovery;
import dev.trophic.model.results.ResultsFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * For each of some parts, the worst outage and loss of data that one incident brings. Times are in
 * milliseconds.
 */
final class Extremes {
  /** One figure of one part: the worst that a simulation bears out, and a bound on all. */
  static final class Extreme {
    final int part;
    double found = -1;
    double bound;
    private @Nullable Simulation witness;

    Extreme(int part, double bound) {
      this.part = part;
      this.bound = bound;
    }

    Simulation witness() {
      return requireNonNull(witness);
    }

    private void see(double value, Simulation run) {
      if (value > found) {
        found = value;
        witness = run;
      }
    }
  }

  final Incident incident;
  final List<Extreme> outages = new ArrayList<>();
  final List<Extreme> losses = new ArrayList<>();

  /** Nothing is up later in any placement. */
  final Simulation worstCase;

  Extremes(Simulation bound, List<Integer> parts) {
    incident = bound.incident;
    IntToDoubleFunction lost = DataLoss.in(bound);
    worstCase = bound;
    for (int part : parts) {
      outages.add(new Extreme(part, bound.upAt(part)));
      losses.add(new Extreme(part, lost.applyAsDouble(part)));
    }
    bound.network.spend(parts.size());
  }

  void see(Simulation run) {
    IntToDoubleFunction lost = DataLoss.in(run);
    outages.forEach(each -> each.see(run.upAt(each.part), run));
    losses.forEach(each -> each.see(lost.applyAsDouble(each.part), run));
  }

  /** Notes that every simulation has been seen. */
  void close() {
    all().forEach(each -> each.bound = each.found);
  }

  boolean isTight() {
    return all().allMatch(each -> each.found >= each.bound);
  }

  private Stream<Extreme> all() {
    return Stream.concat(outages.stream(), losses.stream());
  }

  /** The first of those with the greatest figure that is borne out. */
  static Extreme worst(List<Extreme> figures) {
    return Collections.max(figures, Comparator.comparingDouble(each -> each.found));
  }

  static double bound(List<Extreme> figures) {
    double most = 0;
    for (Extreme each : figures) {
      most = Math.max(most, each.bound);
    }
    return most;
  }

  /** What has been found for some of the parts together. */
  static Recovery recovery(List<Extreme> outages, List<Extreme> losses) {
    Extreme outage = worst(outages);
    double lost = worst(losses).found;
    Recovery recovery = ResultsFactory.eINSTANCE.createRecovery();
    recovery.setOutage(outage.found / 1000);
    recovery.setOutageBound(bound(outages) / 1000);
    recovery.setDataLost(lost / 1000);
    recovery.setDataLostBound(bound(losses) / 1000);
    recovery.setSummary(
        new Explainer(outage.witness()).summary(outage.part)
            + (lost > 0 ? "; loses " + Durations.data(lost) : "")
            + (bound(outages) > outage.found || bound(losses) > lost
                ? "; a worse placement is not ruled out"
                : ""));
    return recovery;
  }
}
