package dev.trophic.ui.advice;

import dev.trophic.analysis.Analysis;
import dev.trophic.engine.Monitor;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.ide.live.AnalysisStage;
import dev.trophic.language.ide.live.LiveResults;
import dev.trophic.language.ide.live.LiveState;
import dev.trophic.language.ide.text.ParsedText;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Advice;
import dev.trophic.model.results.Plan;
import dev.trophic.model.results.Revision;
import dev.trophic.model.results.Standing;
import dev.trophic.model.semantics.ImportedState;
import dev.trophic.report.sections.AdviceSections;
import dev.trophic.setup.Trophic;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.live.OpenModel;
import dev.trophic.ui.views.Column;
import dev.trophic.ui.views.LabelText;
import dev.trophic.ui.views.ModelView;
import dev.trophic.ui.views.ResultTable;
import dev.trophic.ui.wizards.PatchWizard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * The changes that help the deployment in the active editor most. It searches only while it is on
 * show.
 */
public final class AdviceView extends ModelView {
  public static final String ID = "dev.trophic.ui.advice";

  private static final int PLANS = 10;

  /** A plan, with all that it takes to show it and to carry it out. */
  private record Row(int rank, Plan plan, Advice advice, ParsedText parsed) {
    String changes() {
      return Stream.of(
              Stream.of("Plan " + rank + " " + AdviceSections.cost(plan) + ":"),
              plan.getSteps().stream().map(step -> "•  " + Phrases.printable(step)),
              warnings(plan.getCaveats()),
              Stream.of("", "Beyond what a plan may change:")
                  .filter(line -> !advice.getObstacles().isEmpty()),
              warnings(advice.getObstacles()))
          .flatMap(lines -> lines)
          .collect(Collectors.joining(Text.DELIMITER));
    }

    String expectations() {
      Standing after = plan.getStanding();
      return after.getExpectations() == 0
          ? ""
          : after.getExpectationsMet() + " of " + after.getExpectations();
    }
  }

  /** All that decides the advice. */
  private record Request(ParsedText parsed, boolean acrossRegions) {}

  private static Stream<String> warnings(List<String> texts) {
    return texts.stream()
        .map(text -> text.replace("run 'trophic advise --across-regions'", "tick 'Across regions'"))
        .map(text -> "⚠ " + Phrases.printable(Phrases.sentence(text)));
  }

  @Override
  protected Panel createPanel(Composite parent) {
    return new Contents(parent);
  }

  /** The plans beside the changes of the selected one, over what that gains. */
  private final class Contents extends Panel {
    private final BackgroundWorker background = new BackgroundWorker("Searching for advice");
    private final ResultTable<Row> table;
    private final Text steps;
    private final Label detail;
    private final Button acrossRegions;
    private final Button apply;
    private final Button patch;
    private Optional<Row> selected = Optional.empty();
    private volatile Optional<Request> requested = Optional.empty();

    Contents(Composite parent) {
      super(parent);
      GridLayoutFactory.fillDefaults().numColumns(3).extendedMargins(0, 4, 0, 4).applyTo(control());
      control().addDisposeListener(event -> cancel());
      SashForm sash = new SashForm(control(), SWT.HORIZONTAL);
      GridDataFactory.fillDefaults().grab(true, true).span(3, 1).hint(0, 0).applyTo(sash);
      table =
          new ResultTable<>(
              sash,
              "Plans",
              List.of(
                  Column.count("Plan", Row::rank),
                  Column.count("Adds", row -> row.plan().getAddedInstances()),
                  new Column<>(
                      "Meets",
                      1,
                      true,
                      Row::expectations,
                      Comparator.comparingInt(
                          row -> row.plan().getStanding().getExpectationsMet()))));
      steps = new Text(sash, SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
      sash.setWeights(2, 3);
      detail = new Label(control(), SWT.WRAP);
      GridDataFactory.fillDefaults()
          .grab(true, false)
          .indent(8, 0)
          .span(3, 1)
          .hint(200, SWT.DEFAULT)
          .applyTo(detail);
      acrossRegions = new Button(control(), SWT.CHECK);
      acrossRegions.setText("Across &regions");
      acrossRegions.setToolTipText("Also place components in regions where they are not yet");
      GridDataFactory.fillDefaults().grab(true, false).indent(8, 0).applyTo(acrossRegions);
      acrossRegions.addListener(
          SWT.Selection, event -> requested.map(Request::parsed).ifPresent(this::ask));
      apply = new Button(control(), SWT.PUSH);
      apply.setText("&Apply");
      apply.addListener(SWT.Selection, event -> selected.ifPresent(this::carryOut));
      patch = new Button(control(), SWT.PUSH);
      patch.setText("&Patch Manifests…");
      patch.setToolTipText(
          "Write the plan, and what else the model has beyond its manifests, into them");
      patch.addListener(SWT.Selection, event -> followed().ifPresent(this::patchManifests));
      table.onSelect(this::select);
      table.onOpen(this::goTo);
    }

    @Override
    public void show(OpenModel model, LiveState state, LiveResults outcome) {
      if (state.stage() != AnalysisStage.REFINED) {
        cancel();
        await(state.stage() == AnalysisStage.BROKEN ? caveat(state) : "Stale: searching again…");
      } else if (!requested.map(Request::parsed).equals(state.parsed())
          && getSite().getPage().isPartVisible(AdviceView.this)) {
        ask(state.parsed().orElseThrow());
      }
    }

    private void ask(ParsedText parsed) {
      Request request = new Request(parsed, acrossRegions.getSelection());
      requested = Optional.of(request);
      await("Searching…");
      background.request(
          () -> search(request), found -> found.ifPresent(advice -> list(advice, parsed)));
    }

    private Optional<Advice> search(Request request) {
      Monitor superseded = () -> !requested.equals(Optional.of(request));
      try {
        Analysis analysis =
            Trophic.WORKSPACE.analyse(request.parsed().document().deployment(), superseded);
        return Optional.of(analysis.advise(analysis.scenarios(), PLANS, request.acrossRegions()));
      } catch (CancellationException cancelled) {
        return Optional.empty();
      }
    }

    private void list(Advice advice, ParsedText parsed) {
      List<Row> rows = new ArrayList<>();
      advice.getPlans().forEach(plan -> rows.add(new Row(rows.size() + 1, plan, advice, parsed)));
      table.show(rows);
      table.control().setEnabled(true);
      patch.setEnabled(
          parsed.document().deployment().getComponents().stream()
              .anyMatch(ImportedState::isImported));
      explain(AdviceSections.nothing(advice), advice);
      steps.setText(warnings(advice.getObstacles()).collect(Collectors.joining(Text.DELIMITER)));
      if (!rows.isEmpty()) {
        table.select(rows.get(0));
        select(rows.get(0));
      }
    }

    private void select(Row row) {
      selected = Optional.of(row);
      steps.setText(row.changes());
      apply.setEnabled(true);
      explain(Phrases.sentence(AdviceSections.gains(row.plan(), row.advice())), row.advice());
    }

    private void explain(String text, Advice advice) {
      LabelText.set(detail, text + " (" + AdviceSections.extent(advice) + ")");
    }

    private void carryOut(Row row) {
      ModelEditor editor =
          new ModelEditor(row.parsed().document()).revise(row.plan().getRevisions());
      followed().ifPresent(model -> model.apply(row.parsed().sources(), editor.edits()));
      goTo(row);
    }

    private void patchManifests(OpenModel model) {
      List<Revision> revisions =
          selected
              .filter(row -> row.rank() > 1 || AdviceSections.wantsPlan(row.advice()))
              .<List<Revision>>map(row -> row.plan().getRevisions())
              .orElse(List.of());
      new WizardDialog(getSite().getShell(), new PatchWizard(model, revisions)).open();
    }

    private void goTo(Row row) {
      followed().ifPresent(model -> model.goTo(row.plan().getRevisions().get(0).getComponent()));
    }

    private void await(String message) {
      selected = Optional.empty();
      steps.setText("");
      apply.setEnabled(false);
      patch.setEnabled(false);
      table.control().setEnabled(false);
      LabelText.set(detail, message);
    }

    private void cancel() {
      requested = Optional.empty();
      background.cancel();
    }

    @Override
    public void clear() {
      cancel();
      table.show(List.of());
      // Leave to cross a border holds for one model.
      acrossRegions.setSelection(false);
      await("");
    }
  }
}
