package dev.trophic.analysis.recovery;

import java.util.BitSet;

/** Which of the scheduled replicas have a host in the course of one {@link Simulation}. */
interface Seating {
  /** Adds the replicas that have no host that is up, at time 0. */
  void strike(Simulation run, BitSet stopped);

  /** Whether a replica that ran before time 0 may have stopped then. */
  boolean isInterrupted(Simulation run, int replica);

  /** Whether a stopped replica has a host on which it can start. */
  boolean hasHost(Simulation run, int replica);

  /** Gives a host to those that can have one by now, and tells whether there were any. */
  boolean move(Simulation run, double now);

  /** The nodes on which a replica may have stood before time 0. */
  int[] origins(int replica);
}
