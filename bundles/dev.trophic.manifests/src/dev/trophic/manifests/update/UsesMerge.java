package dev.trophic.manifests.update;

import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.ImportNotes;
import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.manifests.traces.TraceNotes;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Disjunction;
import dev.trophic.model.Reference;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Merges the {@code uses} and {@code requires} of one component. */
record UsesMerge(
    ModelEditor editor,
    ManifestMatcher matcher,
    TraceNotes traced,
    Predicate<String> lasting,
    BiConsumer<String, String> changes) {

  /** The clauses of a component that is new to the model. */
  static List<String> clauses(Component fresh, ManifestMatcher matcher) {
    List<Communication> uses =
        fresh.getUses().stream().filter(use -> isKept(use.getTarget(), matcher)).toList();
    List<String> clauses = new ArrayList<>();
    if (!uses.isEmpty()) {
      clauses.add(
          ImportNote.USES
              + Notation.list(
                  uses,
                  use ->
                      (use.isOptional() ? ImportNote.OPTIONAL : "")
                          + write(use.getTarget(), matcher)));
    }
    formula(fresh, matcher).ifPresent(formula -> clauses.add(ImportNote.REQUIRES + formula));
    return clauses;
  }

  /** Whether a note is about the use of one of some names. */
  static boolean isAbout(ImportNote note, Predicate<String> names) {
    String target =
        note.claim().replaceFirst("^" + ImportNote.USES + "(" + ImportNote.OPTIONAL + ")?", "");
    return !target.equals(note.claim()) && names.test(Names.read(target));
  }

  void merge(Component own, Component fresh, ImportNotes before) {
    Map<String, Boolean> earlier = before.uses();
    Map<String, Communication> present = new LinkedHashMap<>();
    own.getUses().forEach(use -> present.put(matcher.inManifests(use.getTarget()), use));
    for (Communication use : fresh.getUses()) {
      String target = Notation.of(use.getTarget());
      Boolean wasOptional = earlier.remove(target);
      Communication mine = present.get(target);
      if (mine == null && wasOptional == null && isKept(use.getTarget(), matcher)) {
        editor.addUse(own, write(use.getTarget(), matcher), use.isOptional());
        changes.accept("new uses", own.getName() + " → " + target);
      } else if (mine != null && wasOptional != null && wasOptional != use.isOptional()) {
        mergeMark(mine, use.isOptional(), before.asksAbout(target), own.getName() + " → " + target);
      }
    }
    for (String target : earlier.keySet()) {
      Communication mine = present.get(target);
      if (mine != null && hasEnded(mine, target)) {
        editor.remove(mine);
        changes.accept("uses that ended", own.getName() + " → " + target);
      }
    }
    if (earlier.keySet().stream().map(Names::read).noneMatch(lasting)) {
      mergeFormula(own, fresh, before);
    }
  }

  private boolean hasEnded(Communication mine, String target) {
    return !lasting.test(Names.read(target)) && !traced.shows(mine);
  }

  /**
   * A mark is not taken away, since the user may have come to rely on it.
   *
   * @param asked whether it only stood for an open question, which is the exception
   */
  private void mergeMark(Communication mine, boolean optional, boolean asked, String edge) {
    if (optional && !mine.isOptional() && !traced.showsVital(mine)) {
      editor.setOptional(mine, true);
      changes.accept("now optional", edge);
    } else if (!optional && mine.isOptional() && asked) {
      editor.setOptional(mine, false);
      changes.accept("now required, which answers the open question", edge);
    } else if (!optional && mine.isOptional()) {
      changes.accept("kept optional, though the files now make it hard", edge);
    }
  }

  private void mergeFormula(Component own, Component fresh, ImportNotes before) {
    String wanted = fresh.getRequires() == null ? "" : Notation.of(fresh.getRequires());
    String mine = own.getRequires() == null ? "" : Notation.of(own.getRequires());
    if (wanted.equals(before.formula()) || wanted.equals(mine)) {
      return;
    } else if (!mine.equals(before.formula())) {
      changes.accept("kept your formula, though the alternatives have changed", own.getName());
      return;
    }
    formula(fresh, matcher)
        .ifPresentOrElse(
            formula -> editor.set(own, Clause.REQUIRES, formula),
            () -> editor.unset(own, Clause.REQUIRES));
    changes.accept("new alternatives", own.getName());
  }

  /** An import's formula is a choice, or a conjunction of choices. */
  private static Optional<String> formula(Component fresh, ManifestMatcher matcher) {
    List<String> choices =
        Parts.within(fresh.getRequires(), Disjunction.class).stream()
            .map(
                choice ->
                    Parts.within(choice, Reference.class).stream()
                        .filter(reference -> isKept(reference, matcher))
                        .map(reference -> write(reference, matcher))
                        .collect(Collectors.joining(" or ")))
            .filter(choice -> !choice.isEmpty())
            .toList();
    return choices.size() < 2
        ? choices.stream().findFirst()
        : Optional.of("(" + String.join(") and (", choices) + ")");
  }

  private static boolean isKept(Reference fresh, ManifestMatcher matcher) {
    return !matcher.isDeleted(fresh.getPart().getName());
  }

  private static String write(Reference fresh, ManifestMatcher matcher) {
    return Notation.indexed(matcher.inModel(fresh.getPart().getName()), fresh.getReplica());
  }
}
