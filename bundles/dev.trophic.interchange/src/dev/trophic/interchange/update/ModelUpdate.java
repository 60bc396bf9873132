package dev.trophic.interchange.update;

import dev.trophic.interchange.ImportOptions;
import dev.trophic.interchange.ModelFiles;
import dev.trophic.interchange.ModelFormat;
import dev.trophic.interchange.ReadException;
import dev.trophic.interchange.manifest.Cluster;
import dev.trophic.interchange.manifest.Draft;
import dev.trophic.interchange.manifest.Landscape;
import dev.trophic.interchange.manifest.Note;
import dev.trophic.interchange.manifest.Spread;
import dev.trophic.interchange.manifest.Summary;
import dev.trophic.interchange.tree.Place;
import dev.trophic.language.TrophicLanguage;
import dev.trophic.language.edit.Clause;
import dev.trophic.language.edit.Lines;
import dev.trophic.language.edit.Mentions;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.model.Component;
import dev.trophic.model.InternalComponent;
import dev.trophic.model.Part;
import dev.trophic.model.VirtualMachine;
import dev.trophic.model.Zone;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.Finding;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.diagnostics.SourceText;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.Replicas;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A merge of three versions: the model, the manifests, and the manifests as the model's notes
 * remember them. Only what changed in the manifests changes in the model.
 */
public final class ModelUpdate {
  private static final String GONE = "the files no longer have it";

  private final Document model;
  private final Landscape landscape;
  private final Pairing pairing;
  private final ModelEditor editor;
  private final Draft draft;
  private final Map<String, Set<String>> changes = new LinkedHashMap<>();
  private final Set<Component> placed = new LinkedHashSet<>();
  private final Document result;

  /**
   * Merges.
   *
   * @param model analysable {@code .trophic} text
   * @param options where they give no size for an assumed cluster, it keeps that of the model
   * @throws ReadException if the result is invalid, as when a formula names a replica that is gone
   */
  public ModelUpdate(Document model, Landscape landscape, ImportOptions options, Summary summary) {
    this.model = model;
    this.landscape = landscape;
    pairing = new Pairing(model);
    editor = new ModelEditor(model);
    draft = draft(options, summary);
    List<Component> fresh = draft.deployment().getComponents();
    boolean resized = fresh.stream().anyMatch(this::isResized);
    for (Component component : fresh) {
      if (!Kind.of(component).isInfrastructure()) {
        merge(component, resized);
      }
    }
    Set<Component> needed = Leftovers.ground(placed.stream());
    fresh.stream().filter(needed::contains).forEach(this::mergeGround);
    Set<String> obsolete = obsolete();
    result = prune(reread(editor), obsolete);
    requireValid(result, "the update would break the model, which is left as it is: ");
  }

  /**
   * Reads a model that can be updated.
   *
   * @throws ReadException if it is none
   */
  public static Document load(Path file) {
    if (!ModelFormat.of(file.toString()).equals(Optional.of(ModelFormat.TROPHIC))) {
      throw Place.of(file).refuse(Rule.UNREADABLE_FILE, "only a .trophic file can be updated");
    }
    Document model = ModelFiles.read(file);
    requireValid(model, "");
    return model;
  }

  private static void requireValid(Document document, String preamble) {
    for (Finding each : document.findings()) {
      if (each.rule().blocksAnalysis()) {
        throw new ReadException(
            document.source().finding(each.rule(), each.span(), preamble + each.message()));
      }
    }
  }

  public Document result() {
    return result;
  }

  /** What should run and does not, under the model's names. */
  public Set<String> stopped() {
    Set<String> names = new LinkedHashSet<>();
    Map<String, Part> parts = Parts.byName(result.deployment());
    for (Instance each : draft.stopped()) {
      Part part = parts.get(pairing.inModel(each.part().getName()));
      if (part != null) {
        int replica = Replicas.count(part) > 0 ? Math.max(1, each.replica()) : each.replica();
        names.add(new Instance(part, replica).name());
      }
    }
    return names;
  }

  /** Lines that tell what changed in the model. */
  public List<String> changes() {
    List<String> lines = new ArrayList<>();
    Summary.section("Changed", changes, lines);
    return lines;
  }

  private Draft draft(ImportOptions options, Summary summary) {
    int zones = options.zones();
    int nodes = options.nodes();
    if (landscape.machines().isEmpty()
        && pairing.part(Cluster.nodeName(landscape)).orElse(null) instanceof VirtualMachine node
        && Replicas.count(node) > 0) {
      int least = Cluster.least(landscape, Spread.Scope.ZONE);
      zones = zones > 0 ? zones : Math.max(least, Placement.listedHosts(node).size());
      least = Math.max(zones, Cluster.least(landscape, Spread.Scope.NODE));
      nodes = nodes > 0 ? nodes : Math.max(least, Replicas.count(node));
    }
    return new Draft(landscape, zones, nodes, summary);
  }

  /** Whether this is the assumed cluster, and the model has it in another size. */
  private boolean isResized(Component fresh) {
    return fresh instanceof VirtualMachine
        && Replicas.count(fresh) > 0
        && pairing.part(fresh.getName()).orElse(null) instanceof VirtualMachine node
        && (Replicas.count(node) != Replicas.count(fresh)
            || Math.max(1, Math.min(Replicas.count(node), Placement.listedHosts(node).size()))
                != Placement.listedHosts(fresh).size());
  }

  private void merge(Component fresh, boolean resized) {
    String name = fresh.getName();
    Notes before = pairing.notes(name);
    Optional<Part> own = pairing.part(name);
    if (own.orElse(null) instanceof Component component && !Kind.of(component).isInfrastructure()) {
      mergeShape(component, fresh, before, resized);
      new UsesMerge(editor, pairing, landscape.dormant(), this::record)
          .merge(component, fresh, before);
      rewrite(before, draft.notes(fresh), component);
    } else if (own.isPresent()) {
      record("not added, as the model has another use for the name", name);
    } else if (before.isEmpty()) {
      String notes = comments(draft.notes(fresh)) + "\n";
      editor.declare(Kind.of(fresh), "\n" + notes + declaration(fresh));
      placed.add(fresh);
      record("added", name);
    }
  }

  private void mergeShape(Component own, Component fresh, Notes before, boolean resized) {
    Integer count = fresh.getReplicaCount();
    boolean scaled = !before.hasReplicas(count) && !Objects.equals(count, own.getReplicaCount());
    if (scaled) {
      editor.setReplicaCount(own, count);
      record("scaled", own.getName() + " to " + Instance.of(fresh).size());
    }
    if (!(own instanceof InternalComponent) || Placement.isRescheduled(own)) {
      return;
    }
    boolean moved =
        !Notes.placement(before.lines().values()).equals(Notes.placement(draft.notes(fresh)));
    boolean due = scaled || resized || own.getHosting() == null || moved && !before.isEmpty();
    if (fresh.getHosting() == null) {
      // One replica cannot stay on several hosts.
      if (scaled && count == null && own.getHosting() != null) {
        editor.set(own, Clause.HOSTING, ModelEditor.write(Placement.deal(own).get(0)));
      }
    } else if (due) {
      place(own, fresh, scaled || Objects.equals(count, own.getReplicaCount()));
    }
  }

  private void place(Component own, Component fresh, boolean sameCount) {
    String hosts =
        sameCount || own.getReplicaCount() != null
            ? hosts(fresh)
            : ModelEditor.write(Placement.deal(fresh).get(0));
    placed.add(fresh);
    if (!hosts.equals(hosts(own))) {
      editor.set(own, Clause.HOSTING, hosts);
      record("moved", own.getName());
    }
  }

  private void mergeGround(Component fresh) {
    Optional<Part> own = pairing.part(fresh.getName());
    if (own.isEmpty()) {
      boolean replaced = fresh instanceof Zone && isUnneededZone();
      if (!replaced) {
        editor.declare(Kind.of(fresh), declaration(fresh));
        record("added", fresh.getName());
      }
    } else if (isResized(fresh) && own.get() instanceof Component node) {
      editor.setReplicaCount(node, fresh.getReplicaCount()).set(node, Clause.HOSTING, hosts(fresh));
      record("scaled", node.getName() + " to " + fresh.getReplicaCount());
    }
  }

  /** The assumed zones are of no use where the model's nodes stay in zones of its own. */
  private boolean isUnneededZone() {
    return landscape.machines().isEmpty()
        && pairing.part(Cluster.nodeName(landscape)).isPresent()
        && draft.deployment().getComponents().stream().noneMatch(this::isResized);
  }

  private String declaration(Component fresh) {
    List<String> clauses = new ArrayList<>();
    clauses.add(Kind.of(fresh).keyword());
    clauses.add(Notation.indexed(fresh.getName(), fresh.getReplicaCount()));
    if (fresh.getHosting() != null) {
      clauses.add(Clause.HOSTING.keyword(Kind.of(fresh)) + " " + hosts(fresh));
    } else if (fresh instanceof InternalComponent) {
      usualHost().ifPresent(host -> clauses.add("on " + ModelEditor.write(host)));
    }
    clauses.addAll(UsesMerge.clauses(fresh, pairing));
    return String.join(" ", clauses);
  }

  /**
   * Where the user has given hosts to what the manifests do not place, a newcomer needs one too.
   */
  private Optional<Instance> usualHost() {
    Optional<Instance> host =
        model.deployment().getComponents().stream()
            .filter(InternalComponent.class::isInstance)
            .flatMap(each -> Placement.listedHosts(each).stream())
            .map(each -> each.expand().get(0))
            .findFirst();
    host.ifPresent(each -> record("guessed the host of what was added", each.name()));
    return host;
  }

  private static String hosts(Component component) {
    return Notation.list(Placement.listedHosts(component), ModelEditor::write);
  }

  private void rewrite(Notes before, List<Note> notes, Component own) {
    List<Note> all = new ArrayList<>(notes);
    before.lines().values().stream()
        .filter(note -> UsesMerge.isDormant(note, landscape.dormant()))
        .forEach(all::add);
    if (before.isEmpty()) {
      int start = Mentions.extent(own).offset();
      boolean first = new Lines(model.source().text()).start(start) == start;
      editor.replace(new Span(start, 0), (first ? "" : "\n") + comments(all) + "\n");
    } else if (!all.equals(List.copyOf(before.lines().values()))) {
      before.lines().keySet().stream()
          .skip(1)
          .forEach(line -> editor.replace(withBreak(model, line), ""));
      editor.replace(before.lines().keySet().iterator().next(), comments(all));
    }
  }

  private static String comments(List<Note> notes) {
    return notes.stream().map(note -> "// " + note).collect(Collectors.joining("\n"));
  }

  /** A line with the break that ends it. */
  private static Span withBreak(Document document, Span line) {
    String text = document.source().text();
    int length = text.startsWith("\r\n", line.end()) ? 2 : 1;
    return Span.between(line.offset(), Math.min(text.length(), line.end() + length));
  }

  /** What an earlier import declared, or stood on, and this one does not. */
  private Set<String> obsolete() {
    Set<String> present = new HashSet<>(Parts.byName(draft.deployment()).keySet());
    present.addAll(landscape.dormant());
    List<Component> imported = new ArrayList<>();
    Set<String> obsolete = new LinkedHashSet<>();
    for (Notes notes : pairing.notes()) {
      if (pairing.part(notes.name()).orElse(null) instanceof Component component) {
        imported.add(component);
        if (!present.contains(notes.name())) {
          obsolete.add(component.getName());
        }
      }
    }
    Leftovers.ground(imported.stream()).stream()
        .map(Component::getName)
        .filter(name -> !present.contains(name))
        .forEach(obsolete::add);
    return obsolete;
  }

  /** A second pass, since only the edited model shows what nothing names any more. */
  private Document prune(Document merged, Set<String> obsolete) {
    if (obsolete.isEmpty() || !merged.isAnalysable()) {
      return merged;
    }
    ModelEditor remover = new ModelEditor(merged);
    Pairing now = new Pairing(merged);
    List<Part> going =
        Leftovers.among(
            merged.deployment(),
            obsolete,
            (part, holder) -> {
              if (!Kind.of(part).isInfrastructure()) {
                record("kept, though " + GONE, part.getName() + " (for " + holder + ")");
              }
            });
    going.forEach(part -> record("removed", part.getName()));
    going.forEach(remover::remove);
    for (Notes notes : now.notes()) {
      if (now.part(notes.name()).filter(going::contains).isPresent()) {
        notes.lines().keySet().forEach(line -> remover.replace(withBreak(merged, line), ""));
        blankLineAbove(merged, notes.start()).ifPresent(blank -> remover.replace(blank, ""));
      }
    }
    return reread(remover);
  }

  private static Optional<Span> blankLineAbove(Document document, int start) {
    return Stream.of("\r\n", "\n")
        .filter(end -> document.source().text().startsWith(end + end, start - 2 * end.length()))
        .map(end -> new Span(start - end.length(), end.length()))
        .findFirst();
  }

  private Document reread(ModelEditor edits) {
    return TrophicLanguage.read(new SourceText(model.source().file(), edits.result()));
  }

  private void record(String change, String subject) {
    changes.computeIfAbsent(change, key -> new LinkedHashSet<>()).add(subject);
  }
}
