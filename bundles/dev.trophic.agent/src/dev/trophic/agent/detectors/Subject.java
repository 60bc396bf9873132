package dev.trophic.agent.detectors;

/** What a property is said of. */
public enum Subject {
  ENTITY,
  /** A field that holds one value. */
  ONE,
  /** A field that holds a collection. */
  MANY
}
