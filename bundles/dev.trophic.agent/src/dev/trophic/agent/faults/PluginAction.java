package dev.trophic.agent.faults;

import dev.trophic.agent.protocol.ErrorCode;
import java.util.List;
import java.util.Optional;

/** An action that a plug-in declares, and does itself. */
final class PluginAction extends Action.OnCalls {
  private final Optional<Flag> needed;

  /**
   * @param needed a switch of the target, without which the action makes no sense
   */
  PluginAction(
      String name, String description, List<Flag> flags, Optional<Flag> needed, String... aliases) {
    super(name, description, flags, aliases);
    this.needed = needed;
  }

  @Override
  CallEffects effects(Flags flags, CallSelector selector) {
    if (!needed.map(flags::isSet).orElse(true)) {
      throw ErrorCode.MISSING_PARAMETER.reject(name() + " needs " + needed.get());
    }
    CallEffect effect = ((PluginCalls) selector).ownAction(name());
    return place -> effect;
  }
}
