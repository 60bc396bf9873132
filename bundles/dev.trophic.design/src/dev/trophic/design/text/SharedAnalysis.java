package dev.trophic.design.text;

import dev.trophic.language.ide.live.LiveState;
import dev.trophic.model.results.Outage;
import java.util.List;
import java.util.Optional;

/** The analysis of a model, with the scenario and the what-if, which all its views share. */
public interface SharedAnalysis {
  /**
   * What is on show at one moment.
   *
   * @param state of the text, with any changes that an editor has not saved yet
   * @param scenario the chosen one; an unknown name stands for the first
   * @param failed what the what-if fails
   * @param outage what follows, if anything has failed
   */
  record Results(LiveState state, String scenario, List<String> failed, Optional<Outage> outage) {}

  /** Nothing until the first analysis has ended. */
  Optional<Results> results();

  void choose(String scenario);

  /** Restores components and replicas if they have all failed, and otherwise fails them. */
  void toggleFailure(List<String> names);

  void restoreAll();

  /** Selects the declaration of a part in its text editor. */
  void goTo(String name);
}
