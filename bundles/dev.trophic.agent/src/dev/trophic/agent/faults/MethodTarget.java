package dev.trophic.agent.faults;

import dev.trophic.agent.sites.Continuation;
import dev.trophic.agent.sites.InterceptedCall;
import dev.trophic.agent.sites.Watch;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Any method of any class, with its overloads and its overrides. */
final class MethodTarget extends Target {
  private static final Flag CLASS = new Flag("classname", "CLASS", "A class or an interface.");
  private static final Flag METHOD = new Flag("methodname", "NAME", "A method that it declares.");
  static final Flag AFTER = new Flag("after", "", "Let the method run first.");

  MethodTarget() {
    super("jvm", "Any method, or the JVM as a whole.", List.of(CLASS, METHOD, AFTER));
  }

  @Override
  public List<Action> actions() {
    return Catalogue.ON_JVM;
  }

  @Override
  public CallSelector selector(Flags flags) {
    String type = flags.text(CLASS);
    String method = flags.text(METHOD);
    return new CallSelector() {
      @Override
      public Watch.Calls methods(Function<InterceptedCall, Continuation> listener) {
        return new Watch.Calls(
            "a method " + type + "." + method,
            Set.of(type),
            each -> each.name().equals(method),
            listener);
      }

      @Override
      public boolean matches(InterceptedCall call) {
        return true;
      }
    };
  }
}
