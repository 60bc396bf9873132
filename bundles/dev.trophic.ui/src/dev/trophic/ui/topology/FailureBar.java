package dev.trophic.ui.topology;

import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.results.Condition;
import dev.trophic.model.results.Impact;
import dev.trophic.model.results.Timeline;
import dev.trophic.report.PlacementText;
import dev.trophic.report.RecoveryText;
import dev.trophic.ui.live.FailureSelection;
import dev.trophic.ui.views.Actions;
import dev.trophic.ui.views.LabelText;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Says what has failed and what that costs, and steps through a sequence. */
final class FailureBar {
  private static final int NAMES_SHOWN = 3;

  private final Label summary;
  private final Label reason;
  private final Label caveat;
  private final Action back;
  private final Action forward;
  private final Action restore;

  FailureBar(Composite parent, Consumer<UnaryOperator<FailureSelection>> change) {
    Composite row = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    GridLayoutFactory.fillDefaults()
        .numColumns(3)
        .extendedMargins(8, 2, 0, 2)
        .spacing(5, 0)
        .applyTo(row);
    summary = new Label(row, SWT.NONE);
    GridDataFactory.swtDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(summary);
    caveat = new Label(row, SWT.NONE);
    caveat.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    back = Actions.of("Previous Failure", "back", () -> change.accept(old -> old.moved(-1)));
    forward = Actions.of("Next Failure", "forward", () -> change.accept(old -> old.moved(1)));
    restore =
        Actions.of("Restore All", "restore", () -> change.accept(old -> FailureSelection.NONE));
    Actions.toolBar(row, back, forward, restore);
    reason = new Label(row, SWT.NONE);
    GridDataFactory.fillDefaults().span(3, 1).grab(true, false).applyTo(reason);
  }

  void show(TopologyState topology, String selected, String warning) {
    FailureSelection selection = topology.request().selection();
    back.setEnabled(selection.canMove(-1));
    forward.setEnabled(selection.canMove(1));
    restore.setEnabled(
        !selection.failures().isEmpty()
            || !selection.placement().isEmpty()
            || selection.isColdStart()
            || selection.seen().isPresent());
    LabelText.set(caveat, warning);
    if (selection.isColdStart()) {
      showColdStart(topology.timeline());
    } else {
      showFailures(topology, selected);
    }
  }

  private void showColdStart(Optional<Timeline> timeline) {
    LabelText.set(
        summary,
        "Cold start: "
            + timeline.map(RecoveryText::start).orElse("this model has no timeline")
            + ".");
    LabelText.set(
        reason,
        timeline
            .map(RecoveryText::path)
            .orElse("That needs a clause such as 'startup 20 s', and no 'not'."));
  }

  private void showFailures(TopologyState topology, String selected) {
    FailureSelection selection = topology.request().selection();
    List<Impact> lost = lost(topology);
    if (selection.failures().isEmpty() && selection.seen().isPresent()) {
      LabelText.set(summary, selection.title() + ": no fault is injected.");
      LabelText.set(reason, "");
    } else if (selection.failures().isEmpty() && !selection.placement().isEmpty()) {
      LabelText.set(summary, selection.title() + ": the expectation is not met in this placement.");
      LabelText.set(reason, "");
    } else if (selection.failures().isEmpty()) {
      LabelText.set(summary, "Click a component to fail it. Right-click to add, rename or edit.");
      LabelText.set(
          reason, "Drag a box to its host or to what it needs, and the background to pan.");
    } else if (lost.isEmpty()) {
      LabelText.set(summary, event(selection));
      List<String> journeys = topology.scene("").fallenJourneys();
      LabelText.set(
          reason,
          "All that is observed stays up"
              + where(topology)
              + "."
              + (journeys.isEmpty()
                  ? ""
                  : " Down, and not observed: " + Phrases.list(journeys, NAMES_SHOWN) + "."));
    } else {

      LabelText.set(
          summary,
          event(selection)
              + " Lost"
              + (isGiven(topology) ? where(topology) : "")
              + ": "
              + names(lost)
              + ".");
      Impact chosen = topology.impacts().get(selected);
      Impact explained = chosen == null || chosen.getCauses().isEmpty() ? lost.get(0) : chosen;
      String length = topology.length(explained);
      String chain = topology.chains().explain(explained);
      LabelText.set(
          reason,
          explained.getPart()
              + (length.isEmpty() ? " " + chain : ": " + length + " (" + chain + ")"));
    }
  }

  /** An occurrence that all share is said once. */
  private static String names(List<Impact> lost) {
    if (lost.stream().map(Impact::getOccurrence).distinct().count() == 1) {
      return PlacementText.marked(
          Phrases.list(lost.stream().map(Impact::getPart).toList(), NAMES_SHOWN),
          lost.get(0).getOccurrence());
    }
    return Phrases.list(
        lost.stream()
            .map(each -> PlacementText.marked(each.getPart(), each.getOccurrence()))
            .toList(),
        NAMES_SHOWN);
  }

  private static String where(TopologyState topology) {
    if (topology.seating().hosts().isEmpty()) {
      return "";
    }
    return isGiven(topology) ? " in this placement" : " in every placement";
  }

  /** Whether the placement came with the failures, so that no other was looked at. */
  private static boolean isGiven(TopologyState topology) {
    FailureSelection selection = topology.request().selection();
    return selection.inTurn() || !selection.placement().isEmpty();
  }

  private static String event(FailureSelection selection) {
    if (!selection.inTurn()) {
      return selection.title()
          + ": "
          + Phrases.list(selection.failed(), NAMES_SHOWN)
          + (selection.step() == 1 ? " fails." : " fail.");
    }
    String last =
        selection.step() == 0
            ? "nothing has failed"
            : selection.failed().get(selection.step() - 1) + " fails";
    int steps = selection.failures().size();
    return selection.title() + ", step " + selection.step() + " of " + steps + ": " + last + ".";
  }

  private static List<Impact> lost(TopologyState topology) {
    return topology.impacts().values().stream()
        .filter(
            impact ->
                impact.getCondition() != Condition.DEGRADED
                    && topology.request().scenario().observes(impact.getPart()))
        .sorted(
            Comparator.comparingDouble(
                impact -> impact.getRecovery() == null ? 0 : -impact.getRecovery().getOutage()))
        .toList();
  }
}
