package dev.trophic.ui.wizards;

import dev.trophic.setup.Trophic;
import dev.trophic.ui.help.Help;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.ModelFileMatcher;
import dev.trophic.ui.live.WorkspaceFiles;
import dev.trophic.ui.problems.SavedModels;
import dev.trophic.ui.views.Forms;
import dev.trophic.workspace.output.ModelWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;

/** Asks for a model, a format and a file. */
final class ExportPage extends WizardPage {
  private final List<IFile> models = WorkspaceFiles.all();
  private final Optional<IFile> first;
  private Optional<ExportRequest> export = Optional.empty();

  ExportPage(Optional<IFile> first) {
    super("export", "Export a Deployment", null);
    setDescription("Write a model in another tool's format, or as a picture.");
    this.first = first;
  }

  Optional<ExportRequest> export() {
    return export;
  }

  @Override
  @NonNullByDefault({})
  public void createControl(Composite parent) {

    Composite page = Forms.page(parent);
    Combo model =
        Forms.combo(
            page,
            "&Model:",
            2,
            models.stream().map(file -> file.getFullPath().makeRelative().toString()).toList());
    model.select(first.map(models::indexOf).orElse(0));
    Combo format =
        Forms.combo(
            page,
            "F&ormat:",
            2,
            Trophic.WORKSPACE.writers().stream()
                .map(each -> each.label() + " (" + each.extension() + ")")
                .toList());
    Combo scenario = Forms.combo(page, "&Scenario:", 2, List.of());
    Text target = Forms.text(page, "&To file:", 1, "");
    Forms.button(page, "B&rowse…", () -> browse(target));
    setControl(page);
    Help.attach(page, "commands.md#export");
    setPageComplete(false);
    if (models.isEmpty()) {
      setErrorMessage("There is no .trophic file in the workspace.");
      return;
    }
    Supplier<IFile> file = () -> models.get(Math.max(0, model.getSelectionIndex()));
    Supplier<ModelWriter> chosen =
        () -> Trophic.WORKSPACE.writers().get(format.getSelectionIndex());
    Listener propose = event -> target.setText(beside(file.get()) + ending(chosen.get()));
    model.addListener(SWT.Selection, propose);
    format.addListener(SWT.Selection, propose);
    model.addListener(SWT.Selection, event -> list(file.get(), scenario));
    list(file.get(), scenario);
    Listener check =
        event ->
            check(
                file.get(),
                Optional.of(scenario.getText()).filter(name -> scenario.getSelectionIndex() > 0),
                chosen.get(),
                target.getText());
    target.addListener(SWT.Modify, check);
    scenario.addListener(SWT.Modify, check);
    propose.handleEvent(null);
  }

  private static void list(IFile model, Combo scenarios) {
    scenarios.setItems("All");
    BackgroundWorker.await(() -> SavedModels.scenarios(model)).forEach(scenarios::add);
    scenarios.select(0);
  }

  /**
   * With a bare {@code .yaml}, the proposal would be the very manifest that the model came from.
   */
  private static String ending(ModelWriter format) {
    String own = "." + format.id();
    return own.equals(format.extension()) ? own : own + format.extension();
  }

  private static String beside(IFile model) {
    return model.getLocation() == null
        ? model.getName()
        : model.getLocation().removeFileExtension().toOSString();
  }

  private void browse(Text target) {
    FileDialog dialog = new FileDialog(getShell(), SWT.SAVE);
    IPath current = IPath.fromOSString(target.getText());
    dialog.setFilterPath(current.removeLastSegments(1).toOSString());
    dialog.setFileName(current.lastSegment());
    dialog.openDialog().ifPresent(target::setText);
  }

  private void check(IFile model, Optional<String> scenario, ModelWriter format, String target) {
    export = Optional.empty();
    try {
      if (!Path.of(target).isAbsolute()) {
        setErrorMessage("Give the full path of the file to write.");
      } else if (ModelFileMatcher.isModel(target)) {
        setErrorMessage("An export must not take the name of a model.");
      } else {
        setErrorMessage(null);
        export = Optional.of(new ExportRequest(model, scenario, format, Path.of(target)));
      }
    } catch (InvalidPathException invalid) {
      setErrorMessage(invalid.getMessage());
    }
    setPageComplete(export.isPresent());
  }
}
