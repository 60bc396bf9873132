package dev.trophic.agent.weave;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Optional;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.implementation.bytecode.assign.Assigner;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** The code that Byte Buddy copies into the application's methods. {@link Hooks} answers it. */
@NonNullByDefault({})
final class Advices {
  private Advices() {}

  /** Stands for the number of the site's hook. */
  @Retention(RetentionPolicy.RUNTIME)
  @interface Hook {}

  /**
   * The hook returns null to let the method be, an array with the value to return in its stead, or
   * another hook that is to hear of its end, and may return such an array then. It wraps its answer
   * in an {@link Optional} if it has changed the arguments.
   */
  static final class Around {
    private Around() {}

    @Advice.OnMethodEnter(skipOn = Object[].class)
    static Object enter(
        @Hook int hook,
        @Advice.Origin Class<?> owner,
        @Advice.This(optional = true) Object receiver,
        @Advice.AllArguments(readOnly = false, typing = Assigner.Typing.DYNAMIC)
            Object[] arguments) {
      Object[] shown = arguments;
      Object next = TrophicHook.call(owner, receiver, shown, hook);
      if (next instanceof Optional<?> changed) {
        arguments = shown;
        return changed.isEmpty() ? null : changed.get();
      }
      return next;
    }

    @Advice.OnMethodExit(onThrowable = Throwable.class)
    static void exit(
        @Advice.Enter Object next,
        @Advice.Return(readOnly = false, typing = Assigner.Typing.DYNAMIC) Object result,
        @Advice.Thrown Throwable thrown) {
      Object answer = next instanceof TrophicHook then ? then.on(result, thrown, null) : next;
      if (answer instanceof Object[] value) {
        result = value[0];
      }
    }
  }

  /** Shows a hook the object that a constructor has finished. */
  static final class Construction {
    private Construction() {}

    @Advice.OnMethodExit
    static void exit(@Hook int hook, @Advice.This Object made) {
      TrophicHook.call(made, null, null, hook);
    }
  }
}
