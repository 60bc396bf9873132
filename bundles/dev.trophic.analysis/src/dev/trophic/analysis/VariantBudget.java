package dev.trophic.analysis;

import dev.trophic.engine.Availability;
import dev.trophic.engine.Monitor;
import dev.trophic.model.Deployment;
import dev.trophic.model.Scenario;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Makes and scores variants of one deployment, and counts the work, so that a search ends alike on
 * every machine.
 */
final class VariantBudget {
  static final String TASK = "searching for changes";

  /** In the units of {@link Availability#work}. */
  private static final double SHARE = 1;

  /** However large a model is, a share pays for so many variants. */
  private static final int FEWEST_VARIANTS = 4;

  /** What it costs to copy, validate and compile one node. */
  private static final double NODE_COST = 4e-5;

  /** What a variant costs besides, counted in nodes. */
  private static final int OVERHEAD = 30;

  final Variant original;
  private final List<Scenario> selected;
  private final Monitor monitor;
  private final double variantCost;
  private double spent;
  private double limit;
  private int evaluated;
  private boolean stopped;

  VariantBudget(Deployment deployment, List<Scenario> selected, Monitor monitor) {
    this.selected = selected;
    this.monitor = monitor;
    original = new Variant(List.of(), deployment, selected, monitor);
    variantCost = NODE_COST * (original.effort() + OVERHEAD);
  }

  /** Begins a stage of the search, which gets so many shares of work. */
  void allow(int shares, double progress) {
    monitor.progress(TASK, progress);
    limit = spent + shares * Math.max(SHARE, FEWEST_VARIANTS * variantCost);
  }

  /** Begins a stage that is left out where its shares do not pay for one variant. */
  void allowAtMost(double shares, double progress) {
    allow(0, progress);
    if (shares * SHARE >= variantCost) {
      limit += shares * SHARE;
    }
  }

  int evaluated() {
    return evaluated;
  }

  /** Whether anything was left untried for want of budget. */
  boolean hasStopped() {
    return stopped;
  }

  /** To be asked only when there is more to try. */
  boolean isSpent() {
    monitor.checkCancelled();
    stopped |= spent >= limit;
    return spent >= limit;
  }

  /** A variant with further changes, unless it is invalid or the budget is spent. */
  Optional<Variant> vary(Variant from, List<RedundancyChange> more) {
    if (isSpent()) {
      return Optional.empty();
    }
    spent += variantCost;
    evaluated++;
    return make(Stream.concat(from.changes.stream(), more.stream()).toList());
  }

  /** Outside the budget. */
  Optional<Variant> make(List<RedundancyChange> changes) {
    return RedundancyChange.apply(original.deployment, changes)
        .map(copy -> new Variant(changes, copy, selected, monitor::isCancelled));
  }

  VariantScore score(Variant variant) {
    VariantScore score = VariantScore.of(variant);
    variant.scenarios.forEach(scenario -> spent += variantCost + scenario.uptime().work());
    return score;
  }
}
