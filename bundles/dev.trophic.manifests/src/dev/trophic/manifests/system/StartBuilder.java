package dev.trophic.manifests.system;

import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.QuestionNotes;
import dev.trophic.model.Component;
import dev.trophic.model.CompoundFormula;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.Formula;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Placement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives a component its {@code startup}, {@code moves after} and {@code starts after}. */
final class StartBuilder {
  private StartBuilder() {}

  /** Adds the clauses to a component that has its hosts, and returns their evidence. */
  static List<ImportNote> add(
      Component component, Workload workload, Map<Workload, Component> all) {
    Start start = workload.start();
    List<ImportNote> notes = new ArrayList<>();
    start
        .times()
        .forEach(
            (clause, time) -> {
              if (clause != Clause.MOVES || Placement.isScheduled(component)) {
                TimeSpan span = TimeSpan.of(Duration.ofSeconds(time.seconds()));
                component.eSet(clause.feature(), span);
                notes.add(new ImportNote(clause.keyword() + " " + span, time.evidence()));
              }
            });
    if (workload.runs()) {
      start
          .unknownTime()
          .ifPresent(reason -> notes.add(new ImportNote(QuestionNotes.STARTUP, reason)));
    }
    Map<String, Formula> terms = new LinkedHashMap<>();
    for (Dependency need : start.needs()) {
      Formula term =
          join(
              DeploymentFactory.eINSTANCE.createDisjunction(),
              new UsesBuilder(component, all)
                  .instances(need).stream().<Formula>map(Instance::reference).toList());
      if (terms.putIfAbsent(Notation.of(term), term) == null) {
        notes.add(
            new ImportNote(Clause.STARTS.keyword() + " " + Notation.of(term), need.evidence()));
      }
    }
    if (!terms.isEmpty()) {
      component.setStartsAfter(
          join(DeploymentFactory.eINSTANCE.createConjunction(), List.copyOf(terms.values())));
    }
    return notes;
  }

  private static Formula join(CompoundFormula whole, List<Formula> operands) {
    if (operands.size() == 1) {
      return operands.get(0);
    }
    whole.getOperands().addAll(operands);
    return whole;
  }
}
