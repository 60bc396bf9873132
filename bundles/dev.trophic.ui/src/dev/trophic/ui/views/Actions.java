package dev.trophic.ui.views;

import dev.trophic.ui.Icons;
import org.eclipse.jface.action.Action;

/** Makes actions from lambdas. */
public final class Actions {
  private Actions() {}

  public static Action of(String text, Runnable work) {
    return new Action(text) {
      @Override
      public void run() {
        work.run();
      }
    };
  }

  /** An action for a tool bar. */
  public static Action of(String text, String icon, Runnable work) {
    Action action = of(text, work);
    action.setImageDescriptor(Icons.descriptor(icon));
    return action;
  }
}
