package dev.trophic.language.notes;

import dev.trophic.language.edit.TextEdit;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Reference;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.OpenQuestion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The notes that hold open questions, and what is known of a component's state. */
public final class QuestionNotes {
  public static final String QUORUM = ImportNote.QUESTION + Clause.QUORUM.keyword();
  private static final String USE = ImportNote.QUESTION + ImportNote.USES;
  private static final Pattern CLAIM =
      Pattern.compile("(question|settled) (quorum|uses .+)|quorum \\w+|stateful");

  private QuestionNotes() {}

  static boolean isOne(String claim) {
    return CLAIM.matcher(claim).matches();
  }

  /** Asks whether an optional use is needed after all. */
  public static ImportNote onUse(String target, String reason) {
    return new ImportNote(USE + target, reason);
  }

  /** The note that says that the model as it stands answers a question. */
  public static ImportNote settled(ImportNote question) {
    return new ImportNote(
        question.claim().replaceFirst("^" + ImportNote.QUESTION, ImportNote.SETTLED),
        question.reason());
  }

  /** A new note, or its settled form if the earlier notes have that. */
  public static ImportNote carryOver(ImportNote fresh, ImportNotes before) {
    ImportNote settled = settled(fresh);
    return before.reasons(settled.claim()).isEmpty() ? fresh : settled;
  }

  /**
   * The questions among a component's notes.
   *
   * @param name what the notes call the target of a use
   */
  public static List<OpenQuestion> read(
      Component subject, Collection<ImportNote> notes, Function<Reference, String> name) {
    List<OpenQuestion> questions = new ArrayList<>();
    Map<String, List<Communication>> uses = new LinkedHashMap<>();
    for (ImportNote note : notes) {
      if (QUORUM.equals(note.claim())) {
        questions.add(new OpenQuestion(subject, List.of(), note.reason()));
      } else if (note.claim().startsWith(USE)) {
        subject.getUses().stream()
            .filter(use -> isOn(note, use, name))
            .forEach(use -> uses.computeIfAbsent(note.reason(), key -> new ArrayList<>()).add(use));
      }
    }
    uses.forEach((reason, own) -> questions.add(new OpenQuestion(subject, own, reason)));
    return questions;
  }

  /** Marks the notes of a question on uses as settled. */
  public static List<TextEdit> settle(OpenQuestion question, Document document) {
    ManifestMatcher matcher = new ManifestMatcher(document.deployment(), document.text());
    return matcher.notes().stream()
        .filter(notes -> matcher.part(notes.name()).equals(Optional.of(question.subject())))
        .flatMap(notes -> notes.lines().entrySet().stream())
        .filter(
            line ->
                question.uses().stream()
                    .anyMatch(use -> isOn(line.getValue(), use, matcher::inManifests)))
        .map(line -> document.text().indexOf(ImportNote.QUESTION, line.getKey().offset()))
        .map(
            start ->
                new TextEdit(new Span(start, ImportNote.QUESTION.length()), ImportNote.SETTLED))
        .toList();
  }

  /** A reference that does not resolve has no name. */
  private static boolean isOn(
      ImportNote note, Communication use, Function<Reference, String> name) {
    Reference target = use.getTarget();
    return target != null
        && target.getPart() != null
        && target.getPart().getName() != null
        && note.claim().equals(USE + name.apply(target));
  }
}
