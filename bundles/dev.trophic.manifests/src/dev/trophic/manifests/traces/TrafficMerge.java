package dev.trophic.manifests.traces;

import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.formatting.LineWrapper;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Journey;
import dev.trophic.model.Load;
import dev.trophic.model.Part;
import dev.trophic.model.Reference;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import dev.trophic.workspace.input.ImportSummary;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Brings traces into the text of a model. They are a sample, so what they lack is never taken away.
 * What the user has changed since the last traces stays, until the traces change it too.
 */
public final class TrafficMerge {
  private final String text;
  private final ModelEditor editor;
  private final TraceNotes notes;
  private final Map<String, Part> parts;
  private final Set<String> deleted = new HashSet<>();
  private final Map<String, Set<String>> changes = new LinkedHashMap<>();
  private final Map<Kind, StringBuilder> added = new EnumMap<>(Kind.class);

  private TrafficMerge(Document model) {
    text = model.text();
    editor = new ModelEditor(model);
    notes = new TraceNotes(model);
    parts = Parts.byName(model.deployment());
  }

  /**
   * The model after the merge.
   *
   * @param report takes the lines that tell what changed
   */
  public static Document merge(
      Traffic traffic, Document model, ImportSummary summary, List<String> report) {
    TrafficMerge merge = new TrafficMerge(model);
    ManifestMatcher matcher = new ManifestMatcher(model.deployment(), merge.text);
    TracedModel traced =
        new TracedModel(
            traffic,
            model.deployment(),
            name ->
                merge
                    .notes
                    .block(name)
                    .flatMap(block -> block.part)
                    .map(Part::getName)
                    .orElse(matcher.inModel(name)),
            summary);
    traced.subjects.stream()
        .filter(
            each ->
                !merge.parts.containsKey(each.name())
                    && (matcher.isDeleted(each.traced())
                        || merge.notes.block(each.traced()).isPresent()))
        .forEach(each -> merge.deleted.add(each.name()));
    traced.subjects.stream()
        .filter(each -> !merge.deleted.contains(each.name()))
        .forEach(each -> merge.subject(each, traced));
    traced.routes.forEach(merge::route);
    merge.added.forEach(
        (kind, declarations) ->
            merge.editor.declare(kind, declarations.toString().stripTrailing()));
    ImportSummary.section("The traces changed", merge.changes, report);
    return TrophicLanguage.read(merge.editor.sources());
  }

  private void subject(TracedModel.Subject subject, TracedModel traced) {
    List<TracedModel.Use> uses =
        subject.uses().stream().filter(use -> !deleted.contains(use.target())).toList();
    if (parts.get(subject.name()) instanceof Component own) {
      Map<String, List<Communication>> present = TrafficBuilder.usesByTarget(own);
      List<ImportNote> all = new ArrayList<>(subject.notes());
      for (TracedModel.Use use : uses) {
        Part target = parts.get(use.target());
        Optional<CallTally.Verdict> before =
            target == null ? Optional.empty() : notes.verdict(own, target);
        if (use.verdict() == CallTally.Verdict.USED
            && before.filter(each -> each != use.verdict()).isPresent()) {
          // Traces without a failure do not undo what a failure has shown.
          all.remove(use.note());
        } else {
          use(own, use, before, present.getOrDefault(use.target(), List.of()));
        }
      }
      Set<String> renewed =
          all.stream()
              .flatMap(note -> TraceNotes.target(note).stream())
              .collect(Collectors.toSet());
      notes.block(own).stream()
          .flatMap(block -> block.lines.values().stream())
          .filter(
              note -> TraceNotes.target(note).filter(name -> !renewed.contains(name)).isPresent())
          .forEach(all::add);

      subject.load().ifPresent(rate -> raiseLoad(own, rate, all));
      rewrite(own, all);
      return;
    }
    Kind kind = subject.external() ? Kind.EXTERNAL : Kind.SERVICE;
    Optional<Instance> host = traced.host(subject);
    List<String> clauses = new ArrayList<>();
    clauses.add(
        kind.keyword()
            + " "
            + Names.write(subject.name())
            + host.map(each -> " on " + Notation.of(each)).orElse(""));
    if (!uses.isEmpty()) {
      clauses.add(
          ImportNote.USES
              + Notation.list(
                  uses,
                  use ->
                      (use.isOptional() ? ImportNote.OPTIONAL : "") + Names.write(use.target())));
    }
    String doubt =
        host.stream()
            .flatMap(each -> TracedModel.guessed(subject, each).stream())
            .map(note -> "// " + note + "\n")
            .collect(Collectors.joining());
    declare(kind, subject.name(), doubt + comments(subject.notes()), clauses);
  }

  /**
   * A load that the user took from the notes follows them up, but a quiet sample lowers nothing.
   */
  private void raiseLoad(Component own, String rate, List<ImportNote> fresh) {
    String noted = notes.block(own).map(block -> block.claim(TraceNotes.LOAD)).orElse("");
    Load load = own.getLoad();
    if (load == null || !load.getBase().toPlainString().equals(noted)) {
      return;
    }
    if (new BigDecimal(rate).compareTo(load.getBase()) > 0) {
      editor.set(
          own,
          Clause.LOAD,
          Clause.LOAD.value(own, link -> "").orElse("").replaceFirst("\\S+", rate));
      record("new loads", own.getName() + " " + rate);
    } else {
      fresh.replaceAll(
          note ->
              note.claim().startsWith(TraceNotes.LOAD)
                  ? new ImportNote(TraceNotes.LOAD + noted, note.reason())
                  : note);
    }
  }

  private void use(
      Component own,
      TracedModel.Use use,
      Optional<CallTally.Verdict> before,
      List<Communication> present) {
    String edge = own.getName() + " → " + use.target();
    if (present.isEmpty() && before.isEmpty()) {
      editor.addUse(own, Names.write(use.target()), use.isOptional());
      record("new uses", edge);
    } else if (use.verdict() != CallTally.Verdict.USED
        && !before.equals(Optional.of(use.verdict()))) {
      present.stream()
          .filter(each -> each.isOptional() != use.isOptional())
          .forEach(
              each -> {
                editor.setOptional(each, use.isOptional());
                record(
                    use.isOptional()
                        ? "now optional"
                        : "no longer optional, as requests failed with it",
                    edge);
              });
    }
  }

  private void route(TracedModel.Route seen) {
    List<String> needs = seen.needs().stream().filter(name -> !deleted.contains(name)).toList();
    TracedModel.Route route =
        new TracedModel.Route(seen.name(), seen.traced(), needs, seen.weight(), seen.load());
    TraceNotes.Block before = notes.block(route.traced()).orElse(null);
    if (needs.isEmpty()) {
      return;
    } else if (before == null) {
      declare(
          Kind.JOURNEY,
          route.name(),
          comments(route.notes()),
          List.of(
              "journey " + Names.write(route.name()),
              ImportNote.REQUIRES + route.formula(),
              TraceNotes.WEIGHT + route.weight()));
    } else if (before.part.orElse(null) instanceof Journey own) {
      journey(own, route, before);
    }
  }

  private void journey(Journey own, TracedModel.Route seen, TraceNotes.Block before) {
    String mine = own.getRequires() == null ? "" : Notation.of(own.getRequires());
    String earlier = before.claim(ImportNote.REQUIRES);
    TracedModel.Route route = seen;
    if (mine.equals(earlier)) {
      Set<String> needs = new LinkedHashSet<>();
      own.eAllContents()
          .forEachRemaining(
              each -> {
                if (each instanceof Reference reference) {
                  needs.add(reference.getPart().getName());
                }
              });
      if (needs.addAll(seen.needs())) {
        record("new needs of", own.getName());
      }
      route =
          new TracedModel.Route(
              seen.name(), seen.traced(), List.copyOf(needs), seen.weight(), seen.load());
      editor.set(own, Clause.REQUIRES, route.formula());
    } else if (!seen.formula().equals(earlier) && !seen.formula().equals(mine)) {
      record("kept your formula, though the calls have changed", own.getName());
    }
    if (String.valueOf(own.getWeight()).equals(before.claim(TraceNotes.WEIGHT))
        && own.getWeight() != route.weight()) {
      editor.set(own, Clause.WEIGHT, String.valueOf(route.weight()));
      record("new weights", own.getName() + " " + route.weight());
    }
    rewrite(own, route.notes());
  }

  private void declare(Kind kind, String name, String comments, List<String> clauses) {
    added
        .computeIfAbsent(kind, key -> new StringBuilder())
        .append('\n')
        .append(comments)
        .append('\n')
        .append(LineWrapper.clauses(clauses))
        .append('\n');
    record("added", name);
  }

  /** Line by line, so that the user's comments beside and between the notes stay. */
  private void rewrite(Part own, List<ImportNote> fresh) {
    List<Span> lines =
        notes.block(own).map(block -> List.copyOf(block.lines.keySet())).orElse(List.of());
    if (lines.isEmpty()) {
      int start = MentionFinder.extent(own).offset();
      boolean first =
          start == 0
              || text.charAt(start - 1) == '\n'
              || text.startsWith(SourceText.MARK, start - 1);
      editor.replace(new Span(start, 0), (first ? "" : "\n") + comments(fresh) + "\n");
    }
    for (int index = 0; index < lines.size(); index++) {
      int end = index == lines.size() - 1 ? fresh.size() : Math.min(index + 1, fresh.size());
      if (index < end) {
        editor.replace(lines.get(index), comments(fresh.subList(index, end)));
      }
    }
  }

  private static String comments(List<ImportNote> own) {
    return TraceNotes.lines(own).stream()
        .map(line -> "// " + line)
        .collect(Collectors.joining("\n"));
  }

  private void record(String change, String subject) {
    changes.computeIfAbsent(change, key -> new LinkedHashSet<>()).add(subject);
  }
}
