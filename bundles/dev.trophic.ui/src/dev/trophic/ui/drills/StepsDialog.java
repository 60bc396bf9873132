package dev.trophic.ui.drills;

import dev.trophic.ui.help.Help;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.TrayDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Shows the steps that are about to run, and asks. Enter does not say yes. */
class StepsDialog extends TrayDialog {
  private final String title;
  private final Path folder;
  private final String first;
  private Optional<Text> steps = Optional.empty();

  StepsDialog(Shell parent, String title, Path folder, String first) {
    super(parent);
    this.title = title;
    this.folder = folder;
    this.first = first;
    setHelpAvailable(true);
  }

  final void show(String text, boolean runnable) {
    steps
        .filter(each -> !each.isDisposed())
        .ifPresent(
            each -> {
              each.setText(text);
              getButton(IDialogConstants.OK_ID).setEnabled(runnable);
            });
  }

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    getShell().setText(title);
    Help.attach(getShell(), "drills.md");
    Composite area = (Composite) super.createDialogArea(parent);
    Label warning = new Label(area, SWT.WRAP);
    warning.setText(
        LegacyActionTools.escapeMnemonics(
            "These steps change the running system. Commands run as you, in " + folder + "."));
    GridDataFactory.fillDefaults().hint(600, SWT.DEFAULT).applyTo(warning);
    Text text =
        new Text(area, SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL | SWT.H_SCROLL);
    text.setFont(JFaceResources.getTextFont());
    text.setText(first);
    GridDataFactory.fillDefaults().grab(true, true).hint(860, 360).applyTo(text);
    steps = Optional.of(text);
    return area;
  }

  @Override
  @NonNullByDefault({})
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.OK_ID, "&Run These Steps", false)
        .setEnabled(!first.isEmpty());
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
  }

  @Override
  protected boolean isResizable() {
    return true;
  }
}
