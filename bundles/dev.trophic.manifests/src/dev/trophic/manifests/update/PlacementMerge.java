package dev.trophic.manifests.update;

import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.ImportNotes;
import dev.trophic.language.notes.ManifestMatcher;
import dev.trophic.language.notes.NotedPlacement;
import dev.trophic.manifests.system.AssumedCluster;
import dev.trophic.manifests.system.DeploymentBuilder;
import dev.trophic.manifests.system.ManifestSystem;
import dev.trophic.manifests.system.NodePool;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.InternalComponent;
import dev.trophic.model.VirtualMachine;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.ImportedState;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Placement;
import dev.trophic.model.semantics.Replicas;
import dev.trophic.workspace.ImportOptions;
import dev.trophic.workspace.input.ImportSummary;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Merges replica counts, placements, and the regions, zones and nodes that those need. */
final class PlacementMerge {
  private final ModelEditor editor;
  private final ManifestMatcher matcher;
  private final BiConsumer<String, String> changes;
  private final ClauseMerge clauses;
  private final DeploymentBuilder builder;
  private final Set<String> imported;

  /** The assumed nodes, if the model has them already. */
  private final Optional<Component> ownNodes;

  private final Size size;

  /**
   * The cluster to assume, with 0 for a number that the import chooses.
   *
   * @param forOthers whether an import chose more nodes than these manifests need, for other
   *     manifests
   */
  private record Size(int zones, int nodes, boolean forOthers) {}

  /**
   * An assumed cluster keeps the model's size, unless an import chose that and it is now too small.
   *
   * @param shared whether other manifests have been imported into the model too
   */
  PlacementMerge(
      ModelEditor editor,
      ManifestMatcher matcher,
      BiConsumer<String, String> changes,
      ManifestSystem system,
      ImportOptions options,
      boolean shared,
      ImportSummary summary) {
    this.editor = editor;
    this.matcher = matcher;
    this.changes = changes;
    clauses = new ClauseMerge(editor, matcher, changes);
    String name = NodePool.nodeName(system);
    ownNodes =
        matcher
            .part(name)
            .filter(part -> part instanceof VirtualMachine && Replicas.count(part) > 0)
            .filter(part -> system.machines().isEmpty())
            .map(Component.class::cast);
    size =
        ownNodes
            .map(own -> size(own, matcher.notes(name), system, options, shared))
            .orElse(new Size(options.zones(), options.nodes(), false));
    builder = new DeploymentBuilder(system, size.zones(), size.nodes(), shared, summary);
    imported = Parts.byName(builder.deployment()).keySet();
  }

  private Size size(
      Component own,
      ImportNotes notes,
      ManifestSystem system,
      ImportOptions options,
      boolean shared) {
    int count = Replicas.count(own);
    boolean chosen = isChosen(notes, count);
    int zones = options.zones() == 0 ? keptZones(own, chosen && notes.isEmpty()) : options.zones();
    if (options.nodes() > 0) {
      return new Size(zones, options.nodes(), false);
    }
    boolean stays =
        !chosen
            || options.zones() == 0
                && (notes.isEmpty() || shared)
                && AssumedCluster.of(system, zones, 0).size() < count;
    return new Size(zones, stays ? Math.max(count, zones) : 0, stays && chosen && !notes.isEmpty());
  }

  /** The first release had fewer zones than the default if it had fewer replicas. */
  private static int keptZones(Component nodes, boolean byFirstRelease) {
    return byFirstRelease && zones(nodes) == Replicas.count(nodes) ? 0 : zones(nodes);
  }

  private boolean isChosen(ImportNotes notes, int count) {
    return notes.isEmpty()
        ? matcher.notes().stream()
            .anyMatch(
                each ->
                    matcher.part(each.name()).orElse(null) instanceof Component own
                        && new NotedPlacement(matcher, each, own).isInvented())
        : notes.hasReplicas(count) && notes.lines().containsValue(ImportNote.SIZED);
  }

  private static int zones(Component nodes) {
    return Math.max(1, (int) Placement.deal(nodes).stream().distinct().count());
  }

  /** The manifests, on the cluster that the model is to have. */
  DeploymentBuilder builder() {
    return builder;
  }

  /** The notes that a component of the model is to have. */
  List<ImportNote> notes(Component own, Component fresh) {
    return size.forOthers() && ownNodes.equals(Optional.of(own))
        ? Stream.concat(builder.notes(fresh).stream(), Stream.of(ImportNote.SIZED)).toList()
        : builder.notes(fresh);
  }

  /** Returns whether a scheduler places the component afterwards. */
  boolean merge(Component own, Component fresh, ImportNotes before) {
    Integer count = fresh.getReplicaCount();
    boolean assumed = ownNodes.equals(Optional.of(own));
    boolean scaled =
        (assumed || !before.hasReplicas(count)) && !Objects.equals(count, own.getReplicaCount());
    if (scaled) {
      editor.setReplicaCount(own, count);
      changes.accept(
          "replicas",
          own.getName() + " from " + Instance.of(own).size() + " to " + Instance.of(fresh).size());
    }
    boolean move =
        fresh.getHosting() != null
            && (assumed ? needsZones(own, fresh) : isDue(own, fresh, before));
    clauses.merge(own, fresh, before, move);
    if (scaled && count == null && !move && own.getHosting() != null && !Placement.isOpen(own)) {
      editor.set(own, Clause.HOSTING, Notation.of(Placement.deal(own).get(0)));
    }
    return Placement.isScheduled(move ? fresh : own);
  }

  /** The zones of assumed nodes stay, unless their number changes or the manifests name others. */
  private static boolean needsZones(Component own, Component fresh) {
    List<String> wanted = Placement.listedHosts(fresh).stream().map(Instance::name).toList();
    return zones(own) != zones(fresh)
        || wanted.stream().anyMatch(name -> !name.matches("zone-([a-z]|\\d+)"))
        || !wanted.equals(wanted.stream().sorted().toList());
  }

  /** Whether the model is to have a region or zone of the import. Its own nodes keep theirs. */
  boolean needsArea(Component area) {
    return ownNodes.isEmpty()
        || !LeftoverRemover.ground(
                builder.deployment().getComponents().stream()
                    .filter(VirtualMachine.class::isInstance))
            .contains(area)
        || builder.deployment().getComponents().stream()
            .anyMatch(
                fresh -> fresh instanceof VirtualMachine && needsZones(ownNodes.get(), fresh));
  }

  private boolean isDue(Component own, Component fresh, ImportNotes before) {
    NotedPlacement noted = new NotedPlacement(matcher, before, own);
    if (Placement.isRescheduled(own)
        || !(own instanceof InternalComponent || own instanceof VirtualMachine)) {
      return false;
    } else if (noted.isInvented()) {
      return !noted.isEdited()
          && Placement.listedHosts(own).stream()
              .map(Instance::part)
              .allMatch(
                  host ->
                      imported.contains(host.getName())
                          || Replicas.count(host) > 0
                          || ImportedState.isSeen(fresh));
    }
    return noted.hosting().isEmpty()
        ? own.getHosting() == null
        : !noted.hosting().equals(Clause.HOSTING.text(fresh, link -> "").orElse(""));
  }

  /** A new component's declaration, up to its uses. */
  List<String> declaration(Component fresh, Deployment model) {
    List<String> all = clauses.clauses(fresh);
    all.add(
        0,
        Kind.of(fresh).keyword()
            + " "
            + Notation.indexed(fresh.getName(), fresh.getReplicaCount()));
    // Where the user has given hosts to what the manifests do not place, a newcomer needs one too.
    model.getComponents().stream()
        .filter(
            each ->
                each instanceof InternalComponent
                    && fresh instanceof InternalComponent
                    && fresh.getHosting() == null)
        .flatMap(each -> Placement.listedHosts(each).stream())
        .map(each -> each.expand().get(0))
        .findFirst()
        .ifPresent(
            host -> {
              changes.accept("guessed the host of what was added", host.name());
              all.add(1, "on " + Notation.of(host));
            });
    return all;
  }
}
