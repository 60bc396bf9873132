package dev.trophic.ui.wizards;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.FileEdits;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.setup.Trophic;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.OpenModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.wizard.Wizard;

/**
 * Brings changed manifests into an open text, as one step of undo. It first shows what would
 * change.
 */
final class UpdateWizard extends Wizard {
  private final OpenModel model;
  private final SourceSet before;
  private final SourcesPage sources;
  private volatile Optional<Path> drillFolder = Optional.empty();

  UpdateWizard(OpenModel model) {
    this.model = model;
    before = model.buffer().sources();
    sources =
        new SourcesPage(
            model.buffer().location().map(file -> LastSources.of(before, file)).orElse(List.of()),
            model.buffer().location(),
            // The page itself says what is wrong with a model that does not parse.
            BackgroundWorker.await(
                () ->
                    ModelEditor.canEdit(model.buffer().read().document())
                        ? TrophicLanguage.asOneText(before)
                        : before.text()),
            (paths, options) -> Trophic.WORKSPACE.update(before, paths, options, drillFolder));
    before
        .top()
        .location()
        .map(file -> file.resolveSibling(""))
        .ifPresent(
            folder ->
                sources.offerDrill(
                    wanted -> drillFolder = wanted ? Optional.of(folder) : Optional.empty()));
    sources.setDescription(
        "Name manifests, Compose files, a chart, an overlay, Terraform's JSON or traces. What you have changed in the model stays.");
  }

  @Override
  public void addPages() {
    setWindowTitle("Update from Manifests");
    addPage(sources);
  }

  @Override
  public boolean performFinish() {
    SourcesPage.Read read = sources.read().orElseThrow();
    model
        .buffer()
        .location()
        .ifPresent(file -> LastSources.remember(file, read.paths(), read.typed()));
    model.activate();
    model.apply(FileEdits.between(before, read.model()));
    return true;
  }
}
