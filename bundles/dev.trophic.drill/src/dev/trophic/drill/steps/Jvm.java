package dev.trophic.drill.steps;

import dev.trophic.agent.control.Agents;
import dev.trophic.agent.protocol.Rejection;
import java.util.Optional;

/** Where a drill finds a component's JVM: by a part of its command, or among some processes. */
public record Jvm(Optional<String> text, Optional<Family> family) {
  /**
   * @throws Rejection unless there is exactly one
   */
  long pid() {
    return text.map(Agents::pidOf)
        .orElseGet(() -> Agents.pidAmong(family.map(Family::pid).orElse(-1L)));
  }
}
