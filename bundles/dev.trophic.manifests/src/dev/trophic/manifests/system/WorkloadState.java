package dev.trophic.manifests.system;

import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.QuestionNotes;
import dev.trophic.model.Component;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.Quorum;
import dev.trophic.model.QuorumKind;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Instance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a workload keeps, and so how many of its replicas it needs. */
public final class WorkloadState {
  private Optional<StatefulSystem> system = Optional.empty();
  private boolean hasVolume;

  /** Records a volume that it can write, and that outlives it. */
  public void addVolume() {
    hasVolume = true;
  }

  Optional<StatefulSystem> system() {
    return system;
  }

  /** Why another of its kind may not be able to take its place. */
  Optional<String> whyNotInterchangeable() {
    if (system.isEmpty()) {
      return hasVolume ? Optional.of("it keeps data of its own") : Optional.empty();
    }
    return system
        .filter(
            known ->
                known.need() == StatefulSystem.Need.ASK || known.need() == StatefulSystem.Need.ALL)
        .map(StatefulSystem::reason);
  }

  void recognise(StatefulSystem known) {
    system = Optional.of(known);
  }

  /** Gives a component with its replicas the clauses, and returns the evidence and the question. */
  List<ImportNote> apply(Component component, String sort) {
    List<ImportNote> notes = new ArrayList<>();
    boolean set = "StatefulSet".equals(sort);
    if (hasVolume || set || system.isPresent()) {
      component.setStateful(true);
      notes.add(
          new ImportNote(
              Clause.STATEFUL.keyword(),
              system
                  .map(known -> "it runs " + known.name())
                  .orElse(set ? "it is a StatefulSet" : "it writes to a volume")));
    }
    if (Instance.of(component).size() < 2 || system.isEmpty() && !set) {
      return notes;
    }
    String reason =
        system
            .map(StatefulSystem::reason)
            .orElse("the members of a StatefulSet may not stand in for each other");
    StatefulSystem.Need need = system.map(StatefulSystem::need).orElse(StatefulSystem.Need.ASK);
    if (need == StatefulSystem.Need.ASK) {
      notes.add(new ImportNote(QuestionNotes.QUORUM, reason));
    } else if (need != StatefulSystem.Need.ONE) {
      Quorum quorum = DeploymentFactory.eINSTANCE.createQuorum();
      quorum.setKind(need == StatefulSystem.Need.ALL ? QuorumKind.ALL : QuorumKind.MAJORITY);
      component.setQuorum(quorum);
      notes.add(new ImportNote(Clause.QUORUM.text(component, link -> "").orElseThrow(), reason));
    }
    return notes;
  }
}
