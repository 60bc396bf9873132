package dev.trophic.tests.recovery;

import com.google.common.math.StatsAccumulator;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Many seeded years of three nodes, a database that fails over between the first two, and a web
 * server that moves.
 */
final class EventSimulation {
  static final int NODES = 3;
  private static final double DAY = 86_400;
  private static final int BATCHES = 100;
  private static final double BATCH = 15 * 365 * DAY;

  /** The nodes, the two replicas of db, and web. */
  private static final int WEB = 5;

  private static final double[] MTTF = {10 * DAY, 10 * DAY, 10 * DAY, 20 * DAY, 20 * DAY, 5 * DAY};
  private static final double MOVE = 340;
  private static final double NEVER = Double.POSITIVE_INFINITY;

  private final double repair;
  private final double startup;
  private final double failover;
  private final OptionalInt home;
  private final Random random = new Random(1);
  private final boolean[] broken = new boolean[MTTF.length];
  private final double[] changesAt = new double[MTTF.length];

  /** When each runs, which is never while it cannot begin to start. */
  private final double[] runsAt = new double[MTTF.length];

  private final int[] hosts = {-1, -1, -1, 0, 1, 2};
  private double now;
  private int active = NODES;
  private double failedOverAt;
  private double movesAt = NEVER;

  /**
   * Times are in seconds.
   *
   * @param home holds it to the placement with web on this node, and the first replica active.
   *     Without one, both stay where the last failure has left them.
   */
  EventSimulation(double repair, double startup, double failover, OptionalInt home) {
    this.repair = repair;
    this.startup = startup;
    this.failover = failover;
    this.home = home;
  }

  /** For each of db, web and both, the share of the time that it is down, in many batches. */
  Map<String, StatsAccumulator> downtimes() {
    List<StatsAccumulator> shares = Stream.generate(StatsAccumulator::new).limit(3).toList();
    Arrays.setAll(changesAt, this::nextFailure);
    for (int batch = 0; batch < BATCHES; batch++) {
      double began = now;
      double[] down = new double[shares.size()];
      while (now < began + BATCH) {
        double next = nextEvent();
        down[0] += failedOverAt > now ? next - now : 0;
        down[1] += runs(WEB) ? 0 : next - now;
        down[2] += failedOverAt > now || !runs(WEB) ? next - now : 0;
        now = next;
        step();
        failOver();
        home.ifPresent(this::goBack);
      }
      IntStream.range(0, down.length)
          .forEach(each -> shares.get(each).add(down[each] / (now - began)));
    }
    return Map.of("db", shares.get(0), "web", shares.get(1), "both", shares.get(2));
  }

  private double nextEvent() {
    double next = Math.min(ahead(failedOverAt), ahead(movesAt));
    for (int each = 0; each < MTTF.length; each++) {
      next = Math.min(next, Math.min(ahead(changesAt[each]), ahead(runsAt[each])));
    }
    return next;
  }

  private double ahead(double time) {
    return time > now ? time : NEVER;
  }

  private void step() {
    for (int each = 0; each < MTTF.length; each++) {
      if (changesAt[each] == now) {
        broken[each] = !broken[each];
        changesAt[each] = broken[each] ? now + repair : nextFailure(each);
      }
      if (each == WEB) {
        move();
      }
      runsAt[each] = canRun(each) ? Math.min(runsAt[each], now + startup) : NEVER;
    }
  }

  private void move() {
    for (int turn = 1; turn <= NODES && movesAt <= now && !canRun(WEB); turn++) {
      int host = (hosts[WEB] + turn) % NODES;
      if (runs(host)) {
        hosts[WEB] = host;
        changesAt[WEB] = nextFailure(WEB);
        broken[WEB] = false;
      }
    }
    movesAt = canRun(WEB) ? NEVER : Math.min(movesAt, now + MOVE);
  }

  /** Takes no time, and so neither causes nor shortens an outage. */
  private void goBack(int node) {
    hosts[WEB] = runs(WEB) && runs(node) ? node : hosts[WEB];
    active = failedOverAt <= now && runs(NODES) ? NODES : active;
  }

  private void failOver() {
    if (!runs(active)) {
      active = 2 * NODES + 1 - active;
      failedOverAt = runs(active) ? now + failover : NEVER;
    } else if (failedOverAt == NEVER) {
      failedOverAt = now + failover;
    }
  }

  private boolean canRun(int each) {
    return !broken[each] && (hosts[each] < 0 || runs(hosts[each]));
  }

  private boolean runs(int each) {
    return runsAt[each] <= now;
  }

  private double nextFailure(int each) {
    return now - MTTF[each] * Math.log(1 - random.nextDouble());
  }
}
