package dev.trophic.ui.help;

import java.net.URI;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.DialogTray;
import org.eclipse.jface.dialogs.TrayDialog;
import org.eclipse.jface.wizard.IWizardContainer;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.statushandlers.StatusManager;

/** Knows which page explains what, and shows it in a dialog's tray or else in the Manual view. */
public final class Help {
  private static final String TOPIC = Help.class.getName();
  private static final String GENERAL = "workbench.md";

  /** By the beginning of a part's id. */
  private static final Map<String, String> PARTS =
      Map.of(
          "org.eclipse.ui.genericeditor", "language.md",
          "org.eclipse.ui.views.ProblemView", "diagnostics.md",
          "org.eclipse.sirius", "diagram.md",
          "dev.trophic.ui.indicators", "indicators.md",
          "dev.trophic.ui.topology", "workbench.md#the-topology-view",
          "dev.trophic.ui.advice", "improving.md#advice",
          "dev.trophic.ui.drills", "drills.md",
          "dev.trophic.ui.study", "improving.md");

  private Help() {}

  /** Shows the page that its parameter names. */
  public static final class Command extends AbstractHandler {
    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) {
      String page = event.getParameter("page");
      show(page == null ? Manual.CONTENTS : topic(page));
      return null;
    }
  }

  /** Has the help key, and the question mark of a dialog, show a page of the folder docs. */
  public static void attach(Control control, String page) {
    control.setData(TOPIC, topic(page));
    control.addHelpListener(event -> show(topic(page)));
  }

  public static void attach(Control control, IWorkbenchPart part) {
    attach(control, pageOf(part));
  }

  private static String pageOf(IWorkbenchPart part) {
    return PARTS.entrySet().stream()
        .filter(each -> part.getSite().getId().startsWith(each.getKey()))
        .findAny()
        .map(Map.Entry::getValue)
        .orElse(GENERAL);
  }

  private static URI topic(String page) {
    return URI.create("docs/" + page);
  }

  /** Shows the page about the dialog or the part that the user is in. */
  public static void showCurrent() {
    Shell shell = shell();
    if (shell.getData() instanceof Dialog dialog) {
      Control subject =
          dialog instanceof IWizardContainer wizard ? wizard.getCurrentPage().getControl() : shell;
      show(subject.getData(TOPIC) instanceof URI page ? page : topic(GENERAL));
    } else {
      show(
          topic(
              Optional.ofNullable(workbenchPage().getActivePart())
                  .map(Help::pageOf)
                  .orElse(GENERAL)));
    }
  }

  public static void show(URI address) {
    pane(address).ifPresent(pane -> pane.show(address));
  }

  public static void showSearch() {
    pane(Manual.CONTENTS).ifPresent(ManualPane::focusSearch);
  }

  private static Optional<ManualPane> pane(URI first) {
    if (shell().getData() instanceof TrayDialog dialog
        && dialog.getShell().getLayout() instanceof GridLayout) {
      if (dialog.getTray() == null) {
        dialog.openTray(new Tray(first));
      }
      if (dialog.getTray() instanceof Tray tray) {
        return tray.pane;
      }
    }
    try {
      return Optional.of(((ManualView) workbenchPage().showView(ManualView.ID)).pane());
    } catch (PartInitException failure) {
      StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW);
      return Optional.empty();
    }
  }

  private static Shell shell() {
    return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
  }

  private static IWorkbenchPage workbenchPage() {
    return PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
  }

  /** A view cannot be used while a dialog is open. */
  private static final class Tray extends DialogTray {
    private final URI first;
    private Optional<ManualPane> pane = Optional.empty();

    Tray(URI first) {
      this.first = first;
    }

    @Override
    @NonNullByDefault({})
    protected Control createContents(Composite parent) {
      pane = Optional.of(new ManualPane(parent, first));
      return pane.get().control();
    }
  }
}
