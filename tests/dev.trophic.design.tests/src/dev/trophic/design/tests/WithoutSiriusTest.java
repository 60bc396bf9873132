package dev.trophic.design.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;

/** The command in a workbench that has no Sirius. */
class WithoutSiriusTest {
  @Test
  void saysWhatToInstallAndOffersTheTopology() throws Exception {
    IFile file = Projects.model("models", "vm a\n");
    IWorkbenchPage page = PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    IEditorPart editor = IDE.openEditor(page, file);
    page.hideView(page.findView("dev.trophic.ui.topology"));

    StringBuilder message = new StringBuilder();
    Listener accept =
        event -> {
          if (event.widget instanceof Shell shell && shell.getData() instanceof MessageDialog) {
            Stream.of(shell.getChildren())
                .filter(Label.class::isInstance)
                .forEach(label -> message.append(((Label) label).getText()));
            event.display.asyncExec(
                () -> shell.getDefaultButton().notifyListeners(SWT.Selection, new Event()));
          }
        };
    Display.getCurrent().addFilter(SWT.Show, accept);
    editor
        .getSite()
        .getService(IHandlerService.class)
        .executeCommand("dev.trophic.design.open", null);
    Display.getCurrent().removeFilter(SWT.Show, accept);

    assertTrue(message.toString().contains("Sirius Runtime IDE"), message.toString());
    assertNotNull(page.findView("dev.trophic.ui.topology"));
    assertFalse(file.getProject().getFile("model.aird").exists());
  }
}
