package dev.trophic.language.ide.edits;

import dev.trophic.language.edit.ClauseSpans;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Disjunction;
import dev.trophic.model.Hosting;
import dev.trophic.model.Journey;
import dev.trophic.model.Part;
import dev.trophic.model.Reference;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Conditions;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import java.util.List;
import java.util.Optional;

/** The kinds of arrow. An arrow stands for all references of its kind between two boxes. */
public enum ArrowKind {
  USES,
  OPTIONAL,
  REQUIRES,
  HOST;

  /** Where a part's arrows lead. A journey requires what serves the workflow that it follows. */
  public List<Instance> targets(Part part) {
    List<Reference> all =
        this == REQUIRES
            ? Parts.within(Conditions.formula(part), Reference.class)
            : references(part);
    return all.stream().map(Instance::of).toList();
  }

  /** The references of this kind in a declaration. */
  private List<Reference> references(Part part) {
    if (this == REQUIRES) {
      return Parts.within(part.getRequires(), Reference.class);
    }
    if (!(part instanceof Component component)) {
      return List.of();
    }
    if (this == HOST) {
      Hosting hosting = component.getHosting();
      return hosting == null ? List.of() : hosting.getHosts();
    }
    return component.getUses().stream()
        .filter(use -> use.isOptional() == (this == OPTIONAL))
        .map(Communication::getTarget)
        .toList();
  }

  /** Adds an arrow. It leads to the whole declaration, whichever replica it is drawn to. */
  public void connect(ModelEditor editor, Part from, Part to) {
    add(editor, from, Instance.of(to));
  }

  public void disconnect(ModelEditor editor, Part from, Instance to) {
    remove(editor, from, behind(from, to));
  }

  /** Moves an arrow's head. It names one replica only if it did so before. */
  public void retarget(ModelEditor editor, Part from, Instance to, Instance newTo) {
    for (Reference reference : behind(from, to)) {
      Instance target = reference.getReplica() == null ? Instance.of(newTo.part()) : newTo;
      requireNew(from, target);
      editor.retarget(reference, target);
    }
  }

  /** Moves an arrow's tail. */
  public void handOver(ModelEditor editor, Part from, Instance to, Part newFrom) {
    List<Reference> references = behind(from, to);
    remove(editor, from, references);
    references.stream().map(Instance::of).distinct().forEach(each -> add(editor, newFrom, each));
  }

  private void remove(ModelEditor editor, Part from, List<Reference> gone) {
    if (this == HOST && gone.containsAll(references(from))) {
      DeclarationEdits.requireNoRules(from);
    }
    gone.forEach(editor::remove);
  }

  private List<Reference> behind(Part part, Instance to) {
    Part target = to.part();
    int replica = to.replica();
    List<Reference> written =
        references(part).stream()
            .filter(each -> each.getPart() == target)
            .filter(
                each -> replica == 0 || each.getReplica() == null || each.getReplica() == replica)
            .toList();
    if (written.isEmpty()
        && part instanceof Journey journey
        && targets(part).stream().anyMatch(each -> each.part() == target)) {
      throw new EditException(
          "this arrow comes from the workflow %s; change that in the text"
              .formatted(Phrases.quote(journey.getWorkflow().getName())));
    }
    return written;
  }

  private void add(ModelEditor editor, Part part, Instance target) {
    requireNew(part, target);
    String name = Notation.of(target);
    if (this == REQUIRES) {
      require(editor, part, name);
    } else if (!(part instanceof Component component)) {
      throw new EditException("a journey has no host and uses nothing; it requires what it needs");
    } else if (this == HOST) {
      extend(editor, part, Clause.HOSTING, ", ", name);
    } else {
      Optional<Communication> opposite =
          component.getUses().stream()
              .filter(use -> Instance.of(use.getTarget()).equals(target))
              .findFirst();
      opposite.ifPresentOrElse(
          use -> editor.setOptional(use, this == OPTIONAL),
          () -> editor.addUse(component, name, this == OPTIONAL));
    }
  }

  private void requireNew(Part part, Instance target) {
    if (references(part).stream().map(Instance::of).anyMatch(target::equals)) {
      throw new EditException(
          Phrases.quote(part.getName()) + " has this arrow to " + Phrases.quote(target.name()));
    }
  }

  private static void require(ModelEditor editor, Part part, String name) {
    if (part.getRequires() instanceof Disjunction) {
      Span formula = ClauseSpans.value(part, Clause.REQUIRES).orElseThrow();
      editor.replace(new Span(formula.offset(), 0), "(");
      editor.replace(new Span(formula.end(), 0), ") and " + name);
    } else {
      extend(editor, part, Clause.REQUIRES, " and ", name);
    }
  }

  private static void extend(
      ModelEditor editor, Part part, Clause clause, String separator, String name) {
    ClauseSpans.value(part, clause)
        .ifPresentOrElse(
            value -> editor.replace(new Span(value.end(), 0), separator + name),
            () -> editor.set(part, clause, name));
  }
}
