package dev.trophic.agent.faults;

import java.util.List;

/** What a fault does. Reading the flags checks them, and touches nothing yet. */
public abstract sealed class Action extends CatalogueEntry {
  Action(String name, String description, List<Flag> flags, String... aliases) {
    super(name, description, flags, aliases);
  }

  /** Does something to each call that is hit. */
  abstract static non-sealed class OnCalls extends Action {
    OnCalls(String name, String description, List<Flag> flags, String... aliases) {
      super(name, description, flags, aliases);
    }

    /** For one experiment, whose calls the selector picks. */
    abstract CallEffects effects(Flags flags, CallSelector selector);
  }

  /** Loads the whole JVM, and takes no matchers. */
  abstract static non-sealed class Pressure extends Action {
    Pressure(String name, String description, List<Flag> flags, String... aliases) {
      super(name, description, flags, aliases);
    }

    /** Work for a thread each, which goes on until that is interrupted. */
    abstract List<Load> loads(Flags flags);
  }

  /** The work of one thread. */
  @FunctionalInterface
  interface Load {
    void run() throws InterruptedException;
  }
}
