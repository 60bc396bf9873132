package dev.trophic.analysis.recovery;

import dev.trophic.model.placement.MoveBounds;
import java.util.BitSet;

/**
 * Gives each scheduled component the fewest hosts that can be proved, so that nothing is up sooner
 * than in any placement. Replicas are only counted; if anything tells them apart, all have a host
 * or none has.
 */
final class WorstSeating implements Seating {

  private final Network network;
  private final MoveBounds bounds;
  private final BitSet hostless = new BitSet();

  WorstSeating(Network network, MoveBounds bounds) {
    this.network = network;
    this.bounds = bounds;
  }

  @Override
  public void strike(Simulation run, BitSet stopped) {
    for (Network.Unit unit : run.scheduled) {
      for (int replica = unit.first(); replica < unit.end(); replica++) {
        if (!isIntact(run, replica)) {
          hostless.set(replica);
        }
      }
      for (int surplus = hosted(unit) - whole(unit, beforeMoves(run, unit));
          surplus > 0;
          surplus--) {
        hostless.set(hostless.nextClearBit(unit.first()));
      }
    }
    stopped.or(hostless);
  }

  @Override
  public boolean isInterrupted(Simulation run, int replica) {
    for (int host : origins(replica)) {
      if (run.upAt(host) > 0 && !network.downAtStart.get(host)) {
        return true;
      }
    }
    return run.incident.cold() || run.incident.failed().get(replica);
  }

  @Override
  public boolean hasHost(Simulation run, int replica) {
    return !hostless.get(replica);
  }

  @Override
  public boolean move(Simulation run, double now) {
    boolean any = false;
    for (Network.Unit unit : run.scheduled) {
      if (hosted(unit) < unit.size()) {
        any |= move(run, unit, now >= unit.movesAfter());
      }
    }
    return any;
  }

  private boolean move(Simulation run, Network.Unit unit, boolean due) {
    int proved = due ? afterMoves(run, unit) : beforeMoves(run, unit);
    int gain = whole(unit, proved) - hosted(unit);
    int gained = 0;
    for (int replica = unit.end() - 1; replica >= unit.first() && gained < gain; replica--) {
      if (hostless.get(replica)
          && !network.absent.get(replica)
          && (due || !run.isBroken(replica))) {
        hostless.clear(replica);
        gained++;
      }
    }
    return gained > 0;
  }

  @Override
  public int[] origins(int replica) {
    return network.unit(replica).candidates();
  }

  private int beforeMoves(Simulation run, Network.Unit unit) {
    BitSet lost = run.lostHosts(unit);
    for (int replica = 0; replica < unit.size(); replica++) {
      if (!isIntact(run, unit.first() + replica)) {
        lost.set(unit.candidates().length + replica);
      }
    }
    network.spend(unit.size() + unit.candidates().length);
    return bounds.beforeMoves(unit.component(), lost);
  }

  private int afterMoves(Simulation run, Network.Unit unit) {
    network.spend(unit.size() + unit.candidates().length);
    return bounds.afterMoves(unit.component(), run.lostHosts(unit))
        - network.absent.get(unit.first(), unit.end()).cardinality();
  }

  private boolean isIntact(Simulation run, int replica) {
    return !run.isBroken(replica) && !network.absent.get(replica);
  }

  private int whole(Network.Unit unit, int count) {
    return count < unit.size() && bounds.namesReplicas(unit.component()) ? 0 : count;
  }

  private int hosted(Network.Unit unit) {
    return unit.size() - hostless.get(unit.first(), unit.end()).cardinality();
  }
}
