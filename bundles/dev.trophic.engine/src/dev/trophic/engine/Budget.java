package dev.trophic.engine;

/**
 * Bounds a search by counting its work, roughly in edges visited. Counting, unlike a clock, gives
 * the same result on every machine.
 */
final class Budget {
  private static final long REPORT_EVERY = 1 << 18;

  private final String task;
  private final long limit;
  private final Monitor monitor;
  private long spent;
  private long nextReport;

  Budget(String task, long limit, Monitor monitor) {
    this.task = task;
    this.limit = limit;
    this.monitor = monitor;
  }

  void spend(long work) {
    spent += work;
    if (spent >= nextReport) {
      nextReport = spent + REPORT_EVERY;
      monitor.checkCancelled();
      monitor.progress(task, Math.min(1, (double) spent / limit));
    }
  }

  /** Ends a search that cannot go on, as if it had run out. */
  void exhaust() {
    spent = Math.max(spent, limit + 1);
  }

  /** A further, smaller budget for a side task, which shows no progress. */
  Budget dividedBy(int divisor) {
    return new Budget(task, limit / divisor, monitor::isCancelled);
  }

  long limit() {
    return limit;
  }

  long spent() {
    return spent;
  }

  boolean isSpent() {
    return spent > limit;
  }
}
