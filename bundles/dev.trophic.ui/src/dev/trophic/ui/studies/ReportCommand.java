package dev.trophic.ui.studies;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.Settings;
import dev.trophic.language.ide.live.Studies;
import dev.trophic.ui.live.OpenModel;
import java.util.Optional;

/** Shows everything about the deployment in the active editor. */
public final class ReportCommand extends StudyCommand {
  @Override
  protected Optional<Work> prepare(OpenModel model) {
    return Optional.of(
        (document, monitor) -> {
          Analysis analysis = new Analysis(document.deployment(), monitor);
          return new Findings(
              Studies.title(document),
              Studies.dossier(
                  document.deployment(),
                  analysis,
                  analysis.scenarios(),
                  each -> each.assess(Settings.inBackground()),
                  Settings.DEFAULT_TOP));
        });
  }
}
