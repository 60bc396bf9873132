package dev.trophic.ui.wizards;

import dev.trophic.ui.live.ModelFileMatcher;
import dev.trophic.ui.live.OpenModel;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.IWizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.ResourceUtil;

/** Opens one of our wizards, without the platform's list of them all. */
public abstract class WizardCommand extends AbstractHandler {
  /** Files into a new model. */
  public static final class Import extends WizardCommand {
    @Override
    Optional<IWizard> create(IWorkbenchWindow window, IStructuredSelection selection) {
      // With nothing selected, the manifest that is open is the likely one.
      IEditorPart editor = window.getActivePage().getActiveEditor();
      IFile open = editor == null ? null : ResourceUtil.getFile(editor.getEditorInput());
      boolean manifest =
          selection.isEmpty() && open != null && !ModelFileMatcher.isModel(open.getName());
      return ready(
          new ImportWizard(), window, manifest ? new StructuredSelection(open) : selection);
    }
  }

  /** Manifests into the model in the active editor. */
  public static final class Update extends WizardCommand {
    @Override
    Optional<IWizard> create(IWorkbenchWindow window, IStructuredSelection selection) {
      return OpenModel.behind(window.getActivePage().getActiveEditor()).map(UpdateWizard::new);
    }
  }

  /** The model in the active editor into another format. */
  public static final class Export extends WizardCommand {
    @Override
    Optional<IWizard> create(IWorkbenchWindow window, IStructuredSelection selection) {
      return ready(new ExportWizard(), window, selection);
    }
  }

  abstract Optional<IWizard> create(IWorkbenchWindow window, IStructuredSelection selection);

  @Override
  @NonNullByDefault({})
  public Object execute(ExecutionEvent event) {
    IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
    create(window, HandlerUtil.getCurrentStructuredSelection(event))
        .ifPresent(wizard -> new WizardDialog(window.getShell(), wizard).open());
    return null;
  }

  private static Optional<IWizard> ready(
      IWorkbenchWizard wizard, IWorkbenchWindow window, IStructuredSelection selection) {
    wizard.init(window.getWorkbench(), selection);
    return Optional.of(wizard);
  }
}
