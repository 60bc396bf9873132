package dev.trophic.language.ide.assist;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.edit.TextEdit;
import dev.trophic.language.notes.QuestionNotes;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Part;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.semantics.CallQuestion;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.OpenQuestion;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.StartupQuestion;
import dev.trophic.model.semantics.Uncertainty;
import dev.trophic.model.semantics.UseQuestion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The answers to an open question. */
final class QuestionFixes {
  private static final int MOST_SINGLED_OUT = 5;
  private static final List<Duration> STARTS =
      List.of(Duration.ofSeconds(30), Duration.ofMinutes(2), Duration.ofMinutes(10));

  private QuestionFixes() {}

  /** For the questions that the message of a finding asks. */
  static List<Fix> askedIn(String message, Document document) {
    return OpenQuestion.in(document.deployment()).stream()
        .filter(question -> message.contains(question.text()))
        .flatMap(each -> answers(each, document))
        .toList();
  }

  private static Stream<Fix> answers(OpenQuestion question, Document document) {
    if (question instanceof UseQuestion uses) {
      return uses(uses, document);
    } else if (question instanceof CallQuestion calls) {
      return calls(calls, document);
    } else if (question instanceof StartupQuestion startup) {
      return STARTS.stream().map(time -> allow(startup, time, document));
    }
    return Stream.of(
        quorum(question, "a majority of its replicas", "majority", document),
        quorum(question, "any one replica", "1", document),
        quorum(question, "all its replicas", "all", document));
  }

  private static Fix quorum(OpenQuestion question, String words, String value, Document document) {
    return new Fix(
        quote(question.subject().getName()) + " needs " + words,
        new ModelEditor(document).set(question.subject(), Clause.QUORUM, value).edits());
  }

  /** The time comes on top of what the probes allow for. */
  private static Fix allow(StartupQuestion question, Duration time, Document document) {
    ModelEditor editor = new ModelEditor(document);
    for (Component each : question.subjects()) {
      Duration stated =
          each.eGet(Clause.STARTUP.feature()) instanceof TimeSpan span
              ? span.duration()
              : Duration.ZERO;
      editor.set(each, Clause.STARTUP, TimeSpan.of(stated.plus(time)).toString());
    }
    return new Fix(
        "Allow " + TimeSpan.of(time) + " for each start of unknown length", editor.edits());
  }

  private static Stream<Fix> uses(UseQuestion question, Document document) {
    Map<String, List<Communication>> byTarget =
        question.uses().stream()
            .collect(
                Collectors.groupingBy(
                    use -> Notation.of(use.getTarget()), LinkedHashMap::new, Collectors.toList()));
    return Stream.concat(
        Stream.of(
            needs(question, question.list("needs", ", "), question.uses(), document),
            needs(question, question.list("can do without", ", "), List.of(), document)),
        byTarget.values().stream()
            .limit(byTarget.size() > 1 ? MOST_SINGLED_OUT : 0)
            .map(
                some ->
                    needs(
                        question,
                        new UseQuestion(some, "").list("needs only", ", "),
                        some,
                        document)));
  }

  private static Fix needs(
      UseQuestion question, String title, List<Communication> needed, Document document) {
    ModelEditor editor = new ModelEditor(document);
    needed.forEach(use -> editor.setOptional(use, false));
    List<TextEdit> edits = new ArrayList<>(QuestionNotes.settle(question, document));
    edits.addAll(editor.edits());
    return new Fix(title, edits);
  }

  /** The answer, and some likely uses to add, which leave the question open. */
  private static Stream<Fix> calls(CallQuestion question, Document document) {
    Set<Part> used =
        document.deployment().getComponents().stream()
            .flatMap(each -> each.getUses().stream())
            .flatMap(
                use ->
                    Parts.target(use.getTarget()).isPresent()
                        ? Stream.of(use.getTarget().getPart())
                        : Stream.empty())
            .collect(Collectors.toSet());
    List<Component> callers = question.parties(Uncertainty.Topic.CALLER);
    Stream<Fix> additions =
        question.parties(Uncertainty.Topic.CALLEE).stream()
            .filter(callee -> !used.contains(callee))
            .limit(MOST_SINGLED_OUT)
            .flatMap(
                callee ->
                    callers.stream()
                        .filter(caller -> caller != callee)
                        .limit(MOST_SINGLED_OUT)
                        .map(
                            caller ->
                                new Fix(
                                    "Add that "
                                        + quote(caller.getName())
                                        + " needs "
                                        + quote(callee.getName()),
                                    new ModelEditor(document)
                                        .addUse(caller, Names.write(callee.getName()), false)
                                        .edits())));
    return Stream.concat(
        Stream.of(
            new Fix(
                "The model shows every call that is needed", QuestionNotes.settleCalls(document))),
        additions);
  }
}
