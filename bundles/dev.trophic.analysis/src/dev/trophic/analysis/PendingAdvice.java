package dev.trophic.analysis;

import dev.trophic.engine.Monitor;
import dev.trophic.model.results.Advice;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;

/** Advice that another thread seeks on a copy of the model. Closing it ends that search. */
public final class PendingAdvice implements AutoCloseable {
  private final Monitor monitor;
  private final ForkJoinTask<Advice> task;
  private volatile boolean closed;

  PendingAdvice(Function<Monitor, Advice> search, Monitor monitor) {
    this.monitor = monitor;
    // The one who waits shows the progress.
    task = ForkJoinTask.adapt(() -> search.apply(() -> closed || monitor.isCancelled()));
    Thread thread = new Thread(task::quietlyInvoke, "advice");
    thread.setDaemon(true);
    thread.start();
  }

  /** Waits for it, and throws what the search threw. */
  public Advice get() {
    monitor.progress(VariantBudget.TASK, 0.5);
    return task.join();
  }

  @Override
  public void close() {
    closed = true;
  }
}
