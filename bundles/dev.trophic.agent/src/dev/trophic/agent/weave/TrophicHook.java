package dev.trophic.agent.weave;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/**
 * All that woven code calls. The build renames this class into {@code java.lang}, the one package
 * that every class loader and module can see. It stays in a JVM for good and serves later agents
 * too, so it must never change.
 */
public abstract class TrophicHook {
  private static volatile @Nullable TrophicHook[] hooks = new @Nullable TrophicHook[64];
  private static int used;

  /** Returns the hook's number. None is given twice, since old code may still be running. */
  public static synchronized int add(TrophicHook hook) {
    @Nullable TrophicHook[] table = used < hooks.length ? hooks : Arrays.copyOf(hooks, 2 * used);
    table[used] = hook;
    hooks = table;
    return used++;
  }

  public static synchronized void remove(int number) {
    hooks[number] = null;
  }

  /** The number comes last, so that woven code can push it on top of the operands that it has. */
  public static @Nullable Object call(
      @Nullable Object first, @Nullable Object second, @Nullable Object third, int number) {
    TrophicHook hook = hooks[number];
    return hook == null ? null : hook.on(first, second, third);
  }

  public abstract @Nullable Object on(
      @Nullable Object first, @Nullable Object second, @Nullable Object third);
}
