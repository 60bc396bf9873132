package dev.trophic.manifests.update;

import com.google.common.graph.SuccessorsFunction;
import com.google.common.graph.Traverser;
import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.ImportNotes;
import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.InternalComponent;
import dev.trophic.model.NamedElement;
import dev.trophic.model.Part;
import dev.trophic.model.Reference;
import dev.trophic.model.SelectorTerm;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.drills.Control;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Removes what the manifests no longer have, unless something that stays still names it. */
final class LeftoverRemover {
  private static final ImportNote GONE =
      new ImportNote(ImportNote.DOUBT, "the files no longer have it");

  private LeftoverRemover() {}

  /**
   * A second pass, since only the edited model shows what nothing names any more. A workload that
   * has to stay is in doubt, so that no expectation passes on it.
   *
   * @param obsolete the names of what the manifests no longer have
   */
  static Document remove(
      Document merged, Set<String> obsolete, BiConsumer<String, String> changes) {
    if (obsolete.isEmpty() || !ModelEditor.canEdit(merged)) {
      return merged;
    }
    ModelEditor editor = new ModelEditor(merged);
    List<Part> going =
        among(
            merged.deployment(),
            obsolete,
            (part, holder) -> {
              if (!Kind.of(part).isInfrastructure()) {
                changes.accept(
                    "kept, though the files no longer have it",
                    part.getName() + " (for " + holder + ")");
              }
            });
    going.forEach(part -> changes.accept("removed", part.getName()));
    going.forEach(editor::remove);
    idleControls(merged.deployment(), going)
        .forEach(control -> editor.delete(MentionFinder.extent(control)));
    ManifestMatcher matcher = new ManifestMatcher(merged.deployment(), merged.text());
    for (ImportNotes notes : matcher.notes()) {
      Part part = matcher.part(notes.name()).orElse(null);
      if (part != null && going.contains(part)) {
        NoteLines.remove(editor, merged, notes);
      } else if (part instanceof InternalComponent
          && obsolete.contains(part.getName())
          && !notes.isAddress()
          && !notes.lines().containsValue(GONE)) {
        NoteLines.append(editor, merged, notes, GONE);
      }
    }
    return TrophicLanguage.read(editor.sources());
  }

  /**
   * The parts that can go.
   *
   * @param candidates the names of those that the manifests no longer have
   * @param kept takes each that must stay, with what names it
   */
  private static List<Part> among(
      Deployment deployment, Set<String> candidates, BiConsumer<Part, String> kept) {
    Map<String, Part> parts = Parts.byName(deployment);
    Set<String> going = new LinkedHashSet<>(candidates);
    Deque<NamedElement> staying = new ArrayDeque<>(deployment.getScenarios());
    parts.values().stream().filter(part -> !going.contains(part.getName())).forEach(staying::add);
    while (!staying.isEmpty()) {
      NamedElement holder = staying.remove();
      Stream.concat(
              Parts.within(holder, Reference.class).stream().map(each -> each.getPart().getName()),
              Parts.within(holder, SelectorTerm.class).stream().map(SelectorTerm::getWord))
          .filter(going::remove)
          .flatMap(name -> Stream.ofNullable(parts.get(name)))
          .forEach(
              part -> {
                kept.accept(part, holder.getName());
                staying.add(part);
              });
    }
    return going.stream().flatMap(name -> Stream.ofNullable(parts.get(name))).toList();
  }

  /** The controls that select only kinds of which nothing stays, as when the last zone goes. */
  private static List<Control> idleControls(Deployment deployment, List<Part> going) {
    Set<String> gone =
        going.stream()
            .map(part -> Kind.of(part).keyword())
            .collect(Collectors.toCollection(HashSet::new));
    Parts.of(deployment).stream()
        .filter(part -> !going.contains(part))
        .forEach(part -> gone.remove(Kind.of(part).keyword()));
    return Parts.within(deployment, Control.class).stream()
        .filter(
            each ->
                !each.getTargets().isEverything()
                    && each.getTargets().getIncluded().stream()
                        .map(SelectorTerm::getWord)
                        .allMatch(gone::contains))
        .toList();
  }

  /** The regions, zones and nodes that carry the given components, however indirectly. */
  static Set<Component> ground(Stream<Component> components) {
    SuccessorsFunction<Component> hosts =
        component ->
            Placement.listedHosts(component).stream()
                .map(Instance::part)
                .filter(host -> Kind.of(host).isInfrastructure())
                .map(Component.class::cast)
                .toList();
    Set<Component> ground = new LinkedHashSet<>();
    Traverser.forGraph(hosts).breadthFirst(components.toList()).forEach(ground::add);
    ground.removeIf(component -> !Kind.of(component).isInfrastructure());
    return ground;
  }
}
