package dev.trophic.ui.drills;

import dev.trophic.drill.plan.DrillPlan;
import dev.trophic.drill.plan.Strategy;
import dev.trophic.model.Scenario;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.drills.Drill;
import dev.trophic.ui.live.BackgroundWorker;
import dev.trophic.ui.views.Forms;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/**
 * Lets the user choose a drill's experiments. What runs is the very plan whose steps are on show.
 */
final class RunDialog extends StepsDialog {
  private static final Map<Strategy, String> STRATEGIES =
      new EnumMap<>(
          Map.of(
              Strategy.CLAIMS, "What the model claims or expects",
              Strategy.GIVEN, "These sequences",
              Strategy.THREATS, "The worst threats",
              Strategy.RANDOM, "Random sequences",
              Strategy.ALL, "Every sequence"));

  private static final int USUAL_COUNT = 3;

  private final Document document;
  private final String shownScenario;
  private final BackgroundWorker background = new BackgroundWorker("Planning the drill");
  private Optional<DrillRequest.Proposal> proposal = Optional.empty();

  RunDialog(Shell parent, Document document, Path folder, String shownScenario) {
    super(parent, "Run Drill", folder, "");
    this.document = document;
    this.shownScenario = shownScenario;
  }

  Optional<DrillRequest.Proposal> proposal() {
    return proposal;
  }

  @Override
  @NonNullByDefault({})
  protected Control createContents(Composite shell) {
    Control contents = super.createContents(shell);
    addChoices((Composite) getDialogArea());
    return contents;
  }

  private void addChoices(Composite area) {
    Composite form = new Composite(area, SWT.NONE);
    form.moveAbove(null);
    GridLayoutFactory.fillDefaults().numColumns(4).applyTo(form);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(form);
    List<String> scenarios =
        document.deployment().getScenarios().stream().map(Scenario::getName).toList();
    Combo drill =
        Forms.combo(
            form,
            "&Drill:",
            1,
            document.deployment().getDrills().stream().map(Drill::getName).toList());
    Combo scenario =
        Forms.combo(form, "&Scenario:", 1, scenarios.isEmpty() ? List.of("default") : scenarios);
    scenario.select(Math.max(0, scenarios.indexOf(shownScenario)));
    Combo strategy = Forms.combo(form, "&Experiments:", 1, List.copyOf(STRATEGIES.values()));
    Spinner count = Forms.number(form, "&How many:", USUAL_COUNT, 1, DrillPlan.MAX_EXPERIMENTS);
    Text sequences = Forms.text(form, "Se&quences:", 1, "web[1], db; web[2]");
    Button explore = new Button(form, SWT.CHECK);
    explore.setText("&Only record: no assertion or claim can fail");
    GridDataFactory.swtDefaults().span(2, 1).applyTo(explore);

    Supplier<DrillRequest> request =
        () -> {
          Strategy chosen = Strategy.values()[strategy.getSelectionIndex()];
          count.setEnabled(chosen == Strategy.THREATS || chosen == Strategy.RANDOM);
          sequences.setEnabled(chosen == Strategy.GIVEN);
          return new DrillRequest(
              drill.getText(),
              scenario.getText(),
              chosen,
              count.getSelection(),
              sequences.getText(),
              explore.getSelection());
        };
    Stream.of(drill, scenario, strategy, count, sequences)
        .forEach(field -> field.addListener(SWT.Modify, event -> plan(request.get())));
    explore.addListener(SWT.Selection, event -> plan(request.get()));
    form.addDisposeListener(event -> background.cancel());
    DrillRequest usual = request.get();
    show("Planning…", false);
    background.request(
        () -> usual.runnable(document),
        found -> {
          drill.select(drill.indexOf(found.drill()));
          scenario.select(scenario.indexOf(found.scenario()));
          strategy.select(found.strategy().ordinal());
          sequences.setText(found.sequences());
          plan(request.get());
        });
  }

  private void plan(DrillRequest request) {
    proposal = Optional.empty();
    show("Planning…", false);
    background.request(
        () -> request.propose(document),
        made -> {
          proposal = Optional.of(made);
          show(made.text(), made.work().isPresent());
        });
  }
}
