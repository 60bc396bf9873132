package dev.trophic.ui.drills;

import dev.trophic.drill.DrillException;
import dev.trophic.drill.history.DrillRecord;
import dev.trophic.drill.history.History;
import dev.trophic.drill.report.DrillReport;
import dev.trophic.drill.report.DrillSections;
import dev.trophic.drill.run.DrillLocks;
import dev.trophic.drill.run.DrillRunner;
import dev.trophic.drill.run.DryRun;
import dev.trophic.language.ide.live.LiveResults;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.setup.Trophic;
import dev.trophic.ui.Icons;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.FailureSelection;
import dev.trophic.ui.live.OpenModel;
import dev.trophic.ui.studies.StudyInput;
import dev.trophic.ui.views.Actions;
import dev.trophic.ui.views.LabelText;
import dev.trophic.ui.views.ModelView;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorPart;

/**
 * The drills of the deployment in the active editor. Nothing runs before the user has seen its
 * steps.
 */
public final class DrillsView extends ModelView {
  public static final String ID = "dev.trophic.ui.drills";

  @Override
  protected Panel createPanel(Composite parent) {
    Contents contents = new Contents(parent);
    IToolBarManager tools = getViewSite().getActionBars().getToolBarManager();
    List.of(contents.run, contents.stop, contents.recover, contents.report).forEach(tools::add);
    tools.add(new Separator());
    tools.add(contents.killSwitch);
    return contents;
  }

  /** What the history says at one moment. */
  private record Loaded(List<DrillRecord> drills, boolean killSwitchOn, String warning) {}

  /** The history, over a line on what is happening or what the selected drill found. */
  private final class Contents extends Panel {
    private final Action run = Actions.of("Run Drill…", "forward", this::run);
    private final Action stop =
        Actions.of("Stop the Drill", "stop", () -> running().ifPresent(RunningDrill::stop));
    private final Action recover = Actions.of("Recover…", "restore", this::recover);
    private final Action report = Actions.of("Show the Report", "indicators", this::report);
    private final Action killSwitch =
        new Action("Kill Switch: Stop All Drills", IAction.AS_CHECK_BOX) {
          @Override
          public void run() {
            flip(isChecked());
          }
        };

    private final BackgroundWorker loading = new BackgroundWorker("Reading the drills");
    private final BackgroundWorker judging =
        new BackgroundWorker("Setting the drill against the model");
    private final DrillHistoryPane history;
    private final Label status;

    private Optional<Path> file = Optional.empty();
    private Optional<ParsedText> parsed = Optional.empty();
    private Loaded loaded = new Loaded(List.of(), false, "");
    private Optional<FailureSelection> shown = Optional.empty();
    private int progress = -1;
    private String summary = "";

    Contents(Composite parent) {
      super(parent);
      killSwitch.setImageDescriptor(Icons.descriptor("kill-switch"));
      GridLayoutFactory.fillDefaults().spacing(0, 2).extendedMargins(0, 0, 0, 2).applyTo(control());
      history =
          new DrillHistoryPane(
              control(),
              drill -> judge(),
              selection -> followed().ifPresent(model -> model.buffer().select(selection)),
              this::report);
      GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(history.control());
      status = new Label(control(), SWT.WRAP);
      GridDataFactory.fillDefaults().grab(true, false).indent(8, 0).applyTo(status);
      Runnable listener = this::followDrill;
      RunningDrill.listeners().add(listener);
      control()
          .addDisposeListener(
              event -> {
                RunningDrill.listeners().remove(listener);
                loading.cancel();
                judging.cancel();
              });
      update();
    }

    @Override
    public void show(OpenModel model, LiveState state, LiveResults outcome) {
      Optional<Path> location = model.buffer().topLocation();
      Optional<ParsedText> valid = state.parsed().filter(each -> each.document().isAnalysable());
      boolean changed = !location.equals(file) || valid.isPresent() && !valid.equals(parsed);
      if (changed && getSite().getPage().isPartVisible(DrillsView.this)) {
        file = location;
        parsed = valid.or(() -> parsed);
        load();
      }
      update();
    }

    @Override
    public void clear() {
      loading.cancel();
      judging.cancel();
      file = Optional.empty();
      parsed = Optional.empty();
      loaded = new Loaded(List.of(), loaded.killSwitchOn(), "");
      progress = -1;
      summary = "";
      history.show(List.of());
      update();
    }

    private void followDrill() {
      Optional<RunningDrill> drill = running();
      Optional<FailureSelection> state = drill.flatMap(RunningDrill::state);
      if (!state.equals(shown)) {
        shown = state;
        followed().ifPresent(model -> model.buffer().select(state.orElse(FailureSelection.NONE)));
      }
      int now = drill.map(RunningDrill::progress).orElse(-1);
      if (now != progress || drill.isEmpty()) {
        progress = now;
        load();
      }
      if (drill.isEmpty()) {
        followed().ifPresent(model -> model.buffer().refresh());
      }
      update();
    }

    private void load() {
      Optional<Path> model = file;
      loading.request(
          () -> read(model),
          result -> {
            loaded = result;
            history.show(result.drills());
            killSwitch.setChecked(result.killSwitchOn());
            judge();
          });
    }

    private static Loaded read(Optional<Path> model) {
      boolean killSwitchOn = DrillLocks.ofUser().isKillSwitchOn();
      try {
        if (model.isEmpty()) {
          return new Loaded(List.of(), killSwitchOn, "");
        }
        History read = History.of(model.get());
        return new Loaded(read.drills(), killSwitchOn, String.join(" ", read.warnings()));
      } catch (DrillException unreadable) {
        return new Loaded(List.of(), killSwitchOn, String.valueOf(unreadable.getMessage()));
      }
    }

    private void judge() {
      summary = "";
      update();
      reportTask().ifPresent(task -> judging.request(() -> prepare(task.get()), Runnable::run));
    }

    /** Does the long part on any thread, and returns what shows the report on the UI thread. */
    private Runnable prepare(DrillReport report) {
      String text = DrillSections.summary(report);
      Runnable steps = history.prepare(report);
      return () -> {
        summary = text;
        steps.run();
        update();
      };
    }

    /** The work of setting the selected drill against the text, on a model of its own. */
    private Optional<Supplier<DrillReport>> reportTask() {
      return history
          .selected()
          .flatMap(
              drill ->
                  parsed.map(
                      text ->
                          () -> DrillReport.of(drill, Trophic.WORKSPACE.parse(text.sources()))));
    }

    private void update() {
      boolean idle = running().isEmpty();
      boolean needsCleanup =
          loaded.drills().stream().anyMatch(drill -> !drill.isSettled() && !drill.isRunning());
      boolean declared =
          parsed.filter(text -> !text.document().deployment().getDrills().isEmpty()).isPresent();
      run.setEnabled(idle && declared && file.isPresent() && !loaded.killSwitchOn());
      stop.setEnabled(running().filter(drill -> !drill.isStopping()).isPresent());
      recover.setEnabled(idle && needsCleanup);
      report.setEnabled(reportTask().isPresent());
      LabelText.set(
          status,
          running().map(RunningDrill::status).orElseGet(() -> idleStatus(needsCleanup, declared)));
    }

    private String idleStatus(boolean needsCleanup, boolean declared) {
      if (needsCleanup) {
        return "A drill was not cleaned up, and the system may still be faulty. Choose Recover.";
      } else if (loaded.killSwitchOn()) {
        return "The kill switch is on, so no drill runs.";
      } else if (!loaded.warning().isEmpty()) {
        return loaded.warning();
      } else if (!loaded.drills().isEmpty()) {
        return summary;
      }
      return declared
          ? "No drill has run yet."
          : "To test this model on a running system, declare a drill in it.";
    }

    private void run() {
      OpenModel model = followed().orElseThrow();
      Path path = file.orElseThrow();
      SourceSet sources = model.buffer().sources();
      Document document = BackgroundWorker.await(() -> Trophic.WORKSPACE.parse(sources));
      if (!document.isAnalysable() || document.deployment().getDrills().isEmpty()) {
        LabelText.set(status, "Correct the errors in the text first.");
        return;
      }
      RunDialog dialog =
          new RunDialog(
              control().getShell(), document, path.getParent(), model.buffer().scenario());
      if (dialog.open() == Window.OK) {
        dialog
            .proposal()
            .flatMap(DrillRequest.Proposal::work)
            .ifPresent(work -> RunningDrill.start(path, work));
      }
    }

    private void recover() {
      Path path = file.orElseThrow();
      String steps = BackgroundWorker.await(() -> recoverySteps(path));
      if (new StepsDialog(control().getShell(), "Recover", path.getParent(), steps).open()
          == Window.OK) {
        RunningDrill.start(path, (runner, signal) -> recover(runner));
      }
    }

    private static String recoverySteps(Path model) {
      String steps =
          DrillRequest.text(List.of(DrillSections.dryRun(DryRun.ofRecovery(History.of(model)))));
      return steps.isEmpty() ? "End what is left of the drill's processes." : steps;
    }

    private static void recover(DrillRunner runner) {
      List<String> problems =
          runner.recover(false).values().stream().flatMap(List::stream).toList();
      if (!problems.isEmpty()) {
        throw new DrillException(
            String.join("; ", problems)
                + ". Once you have cleaned up by hand, run 'trophic drill --recover --forget'");
      }
    }

    private void report() {
      IEditorPart editor = followed().orElseThrow().editor();
      reportTask()
          .map(task -> BackgroundWorker.await(() -> DrillSections.of(task.get())))
          .ifPresent(
              sections ->
                  StudyInput.open("Drill of " + editor.getTitle(), sections, List.of(), editor));
    }

    private void flip(boolean on) {
      try {
        DrillLocks.ofUser().setKillSwitch(on);
      } catch (DrillException failure) {
        MessageDialog.openError(
            control().getShell(), "Kill Switch", Phrases.sentence(failure.getMessage()));
      }
      load();
    }

    private Optional<RunningDrill> running() {
      return file.flatMap(RunningDrill::of);
    }
  }
}
