package dev.trophic.model.semantics;

import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import java.util.List;

/**
 * Something about one component that an import saw and could not settle.
 *
 * @param uses the optional uses that it may need after all, if those are the topic
 * @param reason what the import saw; empty for a party to calls that gave no cause to ask
 * @param settled whether the user has said that the model is right as it stands
 */
public record Uncertainty(
    Topic topic, Component subject, List<Communication> uses, String reason, boolean settled) {
  /** What is not known. */
  public enum Topic {
    QUORUM,
    USES,
    /** It may call what the files do not name. */
    CALLER,
    /** It may be called by what the files do not show to. */
    CALLEE,
    STARTUP
  }
}
