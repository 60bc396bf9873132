package dev.trophic.ui.wizards;

import dev.trophic.engine.Monitor;
import dev.trophic.files.AtomicFile;
import dev.trophic.language.edit.FileEdits;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.results.Revision;
import dev.trophic.setup.Trophic;
import dev.trophic.ui.help.Help;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.OpenModel;
import dev.trophic.ui.views.Forms;
import dev.trophic.workspace.ImportOptions;
import dev.trophic.workspace.input.ReadException;
import dev.trophic.workspace.patch.FileChange;
import dev.trophic.workspace.patch.Patch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.widgets.Composite;

/**
 * Shows the patch that carries a plan into a model's manifests. Finishing writes it, and updates
 * the model from them.
 */
public final class PatchWizard extends Wizard {
  private final OpenModel model;
  private final SourceSet before;
  private final List<Revision> revisions;
  private final BackgroundWorker background = new BackgroundWorker("Trying out the patch");
  private final WizardPage page = new PreviewPage();
  private Optional<Patch> patch = Optional.empty();
  private Runnable rememberOptions = () -> {};

  /** What to show, and the patch if there is one. */
  private record Preview(Optional<Patch> patch, String message, String details) {}

  public PatchWizard(OpenModel model, List<Revision> revisions) {
    this.model = model;
    this.revisions = revisions;
    before = model.buffer().sources();
  }

  @Override
  public void addPages() {
    setWindowTitle("Patch Manifests");
    addPage(page);
  }

  private Preview preview(Path file, List<Path> sources, ImportOptions options) {
    try {
      Patch made = Trophic.WORKSPACE.patch(before, revisions, sources, options);
      String details =
          made.manual().stream().map(line -> line + "\n").collect(Collectors.joining())
              + made.diff(file.resolveSibling(""));
      return made.files().isEmpty()
          ? new Preview(Optional.empty(), "There is nothing that a patch can change.", details)
          : new Preview(
              Optional.of(made),
              made.verdict(Trophic.WORKSPACE.analyse(made.updated().deployment(), Monitor.NONE)),
              details);
    } catch (ReadException unreadable) {
      return new Preview(
          Optional.empty(), "The manifests cannot be read.", unreadable.finding().toString());
    }
  }

  @Override
  public boolean performFinish() {
    Patch made = patch.orElseThrow();
    for (FileChange change : made.files()) {
      try {
        if (Files.exists(change.file())) {
          AtomicFile.edit(change.file(), change.before(), change.after());
        } else {
          AtomicFile.write(change.file(), writer -> writer.write(change.after()));
        }
        for (IFile known :
            ResourcesPlugin.getWorkspace()
                .getRoot()
                .findFilesForLocationURI(change.file().toUri())) {
          known.refreshLocal(IResource.DEPTH_ZERO, null);
        }
      } catch (IOException | CoreException failure) {
        page.setErrorMessage("Cannot change " + change.file() + ": " + failure.getMessage());
        return false;
      }
    }
    rememberOptions.run();
    model.activate();
    model.apply(FileEdits.between(before, made.updated().sources()));
    return true;
  }

  @Override
  public void dispose() {
    background.cancel();
    super.dispose();
  }

  private final class PreviewPage extends WizardPage {
    PreviewPage() {
      super("patch", "Changes to the Manifests", null);
      setPageComplete(false);
    }

    @Override
    @NonNullByDefault({})
    public void createControl(Composite parent) {
      Composite contents = Forms.page(parent);
      Optional<Path> file = model.buffer().location();
      OptionFields fields = new OptionFields(contents, file);
      DiffView view = new DiffView(contents);
      GridDataFactory.fillDefaults()
          .grab(true, true)
          .span(3, 1)
          .hint(760, 300)
          .applyTo(view.control());
      setControl(contents);
      Help.attach(contents, "improving.md#patching-the-manifests");
      List<Path> sources = file.map(each -> LastSources.of(before, each)).orElse(List.of());
      if (sources.isEmpty()) {
        setErrorMessage(
            "The model does not say which files it came from. Run 'Update from Manifests' first.");
        return;
      }
      Runnable start = () -> start(file.orElseThrow(), sources, fields, view);
      fields.onChange(List.of(), this::await, start);
      await();
      start.run();
    }

    private void await() {
      background.cancel();
      setPageComplete(false);
      setErrorMessage(null);
      setMessage("Trying out the patch…");
    }

    private void start(Path file, List<Path> sources, OptionFields fields, DiffView view) {
      try {
        ImportOptions options = fields.options(sources.get(0), 0, 0);
        background.request(
            () -> preview(file, sources, options),
            found -> {
              patch = found.patch();
              view.show(found.details());
              setMessage(found.message());
              setPageComplete(patch.isPresent());
              rememberOptions = () -> LastSources.remember(file, sources, fields.texts());
            });
      } catch (InvalidPathException invalid) {
        setErrorMessage(invalid.getMessage());
      }
    }
  }
}
