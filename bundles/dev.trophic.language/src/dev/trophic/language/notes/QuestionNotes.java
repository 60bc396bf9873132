package dev.trophic.language.notes;

import dev.trophic.language.edit.TextEdit;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Reference;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Uncertainty;
import dev.trophic.model.semantics.UseQuestion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The notes that hold open questions, and what is known of a component's state. */
public final class QuestionNotes {
  public static final String QUORUM = ImportNote.QUESTION + Clause.QUORUM.keyword();
  public static final String STARTUP = ImportNote.QUESTION + Clause.STARTUP.keyword();
  private static final String USE = ImportNote.QUESTION + ImportNote.USES;
  private static final String CALLS = ImportNote.QUESTION + "calls ";
  private static final String CALLER = CALLS + "from it";
  private static final String CALLEE = CALLS + "to it";
  private static final String BOTH = CALLS + "from and to it";
  private static final Pattern CLAIM =
      Pattern.compile("(question|settled) (quorum|startup|(uses|calls) .+)|quorum \\w+|stateful");

  private QuestionNotes() {}

  static boolean isOne(String claim) {
    return CLAIM.matcher(claim).matches();
  }

  /** Asks whether an optional use is needed after all. */
  public static ImportNote onUse(String target, String reason) {
    return new ImportNote(USE + target, reason);
  }

  /** Asks for calls that the files do not show, for a component that is on at least one side. */
  public static ImportNote onCalls(boolean caller, boolean callee, String reason) {
    String oneSide = caller ? CALLER : CALLEE;
    return new ImportNote(caller && callee ? BOTH : oneSide, reason);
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
   * What a component's notes leave open.
   *
   * @param name what the notes call the target of a use
   */
  public static List<Uncertainty> read(
      Component subject, Collection<ImportNote> notes, Function<Reference, String> name) {
    List<Uncertainty> all = new ArrayList<>();
    for (ImportNote note : notes) {
      String claim = note.claim().replaceFirst("^" + ImportNote.SETTLED, ImportNote.QUESTION);
      boolean settled =
          !claim.equals(note.claim()) || STARTUP.equals(claim) && hasOwnStartup(subject, notes);
      List<Communication> uses =
          claim.startsWith(USE)
              ? subject.getUses().stream().filter(use -> isOn(note, use, name)).toList()
              : List.of();
      topics(claim)
          .forEach(topic -> all.add(new Uncertainty(topic, subject, uses, note.reason(), settled)));
    }
    return all;
  }

  private static List<Uncertainty.Topic> topics(String claim) {
    return Map.of(
            QUORUM, List.of(Uncertainty.Topic.QUORUM),
            STARTUP, List.of(Uncertainty.Topic.STARTUP),
            CALLER, List.of(Uncertainty.Topic.CALLER),
            CALLEE, List.of(Uncertainty.Topic.CALLEE),
            BOTH, List.of(Uncertainty.Topic.CALLER, Uncertainty.Topic.CALLEE))
        .getOrDefault(claim, claim.startsWith(USE) ? List.of(Uncertainty.Topic.USES) : List.of());
  }

  private static boolean hasOwnStartup(Component subject, Collection<ImportNote> notes) {
    return Clause.STARTUP
        .text(subject, link -> "")
        .filter(own -> notes.stream().map(ImportNote::claim).noneMatch(own::equals))
        .isPresent();
  }

  /** Marks the notes of some uses as settled. */
  public static List<TextEdit> settle(UseQuestion question, Document document) {
    ManifestMatcher matcher = new ManifestMatcher(document.deployment(), document.text());
    Set<Communication> asked = Set.copyOf(question.uses());
    return settle(
        matcher,
        document,
        (user, note) ->
            user.getUses().stream()
                .anyMatch(use -> asked.contains(use) && isOn(note, use, matcher::inManifests)));
  }

  /** Marks all notes on calls as settled. */
  public static List<TextEdit> settleCalls(Document document) {
    ManifestMatcher matcher = new ManifestMatcher(document.deployment(), document.text());
    return settle(matcher, document, (party, note) -> note.claim().startsWith(CALLS));
  }

  private static List<TextEdit> settle(
      ManifestMatcher matcher, Document document, BiPredicate<Component, ImportNote> chosen) {
    List<TextEdit> edits = new ArrayList<>();
    for (ImportNotes notes : matcher.notes()) {
      if (matcher.part(notes.name()).orElse(null) instanceof Component subject) {
        notes
            .lines()
            .forEach(
                (line, note) -> {
                  if (chosen.test(subject, note)) {
                    int start = document.text().indexOf(ImportNote.QUESTION, line.offset());
                    edits.add(
                        new TextEdit(
                            new Span(start, ImportNote.QUESTION.length()), ImportNote.SETTLED));
                  }
                });
      }
    }
    return edits;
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
