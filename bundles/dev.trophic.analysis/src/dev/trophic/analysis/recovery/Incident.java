package dev.trophic.analysis.recovery;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * What happens at time 0.
 *
 * @param failed the members that fail
 * @param cold whether every member stops
 * @param repair when the failed ones are repaired, in milliseconds
 * @param active whether a replica is the active one, for all that is known
 * @param scope the gates to simulate, if not all; they must include what they depend on
 */
record Incident(
    BitSet failed, boolean cold, double repair, IntPredicate active, Optional<BitSet> scope) {
  private static final IntPredicate ANY = node -> true;

  static Incident coldStart() {
    return new Incident(new BitSet(), true, Network.NEVER, ANY, Optional.empty());
  }

  /** Failures that are not repaired. */
  static Incident of(int... failed) {
    BitSet set = new BitSet();
    for (int member : failed) {
      set.set(member);
    }
    return new Incident(set, false, Network.NEVER, ANY, Optional.empty());
  }

  Incident repairedAfter(double time, IntPredicate activeReplica) {
    return new Incident(failed, cold, time, activeReplica, scope);
  }

  Incident within(BitSet gates) {
    return new Incident(failed, cold, repair, active, Optional.of(gates));
  }
}
