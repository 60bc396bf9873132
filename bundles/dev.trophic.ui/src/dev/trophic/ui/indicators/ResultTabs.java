package dev.trophic.ui.indicators;

import dev.trophic.language.ide.live.ScenarioOutcome;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Assessment;
import dev.trophic.model.results.AvailabilityResult;
import dev.trophic.model.results.CutSet;
import dev.trophic.model.results.CutSetResult;
import dev.trophic.model.results.ExpectationResult;
import dev.trophic.model.results.PartAvailability;
import dev.trophic.model.results.Sensitivity;
import dev.trophic.model.results.SinglePointOfFailure;
import dev.trophic.model.results.Threat;
import dev.trophic.model.results.Verdict;
import dev.trophic.model.semantics.CutSizes;
import dev.trophic.report.NumberFormats;
import dev.trophic.report.PlacementText;
import dev.trophic.report.picture.Area;
import dev.trophic.report.picture.HeatMap;
import dev.trophic.report.picture.HeatScale;
import dev.trophic.report.picture.Palette;
import dev.trophic.report.picture.Surface;
import dev.trophic.report.picture.SurvivalChart;
import dev.trophic.report.sections.AvailabilitySections;
import dev.trophic.ui.live.FailureSelection;
import dev.trophic.ui.live.OpenModel;
import dev.trophic.ui.topology.TopologyView;
import dev.trophic.ui.views.Column;
import dev.trophic.ui.views.GcSurface;
import dev.trophic.ui.views.LabelText;
import dev.trophic.ui.views.ResultTable;
import dev.trophic.ui.views.ViewSettings;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.statushandlers.StatusManager;

/** A tab for each kind of result. */
final class ResultTabs {

  private static final int MOST_CUTS = 1000;
  private static final String TAB = "tab";

  private final Supplier<Optional<OpenModel>> model;
  private final CTabFolder folder;
  private final Canvas curve;
  private final ResultTable<Sensitivity> sensitivities;
  private final Tab<Threat> threats;
  private final Tab<SinglePointOfFailure> singlePoints;
  private final Tab<CutSet> cuts;
  private final Tab<PartAvailability> availability;
  private final Tab<ExpectationResult> expectations;
  private Optional<ScenarioOutcome> shown = Optional.empty();

  ResultTabs(Composite parent, Supplier<Optional<OpenModel>> model) {
    this.model = model;
    folder = new CTabFolder(parent, SWT.FLAT);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(folder);
    SashForm overview = new SashForm(folder, SWT.HORIZONTAL);
    curve = new Canvas(overview, SWT.DOUBLE_BUFFERED);
    curve.addPaintListener(event -> paintCurve(event.gc));
    sensitivities = new ResultTable<>(overview, "Sensitivities", ResultColumns.sensitivities());
    sensitivities.decorate(ResultColumns.BARS, this::paintBar);
    overview.setWeights(38, 62);
    CTabItem first = new CTabItem(folder, SWT.NONE);
    first.setText("Overview");
    first.setControl(overview);
    threats = new Tab<>("Threats", ResultColumns.threats());
    singlePoints = new Tab<>("Single points", ResultColumns.singlePoints());
    cuts = new Tab<>("Cut sets", ResultColumns.cuts());
    availability = new Tab<>("Availability", ResultColumns.availability());
    expectations = new Tab<>("Expectations", ResultColumns.expectations());
    IDialogSettings settings = ViewSettings.section(IndicatorsView.ID);
    folder.setSelection(settings.get(TAB) == null ? 0 : settings.getInt(TAB));
    folder.addListener(SWT.Selection, event -> settings.put(TAB, folder.getSelectionIndex()));
    link();
  }

  private void link() {
    sensitivities.onOpen(row -> goTo(row.getComponent()));
    threats.table.onSelect(row -> select(FailureSelection.inTurn("Threat", row.getSequence())));
    threats.table.onOpen(row -> goTo(row.getSequence().get(0)));
    singlePoints.table.onSelect(
        row ->
            select(
                FailureSelection.atOnce("Single point of failure", List.of(row.getComponent()))));
    singlePoints.table.onOpen(row -> goTo(row.getComponent()));
    cuts.table.onSelect(
        row ->
            select(
                FailureSelection.atOnce("Cut set of " + CutSizes.target(row), row.getComponents())
                    .against(List.of(CutSizes.target(row)))));
    cuts.table.onOpen(
        row -> goTo(row.getComponents().stream().findFirst().orElse(CutSizes.target(row))));
    availability.table.onOpen(row -> goTo(row.getPart()));
    expectations.table.onSelect(
        row ->
            select(
                row.getExpectation().startsWith("cold-start")
                    ? FailureSelection.COLD_START
                    : FailureSelection.atOnce("Counterexample", row.getCounterexample())
                        .in(row.getPlacement())));
    expectations.table.onOpen(
        row -> shown.map(ScenarioOutcome::name).ifPresent(this::goToScenario));
  }

  private void goTo(String part) {
    model.get().ifPresent(open -> open.goTo(part));
  }

  private void goToScenario(String name) {
    model.get().ifPresent(open -> open.goTo(parsed -> parsed.scenario(name)));
  }

  private void select(FailureSelection selection) {
    OpenModel open = model.get().orElse(null);
    if (open == null) {
      return;
    }
    open.buffer().select(selection);
    try {
      open.editor()
          .getSite()
          .getPage()
          .showView(TopologyView.ID, null, IWorkbenchPage.VIEW_VISIBLE);
    } catch (PartInitException failure) {
      StatusManager.getManager().handle(failure.getStatus());
    }
  }

  /**
   * An estimate has only the sensitivities and single points, so the other old rows stay, greyed
   * out.
   */
  void show(ScenarioOutcome outcome, boolean refined) {
    if (shown.equals(Optional.of(outcome))) {
      return;
    }
    shown = Optional.of(outcome);
    Assessment result = outcome.assessment();
    curve.redraw();
    sensitivities.show(result.getSensitivities());
    singlePoints.show(
        result.getSinglePointsOfFailure(),
        "Among all components, injected or not.",
        "No single failure takes down anything observed.");
    singlePoints.count(Phrases.number(result.getSinglePointsOfFailure().size()));
    if (refined) {
      threats.show(
          result.getThreats(),
          (result.isScheduled() ? Phrases.sentence(PlacementText.WEAKEST) + " " : "")
              + (result.isThreatsComplete()
                  ? "Select a sequence to step through it."
                  : "The search stopped at its budget, so worse sequences may exist."),
          "No sequence threatens this scenario.");
      threats.count(Phrases.number(result.getThreats().size()));
      outcome.cuts().ifPresent(this::showCuts);
      outcome.availability().ifPresent(this::showAvailability);
      showExpectations(result.getExpectations());
    } else {
      List.of(threats, cuts, availability, expectations).forEach(Tab::await);
    }
  }

  private void showCuts(CutSetResult result) {
    long all = result.getTargets().stream().mapToLong(target -> target.getCuts().size()).sum();
    cuts.count(Phrases.number(all));
    String extent = "Minimal cut sets: " + NumberFormats.extent(result) + ".";
    cuts.show(
        CutSizes.smallest(result, MOST_CUTS),
        extent + (all > MOST_CUTS ? " These are the smallest of " + Phrases.number(all) + "." : ""),
        extent);
  }

  private void showAvailability(AvailabilityResult result) {
    String assumption = AvailabilitySections.assumption(result);
    availability.show(
        AvailabilitySections.hasFigures(result) ? result.getParts() : List.of(),
        Phrases.sentence(AvailabilitySections.basis(result)) + " " + assumption,
        assumption);
  }

  private void showExpectations(List<ExpectationResult> results) {
    long unmet = results.stream().filter(each -> each.getVerdict() != Verdict.HOLDS).count();
    expectations.show(
        results,
        unmet == 0
            ? "All expectations hold."
            : "Select a failed expectation to see its counterexample, if it has one.",
        "State one in the scenario, such as 'expect survives any 1'.");
    expectations.count(unmet > 0 ? unmet + " ✗" : Phrases.number(results.size()));
  }

  void clear() {
    shown = Optional.empty();
    sensitivities.show(List.of());
    List.of(threats, singlePoints, cuts, availability, expectations).forEach(Tab::clear);
  }

  private void paintCurve(GC gc) {
    Palette palette = GcSurface.clear(gc, curve);
    Rectangle size = curve.getClientArea();

    Area area = new Area(4, 4, size.width - 4, size.height - 8);
    List<SurvivalChart.Series> series =
        shown.stream()
            .map(each -> new SurvivalChart.Series(each.name(), each.assessment().getSurvival()))
            .toList();
    if (!series.isEmpty()) {
      GcSurface.paint(gc, 1, surface -> SurvivalChart.draw(series, surface, area, palette));
    }
  }

  private void paintBar(Sensitivity row, ResultTable.Cell cell) {
    Double value = row.getValue();
    if (value != null && value > 0 && shown.isPresent()) {
      HeatMap heat = shown.get().heat();
      double share = value / heat.highest();
      Area room = cell.area();
      Area bar = new Area(room.x() + 2, room.centre().y() - 5, share * (room.width() - 10), 10);
      cell.surface().fill(bar, 2, HeatScale.colour(heat.share(value)));
      cell.surface()
          .outline(bar, 2, new Surface.Pen(GcSurface.palette(curve).shade(0.45), 1, false));
    }
  }

  /** A table, with a line below it that says what it covers. */
  private final class Tab<T> {
    private final String title;
    private final CTabItem item = new CTabItem(folder, SWT.NONE);
    private final ResultTable<T> table;
    private final Label note;
    private Runnable pending = () -> {};

    Tab(String title, List<Column<T>> columns) {
      this.title = title;
      Composite page = new Composite(folder, SWT.NONE);
      GridLayoutFactory.fillDefaults().extendedMargins(0, 0, 0, 3).spacing(0, 3).applyTo(page);
      table = new ResultTable<>(page, title, columns);
      GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(table.control());
      note = new Label(page, SWT.WRAP);
      GridDataFactory.fillDefaults().grab(true, false).indent(8, 0).applyTo(note);
      item.setText(title);
      item.setControl(page);
      page.addListener(SWT.Show, event -> catchUp());
    }

    void show(List<T> rows, String remark, String ifEmpty) {
      update(
          () -> {
            table.show(rows);
            table.control().setEnabled(true);
            LabelText.set(note, rows.isEmpty() ? ifEmpty : remark);
          });
    }

    void count(String number) {
      String text = number.isEmpty() ? title : title + " (" + number + ")";
      if (!text.equals(item.getText())) {
        item.setText(text);
      }
    }

    /** Tables are dear, so a hidden one waits until it is shown. */
    private void update(Runnable change) {
      pending = change;
      if (folder.getSelection() == item) {
        catchUp();
      }
    }

    private void catchUp() {
      pending.run();
      pending = () -> {};
    }

    /** At once, since the rows of a hidden table would keep their model alive. */
    void clear() {
      show(List.of(), "", "");
      catchUp();
      count("");
    }

    void await() {
      update(
          () -> {
            table.control().setEnabled(false);
            LabelText.set(note, "Stale: these are being computed again.");
          });
    }
  }
}
