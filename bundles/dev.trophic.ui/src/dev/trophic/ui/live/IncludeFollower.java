package dev.trophic.ui.live;

import dev.trophic.language.ide.live.LiveModel;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.runtime.jobs.Job;

/** Brings the open models up to date when another of their files changes. */
final class IncludeFollower {
  /** The editor in which the user types gets the processor first. */
  private static final int DELAY_MILLISECONDS = 2 * LiveModel.PAUSE_MILLISECONDS;

  private static final AtomicBoolean SAVED = new AtomicBoolean();
  private static final Job JOB = FamilyJob.hidden("Following included files", monitor -> follow());

  private IncludeFollower() {}

  static void textEdited() {
    if (!LiveBuffer.all().isEmpty()) {
      JOB.cancel();
      JOB.schedule(DELAY_MILLISECONDS);
    }
  }

  static void filesSaved() {
    SAVED.set(true);
    textEdited();
  }

  private static void follow() {
    boolean saved = SAVED.getAndSet(false);
    LiveBuffer.all().forEach(buffer -> buffer.followFiles(saved));
  }
}
