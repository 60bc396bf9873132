package dev.trophic.ui.studies;

import dev.trophic.analysis.Analysis;
import dev.trophic.analysis.AnalysisException;
import dev.trophic.analysis.Comparer;
import dev.trophic.analysis.Settings;
import dev.trophic.engine.Monitor;
import dev.trophic.interchange.git.Commits;
import dev.trophic.language.ide.live.Studies;
import dev.trophic.language.ide.text.Reading;
import dev.trophic.language.ide.text.Symbol;
import dev.trophic.model.Component;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.results.Comparison;
import dev.trophic.report.sections.Section;
import dev.trophic.report.sections.SweepSections;
import dev.trophic.ui.live.Background;
import dev.trophic.ui.live.OpenModel;
import dev.trophic.ui.problems.SavedModels;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.handlers.HandlerUtil;

/** A command that studies the deployment in the active editor, with its unsaved changes. */
public abstract class StudyCommand extends AbstractHandler {
  /** Everything about one deployment. */
  public static final class Report extends StudyCommand {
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

  /** The mttf of the component at the caret. */
  public static final class SweepMttf extends StudyCommand {
    @Override
    protected Optional<Work> prepare(OpenModel model) {
      Optional<String> name =
          Background.await(model.buffer()::read)
              .around(model.selection().offset())
              .filter(symbol -> symbol.element() instanceof Component)
              .map(Symbol::name);
      if (name.isEmpty()) {
        model.refuse("put the caret in the declaration of the component to sweep");
        return Optional.empty();
      }
      return Optional.of(
          (document, monitor) -> {
            Analysis analysis = new Analysis(document.deployment(), monitor);
            return new Findings(
                "Sweep of " + name.get(),
                analysis.sweeps(analysis.scenarios(), name.get(), List.of()).stream()
                    .map(SweepSections::of)
                    .toList());
          });
    }
  }

  /** The text against its last commit. */
  public static final class CompareWithCommit extends StudyCommand {
    @Override
    protected Optional<Work> prepare(OpenModel model) {
      URI location =
          Adapters.adapt(model.editor().getEditorInput(), IURIEditorInput.class).getURI();
      return Optional.of(
          (document, monitor) ->
              compare(List.of(Commits.read(Path.of(location), "HEAD"), document), monitor));
    }
  }

  /** Other designs against this one. */
  public static final class CompareWithOthers extends StudyCommand {
    @Override
    protected Optional<Work> prepare(OpenModel model) {
      ElementListSelectionDialog dialog =
          new ElementListSelectionDialog(
              model.editor().getSite().getShell(),
              LabelProvider.createTextProvider(
                  file -> ((IFile) file).getFullPath().makeRelative().toString()));
      dialog.setTitle("Compare Designs");
      dialog.setMessage("Select the designs to set against this one:");
      dialog.setMultipleSelection(true);
      dialog.setElements(
          SavedModels.all().stream()
              .filter(file -> !model.buffer().file().equals(Optional.of(file)))
              .toArray());
      if (dialog.open() != Window.OK) {
        return Optional.empty();
      }
      List<IFile> others = Stream.of(dialog.getResult()).map(IFile.class::cast).toList();
      return Optional.of(
          (document, monitor) -> {
            List<Document> designs = new ArrayList<>(List.of(document));
            for (IFile other : others) {
              designs.add(SavedModels.latest(other));
            }
            return compare(designs, monitor);
          });
    }
  }

  /** What a study has found. */
  public record Findings(String title, List<Section> sections, List<Study.Attachment> attachments) {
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
    OpenModel.of(HandlerUtil.getActiveEditor(event))
        .ifPresent(model -> prepare(model).ifPresent(work -> start(model, work)));
    return null;
  }

  private static void start(OpenModel model, Work work) {
    SourceText source =
        new SourceText(model.editor().getEditorInput().getName(), model.buffer().document().get());
    Shell shell = model.editor().getSite().getShell();
    Display display = Display.getCurrent();
    Job job =
        Job.create(
            "Studying " + source.file(),
            (ICoreRunnable)
                monitor -> {
                  try {
                    Findings found =
                        work.run(analysable(Reading.of(source).document()), reporting(monitor));
                    display.asyncExec(
                        new Study(
                                found.title(),
                                found.sections(),
                                found.attachments(),
                                model.editor())
                            ::open);
                  } catch (AnalysisException refused) {
                    display.asyncExec(
                        () ->
                            MessageDialog.openError(
                                shell, "Trophic", Phrases.sentence(refused.getMessage())));
                  } catch (CancellationException cancelled) {
                    throw new OperationCanceledException();
                  }
                });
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

  private static Findings compare(List<Document> designs, Monitor monitor) {
    List<String> names =
        Studies.designNames(designs.stream().map(design -> design.source().file()).toList());
    List<Comparer.Candidate> candidates = new ArrayList<>();
    designs.forEach(
        design ->
            candidates.add(
                new Comparer.Candidate(
                    names.get(candidates.size()),
                    new Analysis(analysable(design).deployment(), monitor))));
    List<Comparison> results =
        candidates.get(0).analysis().scenarios().stream()
            .map(scenario -> Comparer.compare(candidates, scenario))
            .toList();
    return new Findings(Studies.title(candidates), Studies.page(results));
  }

  private static Document analysable(Document document) {
    for (Finding finding : document.findings()) {
      if (finding.rule().blocksAnalysis()) {
        throw new AnalysisException(
            "in " + finding.file() + ", line " + finding.start().line() + ": " + finding.message());
      }
    }
    return document;
  }
}
