package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.Rejection;
import dev.trophic.agent.sites.Place;
import dev.trophic.agent.sites.Watch;
import java.util.List;

/** One run of a fault. It does nothing until it is started, and cannot start again. */
public interface Injection {
  /** What must be woven first. The fault strikes at the first watch, if there is any. */
  List<Watch> watches();

  /**
   * @param places the loaded methods of the first watch
   * @throws Rejection if the action fits none of them
   */
  void start(List<Place> places);

  /** Ends the fault, also for the calls that it is holding up. */
  void stop();

  /** How many calls the matchers have selected. */
  long matched();

  /** How many of these the action was done to. */
  long hits();
}
