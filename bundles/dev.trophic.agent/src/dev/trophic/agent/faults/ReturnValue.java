package dev.trophic.agent.faults;

import dev.trophic.agent.sites.Continuation;
import dev.trophic.agent.sites.Values;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** Makes a call return a given value. */
final class ReturnValue extends Action.OnCalls {
  private static final Flag VALUE =
      new Flag("value", "VALUE", "What to return: a number, true, false, text, or null.");

  private static final Set<String> PRIMITIVES =
      Set.of("boolean", "char", "byte", "short", "int", "long", "float", "double");

  ReturnValue() {
    super("return", "Returns a value instead.", List.of(VALUE));
  }

  @Override
  public CallEffects effects(Flags flags, CallSelector selector) {
    String text = flags.text(VALUE);
    return place -> {
      String type = place.member().type();
      try {
        boolean isNull = text.equals("null") && !PRIMITIVES.contains(type);
        Continuation answer = new Continuation.Answer(isNull ? null : Values.parse(type, text));
        return new CallEffect(Duration.ZERO, (call, result) -> answer);
      } catch (IllegalArgumentException misfit) {
        throw Flags.illegal(VALUE, "what " + place + " can return as " + type, text);
      }
    };
  }
}
