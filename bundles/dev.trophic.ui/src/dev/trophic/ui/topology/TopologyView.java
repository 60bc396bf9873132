package dev.trophic.ui.topology;

import dev.trophic.language.edit.FileEdits;
import dev.trophic.language.ide.live.AnalysisStage;
import dev.trophic.language.ide.live.LiveResults;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.language.ide.live.ScenarioOutcome;
import dev.trophic.language.ide.text.Symbol;
import dev.trophic.model.Part;
import dev.trophic.report.picture.Box;
import dev.trophic.report.picture.FoldState;
import dev.trophic.report.picture.Point;
import dev.trophic.report.picture.Scene;
import dev.trophic.report.picture.TopologyOutline;
import dev.trophic.ui.Icons;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.FailureSelection;
import dev.trophic.ui.live.LiveBuffer;
import dev.trophic.ui.live.OpenModel;
import dev.trophic.ui.views.Actions;
import dev.trophic.ui.views.ModelView;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.PageBook;

/**
 * A picture of the deployment in the active editor, in which the user can fail and edit components.
 */
public final class TopologyView extends ModelView {
  public static final String ID = "dev.trophic.ui.topology";

  private static final double ZOOM_STEP = 1.25;

  private Optional<TopologyCanvas> canvas = Optional.empty();

  @Override
  public void setFocus() {
    if (canvas.filter(Control::forceFocus).isEmpty()) {
      super.setFocus();
    }
  }

  @Override
  protected Panel createPanel(Composite parent) {
    Contents contents = new Contents(parent, getViewSite());
    canvas = Optional.of(contents.canvas);
    IToolBarManager tools = getViewSite().getActionBars().getToolBarManager();
    tools.add(contents.menu.button());
    tools.add(new Separator());
    tools.add(contents.failing);
    tools.add(contents.listing);
    tools.add(
        Actions.of(
            "Cold Start",
            "kill-switch",
            () -> contents.changeSelection(old -> FailureSelection.COLD_START)));
    tools.add(new Separator());
    tools.add(Actions.of("Zoom In", "zoom-in", () -> contents.canvas.zoomBy(ZOOM_STEP)));
    tools.add(Actions.of("Zoom Out", "zoom-out", () -> contents.canvas.zoomBy(1 / ZOOM_STEP)));
    tools.add(Actions.of("Fit to View", "fit", contents.canvas::fit));
    tools.add(new Separator());
    tools.add(Actions.of("Save as SVG or PNG…", "save", contents::save));
    return contents;
  }

  /** The failure bar, the picture with its legend, and the causes. */
  private static final class Contents extends Panel implements EditedTopology {
    private final Action failing = new Action("Click to Fail Components", IAction.AS_CHECK_BOX) {};
    private final Action listing =
        new Action("List All Causes", IAction.AS_CHECK_BOX) {
          @Override
          public void run() {
            arrange();
            causes.scrollToTop();
          }
        };
    private final BackgroundWorker background = new BackgroundWorker("Laying out the topology");
    private final FailureBar bar;
    private final SashForm sash;
    private final TopologyCanvas canvas;
    private final LegendCanvas legend;
    private final CausesPane causes;
    private final PageBook lower;
    private final TimelinePane timeline;
    private final IViewSite site;
    private final EditMenu menu;
    private double moment;
    private Optional<TopologyState.Request> requested = Optional.empty();
    private Optional<TopologyState> topology = Optional.empty();
    private FoldState folding = FoldState.AUTOMATIC;
    private TopologySelection selected = TopologySelection.NONE;

    /** While an edit opens the editors of its files, which is no change of the model on show. */
    private boolean editing;

    /** Until the picture has the box that an edit has selected. */
    private boolean revealing;

    Contents(Composite parent, IViewSite site) {
      super(parent);
      this.site = site;
      failing.setImageDescriptor(Icons.descriptor("fail"));
      failing.setChecked(true);
      listing.setImageDescriptor(Icons.descriptor("keyword"));
      GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(control());
      control().addDisposeListener(event -> background.cancel());
      bar = new FailureBar(control(), this::changeSelection);
      sash = new SashForm(control(), SWT.VERTICAL);
      GridDataFactory.fillDefaults().grab(true, true).applyTo(sash);
      Composite sheet = new Composite(sash, SWT.NONE);
      GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(sheet);
      canvas = new TopologyCanvas(sheet);
      menu = new EditMenu(canvas, this, site.getActionBars());
      GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
      legend = new LegendCanvas(sheet);
      GridDataFactory.fillDefaults().grab(true, false).applyTo(legend);
      lower = new PageBook(sash, SWT.NONE);
      causes = new CausesPane(lower, name -> followed().ifPresent(model -> model.goTo(name)));
      timeline = new TimelinePane(lower, this::showMoment);
      sash.setWeights(62, 38);
      arrange();
    }

    /** Below the picture are the causes if the user asks for them, or else any timeline. */
    private void arrange() {
      boolean timed = topology.flatMap(TopologyState::timeline).isPresent();
      lower.showPage(listing.isChecked() ? causes.control() : timeline.control());
      sash.setMaximizedControl(listing.isChecked() || timed ? null : canvas.getParent());
    }

    private void showMoment(double seconds) {
      moment = seconds;
      update();
    }

    @Override
    public void show(OpenModel model, LiveState state, LiveResults outcome) {
      if (editing) {
        return;
      }
      IWorkbenchPart active = site.getPage().getActivePart();
      if (topology.isEmpty() || active == model.editor()) {
        model.atCaret().ifPresent(symbol -> selected = TopologySelection.of(symbol.name()));
      } else if (revealing
          && active == site.getPart()
          && !(canvas.getDisplay().getFocusControl() instanceof Text)) {
        // The canvas was hidden while the editor that an edit has opened had no figures.
        canvas.forceFocus();
      }
      update();
    }

    @Override
    public void caretMoved() {
      // This view's own clicks and edits move the caret too.
      followed()
          .filter(any -> site.getPage().getActivePart() != site.getPart())
          .ifPresent(this::followCaret);
    }

    private void followCaret(OpenModel model) {
      if (model.buffer().state().parsed().isPresent()) {
        String name =
            model
                .atCaret()
                .filter(symbol -> symbol.element() instanceof Part)
                .map(Symbol::name)
                .orElse("");
        selected = TopologySelection.of(name);
        unfold(name);
        update();
        canvas.revealSelection();
      }
    }

    private void unfold(String name) {
      if (!name.isEmpty()
          && topology.filter(shown -> shown.picture().boxesOf(name).isEmpty()).isPresent()) {
        folding = folding.focusedOn(name);
      }
    }

    @Override
    public void clear() {
      if (editing) {
        return;
      }
      menu.cancel();
      background.cancel();
      requested = Optional.empty();
      topology = Optional.empty();
      folding = FoldState.AUTOMATIC;
      selected = TopologySelection.NONE;
      revealing = false;
      canvas.clear();
      causes.clear();
    }

    private void update() {
      followed().map(OpenModel::buffer).ifPresent(this::update);
    }

    private void update(LiveBuffer buffer) {
      LiveState state = buffer.state();
      if (state.outcome().isPresent()) {
        LiveResults outcome = state.outcome().get();
        FailureSelection selection = buffer.selection().within(outcome.structure());
        ScenarioOutcome scenario = outcome.chosen(buffer.scenario());
        TopologyState.Request start =
            new TopologyState.Request(outcome, scenario, folding, selection, 0);
        moment = requested.filter(start::hasOutageOf).isPresent() ? moment : 0;
        request(new TopologyState.Request(outcome, scenario, folding, selection, moment));
      }
      draw(state);
    }

    private void request(TopologyState.Request request) {
      if (!requested.equals(Optional.of(request))) {
        requested = Optional.of(request);
        Optional<TopologyState> before = topology;
        background.request(
            () -> TopologyState.of(request, before),
            next -> {
              topology = Optional.of(next);
              causes.show(next);
              next.timeline().ifPresent(shown -> timeline.show(shown, moment));
              arrange();

              update();
              if (!before
                  .map(old -> old.request().folding().focus())
                  .orElse("")
                  .equals(folding.focus())) {
                canvas.revealSelection();
              }
            });
      }
    }

    /** The picture is stale until it is laid out for the latest results. */
    private void draw(LiveState state) {
      topology.ifPresent(
          shown -> {
            boolean behind =
                state
                    .outcome()
                    .filter(latest -> latest.structure() != shown.request().outcome().structure())
                    .isPresent();
            Scene scene = shown.scene(selected.declaration());
            bar.show(shown, selected.declaration(), behind ? "Stale: laying out" : caveat(state));
            legend.show(scene);
            canvas.show(scene, state.stage() == AnalysisStage.BROKEN);
            if (revealing && !behind && state.stage() != AnalysisStage.EDITED) {
              revealing = false;
              canvas.revealSelection();
            }
          });
    }

    @Override
    public Optional<OpenModel> model() {
      return followed();
    }

    @Override
    public TopologySelection selection() {
      return selected.within(canvas.picture());
    }

    @Override
    public void select(TopologySelection selection) {
      selected = selection;
      update();
      canvas.redraw();
    }

    @Override
    public void apply(OpenModel model, List<FileEdits> edits, String name) {
      IWorkbenchPage page = site.getPage();
      IWorkbenchPartReference self = page.getReference(site.getPart());
      boolean maximized = page.getPartState(self) == IWorkbenchPage.STATE_MAXIMIZED;
      boolean opensEditors =
          OpenModel.of(model.editor()).isEmpty()
              || edits.stream()
                  .anyMatch(each -> !each.file().location().equals(model.buffer().location()));
      editing = true;
      try {
        model.apply(edits);
      } finally {
        editing = false;
      }
      // Opening an editor takes the focus and the window from this view.
      page.activate(site.getPart());
      if (maximized && opensEditors) {
        page.setPartState(self, IWorkbenchPage.STATE_RESTORED);
        page.setPartState(self, IWorkbenchPage.STATE_MAXIMIZED);
      }
      canvas.forceFocus();
      unfold(name);
      select(TopologySelection.of(name));
      revealing = true;
      followed().ifPresent(shown -> shown.reveal(name));
    }

    @Override
    public void click(Box box, Point point, boolean mayFail) {
      if (box.isHandle(point)) {
        folding = folding.toggled(box);
      } else {
        TopologyOutline.Member member = box.memberAt(point);
        select(TopologySelection.of(member.declaration()));
        if (mayFail && failing.isChecked() && !member.failing().isEmpty()) {
          changeSelection(selection -> selection.toggled(member.failing()));
        }
        followed().ifPresent(model -> model.reveal(member.declaration()));
      }
      update();
    }

    @Override
    public boolean isMovable(Box box) {
      return topology
          .filter(
              shown ->
                  shown.request().outcome().structure().isScheduled(box.member().declaration()))
          .isEmpty();
    }

    @Override
    public String describe(TopologyOutline.Member member) {
      return topology.map(shown -> shown.describe(member)).orElse("");
    }

    private void changeSelection(UnaryOperator<FailureSelection> change) {
      followed()
          .map(OpenModel::buffer)
          .ifPresent(buffer -> buffer.select(change.apply(buffer.selection())));
    }

    private void save() {
      topology.ifPresent(
          shown ->
              PictureFiles.ask(
                  control().getShell(),
                  shown.scene(""),
                  followed().orElseThrow().editor().getEditorInput().getName()));
    }
  }
}
