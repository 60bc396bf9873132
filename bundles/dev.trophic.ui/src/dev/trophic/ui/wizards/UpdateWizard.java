package dev.trophic.ui.wizards;

import com.google.common.base.Strings;
import dev.trophic.language.edit.TextEdit;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.setup.Trophic;
import dev.trophic.ui.live.OpenModel;
import java.util.List;
import org.eclipse.jface.wizard.Wizard;

/**
 * Brings changed manifests into an open text, as one step of undo. It first shows what would
 * change.
 */
final class UpdateWizard extends Wizard {
  private final OpenModel model;
  private final SourceText before;
  private final SourcesPage sources;

  UpdateWizard(OpenModel model) {
    this.model = model;
    before =
        new SourceText(model.editor().getEditorInput().getName(), model.buffer().document().get());
    sources =
        new SourcesPage(
            model.buffer().location().map(file -> LastSources.of(before, file)).orElse(List.of()),
            model.buffer().location(),
            before.text(),
            (paths, options) -> Trophic.WORKSPACE.update(before, paths, options));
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
    if (!read.text().equals(before.text())) {
      model.apply(before.text(), List.of(difference(before.text(), read.text())));
    }
    return true;
  }

  /** Spares both ends, so that the caret and the markers there stay where they are. */
  static TextEdit difference(String old, String next) {
    int head = Strings.commonPrefix(old, next).length();
    int tail = Strings.commonSuffix(old.substring(head), next.substring(head)).length();
    return new TextEdit(
        Span.between(head, old.length() - tail), next.substring(head, next.length() - tail));
  }
}
