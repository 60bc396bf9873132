package dev.trophic.workbench;

import dev.trophic.ui.help.Help;
import dev.trophic.ui.help.Manual;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Shows the manual's welcome page for the platform's command of that name. */
public final class Welcome extends AbstractHandler {
  @Override
  @NonNullByDefault({})
  public Object execute(ExecutionEvent event) {
    Help.show(Manual.WELCOME);
    return null;
  }
}
