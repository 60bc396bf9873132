package dev.trophic.design.workbench;

import dev.trophic.design.text.ResourceContext.Prompt;
import dev.trophic.model.diagnostics.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;

/** All that the viewpoint asks and tells its user. */
final class Dialogs {
  private static final String PRODUCT = "dev.trophic.workbench";

  private Dialogs() {}

  static Optional<String> ask(Prompt prompt) {
    return display().syncCall(() -> open(prompt));
  }

  private static Optional<String> open(Prompt prompt) {
    String hint = prompt.hint() + " Leave it empty for none.";
    InputDialog dialog =
        new InputDialog(
            shell(), prompt.title(), hint, prompt.initial(), answer -> objection(prompt, answer));
    dialog.create();
    dialog.setErrorMessage(objection(prompt, prompt.initial()));
    return dialog.open() == Window.OK ? Optional.of(dialog.getValue()) : Optional.empty();
  }

  /** Returns at once, so that a tool can be rolled back first. */
  static void warn(String title, String reason) {
    String message = LegacyActionTools.escapeMnemonics(Phrases.sentence(reason));
    display().asyncExec(() -> MessageDialog.openWarning(shell(), title, message));
  }

  /**
   * Says what is missing, offers to install it if the product can, and returns whether the user
   * wants the Topology view instead.
   */
  static boolean offerTopology(List<String> missing) throws ExecutionException {
    Command install =
        PlatformUI.getWorkbench()
            .getService(ICommandService.class)
            .getCommand(PRODUCT + ".installSirius");
    List<String> buttons = new ArrayList<>(List.of("Show &Topology", IDialogConstants.CLOSE_LABEL));
    String source = "Install them from the update site of your Eclipse release.";
    if (install.isDefined()) {
      buttons.add("&Install Sirius…");
      source =
          "The workbench can install them and restart. It then goes online, to "
              + Platform.getPreferencesService().getString(PRODUCT, "siriusSite", "", null);
    }
    String message =
        """
        The diagram needs "Sirius Runtime IDE" and "Sirius Runtime Support for AQL", 7.4 or later. %s

        Not installed: %s

        The Topology view shows the deployment without Sirius."""
            .formatted(LegacyActionTools.escapeMnemonics(source), String.join(", ", missing));
    int answer =
        MessageDialog.open(
            MessageDialog.INFORMATION,
            shell(),
            "Sirius Is Not Installed",
            message,
            SWT.NONE,
            buttons.toArray(String[]::new));
    if (answer == 2) {
      install.getHandler().execute(new ExecutionEvent());
    }
    return answer == 0;
  }

  private static @Nullable String objection(Prompt prompt, String answer) {
    Optional<String> objection = prompt.objection().apply(answer);
    return objection.isPresent() ? Phrases.sentence(objection.get()) : null;
  }

  private static Display display() {
    return PlatformUI.getWorkbench().getDisplay();
  }

  private static Shell shell() {
    return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
  }
}
