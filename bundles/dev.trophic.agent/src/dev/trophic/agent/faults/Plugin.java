package dev.trophic.agent.faults;

import java.util.List;

/** A target or an action. */
public interface Plugin {
  String name();

  String description();

  List<Flag> flags();

  /** Whether a word of a request means this one. */
  default boolean isCalled(String word) {
    return name().equalsIgnoreCase(word);
  }
}
