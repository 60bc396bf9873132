package dev.trophic.engine;

/** How much work a {@link Simulator} may put into the indicators. */
public enum Effort {
  /** Milliseconds. Exact up to about 11 unlike components that bear on one thing. */
  INSTANT(500_000),
  /** A fraction of a second. Exact up to about 18 unlike components that bear on one thing. */
  QUICK(60_000_000),
  /** Seconds, and a gigabyte of memory. Exact up to about 21 such components. */
  THOROUGH(600_000_000);

  final long budget;

  Effort(long budget) {
    this.budget = budget;
  }
}
