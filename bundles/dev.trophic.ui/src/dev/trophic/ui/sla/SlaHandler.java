package dev.trophic.ui.sla;

import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.sla.report.SlaJson;
import dev.trophic.sla.report.SlaSections;
import dev.trophic.sla.results.SlaResult;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.OpenModel;
import dev.trophic.ui.studies.StudyHandler;
import dev.trophic.ui.studies.StudyInput;
import java.util.List;
import java.util.Optional;

/**
 * Searches the workflows in the active editor for violations of their SLAs, or replays saved cases.
 */
public final class SlaHandler extends StudyHandler {
  @Override
  protected Optional<Work> prepare(OpenModel model) {
    ParsedText parsed = BackgroundWorker.await(model.buffer()::read);
    if (!parsed.document().isAnalysable()) {
      model.refuse("the model has errors; correct those first");
      return Optional.empty();
    } else if (parsed.document().deployment().getWorkflows().isEmpty()) {
      model.refuse("the model has no workflow; declare one, with its SLA after 'expect'");
      return Optional.empty();
    }
    return new SlaDialog(model.editor().getSite().getShell(), parsed.document().deployment())
        .ask()
        .map(
            request ->
                (document, monitor) -> findings(request.run(document.deployment(), monitor)));
  }

  private static Findings findings(List<SlaResult> results) {
    boolean broken = results.stream().anyMatch(result -> !result.violations().isEmpty());
    StudyInput.Attachment cases =
        StudyInput.Attachment.of(
            "Save Cases", "cases.json", writer -> SlaJson.cases(results, writer));
    return new Findings(
        SlaSections.title(results), SlaSections.of(results), broken ? List.of(cases) : List.of());
  }
}
