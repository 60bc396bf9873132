package dev.trophic.manifests.system;

import java.util.HashSet;
import java.util.Set;

/** What the manifests show of the calls of a workload, and of the ways to call it. */
public final class CallEvidence {
  /** From where it can be called. */
  public enum Exposure {
    NONE,
    /** It may listen, though no name or port is set up for that. */
    POSSIBLE,
    INSIDE,
    OUTSIDE
  }

  private final Set<Workload> addressed = new HashSet<>();
  private Exposure exposure = Exposure.NONE;
  private boolean complete;
  private String weakness = "";

  /** The widest counts. */
  public void expose(Exposure wider) {
    exposure = wider.compareTo(exposure) > 0 ? wider : exposure;
  }

  Exposure exposure() {
    return exposure;
  }

  /** Records that it runs no program that could have an address built in. */
  public void markComplete() {
    complete = true;
  }

  boolean isComplete() {
    return complete;
  }

  /** Those whose address is among its settings. */
  Set<Workload> addressed() {
    return addressed;
  }

  /** Records that it may need what the model calls optional, or leaves out. */
  void markWeak() {
    weakness = "it may need more of the addresses that it is given";
  }

  String weakness() {
    return weakness;
  }
}
