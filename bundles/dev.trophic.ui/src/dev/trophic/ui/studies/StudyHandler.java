package dev.trophic.ui.studies;

import dev.trophic.analysis.AnalysisException;
import dev.trophic.engine.Monitor;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.report.sections.Section;
import dev.trophic.setup.Trophic;
import dev.trophic.ui.live.OpenModel;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;

/** A command that studies the deployment in the active editor, with its unsaved changes. */
public abstract class StudyHandler extends AbstractHandler {
  /** What a study has found. */
  public record Findings(
      String title, List<Section> sections, List<StudyInput.Attachment> attachments) {
    Findings(String title, List<Section> sections) {
      this(title, sections, List.of());
    }
  }

  /** The part of a command that runs in the background. */
  @FunctionalInterface
  protected interface Work {
    Findings run(Document document, Monitor monitor) throws CoreException;
  }

  /** Asks the user what is needed. Returns nothing if there is nothing to do. */
  protected abstract Optional<Work> prepare(OpenModel model);

  @Override
  @NonNullByDefault({})
  public Object execute(ExecutionEvent event) {
    OpenModel.behind(HandlerUtil.getActiveEditor(event))
        .ifPresent(model -> prepare(model).ifPresent(work -> start(model, work)));
    return null;
  }

  private static void start(OpenModel model, Work work) {
    String name = model.editor().getEditorInput().getName();
    SourceSet sources = model.buffer().sources();
    Shell shell = model.editor().getSite().getShell();
    Display display = Display.getCurrent();
    ICoreRunnable study =
        monitor -> {
          try {
            Findings found =
                work.run(analysable(Trophic.WORKSPACE.parse(sources)), reporting(monitor));
            display.asyncExec(
                () ->
                    StudyInput.open(
                        found.title(), found.sections(), found.attachments(), model.editor()));
          } catch (AnalysisException refused) {
            String reason = Phrases.sentence(refused.getMessage());
            display.asyncExec(() -> MessageDialog.openError(shell, "Trophic", reason));
          } catch (CancellationException cancelled) {
            throw new OperationCanceledException();
          }
        };
    Job job = Job.create("Studying " + name, study);
    job.setUser(true);
    job.schedule();
  }

  /** Cancels with a job, and shows how far it is. */
  private static Monitor reporting(IProgressMonitor job) {
    AtomicReference<String> shown = new AtomicReference<>("");
    return new Monitor() {
      @Override
      public boolean isCancelled() {
        return job.isCanceled();
      }

      @Override
      public void progress(String task, double fraction) {
        String text = Phrases.capitalised(task) + ": " + (int) (100 * fraction) + "%";
        if (!text.equals(shown.getAndSet(text))) {
          job.subTask(text);
        }
      }
    };
  }

  static Document analysable(Document document) {
    document
        .blocker()
        .ifPresent(
            finding -> {
              String line =
                  finding.rule() == Rule.UNREADABLE_FILE ? "" : ", line " + finding.start().line();
              throw new AnalysisException("in " + finding.file() + line + ": " + finding.message());
            });
    return document;
  }
}
