package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.RejectedException;
import dev.trophic.agent.sites.WovenSite;

/** What an action does in one experiment. */
@FunctionalInterface
interface CallEffects {
  /**
   * @throws RejectedException for a method that the action does not fit
   */
  CallEffect at(WovenSite place);

  /**
   * Checks what can be checked while no method is loaded.
   *
   * @throws RejectedException if the action could not be done
   */
  default void anticipate() {}

  /** Lets go of what the action has loaded. */
  default void release() {}
}
