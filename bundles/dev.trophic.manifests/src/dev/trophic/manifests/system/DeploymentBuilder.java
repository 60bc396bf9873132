package dev.trophic.manifests.system;

import dev.trophic.language.formatting.ImportedComments;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.language.notes.QuestionNotes;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.semantics.Clause;
import dev.trophic.model.semantics.ImportedState;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Names;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.OpenQuestion;
import dev.trophic.workspace.input.FilePosition;
import dev.trophic.workspace.input.ImportSummary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** The model of a system, with the evidence for it. */
public final class DeploymentBuilder {
  private static final List<String> HEADER =
      List.of(
          "Imported. The comments that begin with '>' tell 'import --update' what the files said,",
          "and it rewrites them. To overrule one, change the declaration and leave the comment.");

  private final Deployment deployment = DeploymentFactory.eINSTANCE.createDeployment();
  private final Map<Workload, Component> components = new LinkedHashMap<>();
  private final Map<Component, List<ImportNote>> notes = new HashMap<>();
  private final Map<EObject, FilePosition> places = new HashMap<>();
  private final Set<Instance> stopped = new LinkedHashSet<>();
  private final SitePool sites;
  private final Map<Workload, ImportNote> unseenCalls;

  /**
   * Builds the model.
   *
   * @param zones how many to assume where the manifests have no nodes, or 0 for the default
   * @param nodes likewise
   * @param partial whether the system has other manifests too
   */
  public DeploymentBuilder(
      ManifestSystem system, int zones, int nodes, boolean partial, ImportSummary summary) {
    sites = new SitePool(system);
    unseenCalls = UnseenCalls.notes(system.workloads(), partial);
    NodePool cluster =
        new NodePool(machines(system, zones, nodes, summary), NodePool.names(system));
    List<Component> real = system.machines().stream().map(cluster::declareReal).toList();
    if (real.isEmpty() && !cluster.machines().isEmpty()) {
      Component assumed = cluster.declareAssumed(summary);
      annotate(assumed, ImportNote.CLUSTER, nodes > 0 ? List.of() : List.of(ImportNote.SIZED));
    }
    system.workloads().forEach(this::declare);
    deployment.setName(Names.isVisible(system.name()) ? system.name() : null);
    deployment.getComponents().addAll(cluster.components());
    deployment.getComponents().addAll(sites.components());
    deployment.getComponents().addAll(components.values());
    PlacementBuilder placement = new PlacementBuilder(cluster, deployment, components);
    for (Component node : real) {
      node.eAdapters().add(new ImportedState(Optional.empty(), List.of(), false));
      annotate(
          node,
          ImportNote.NODE,
          Stream.of(Clause.HOSTING, Clause.OFFERS)
              .flatMap(clause -> clause.text(node, link -> "").stream())
              .map(text -> new ImportNote(text, ""))
              .toList());
    }
    cluster.stopped().forEach(stopped::add);
    components.forEach((workload, component) -> complete(workload, component, placement, summary));
    OpenQuestion.toAsk(deployment)
        .forEach(each -> summary.leaveOut("the answers to these open questions", each.text()));
    ImportedComments.add(deployment, HEADER);
    stopped.forEach(
        each -> summary.leaveOut("that these are stopped, which only 'watch' counts", each.name()));
    components.values().stream()
        .filter(Component::isStopped)
        .forEach(each -> stopped.addAll(Instance.of(each).expand()));
  }

  private static List<ClusterNode> machines(
      ManifestSystem system, int zones, int nodes, ImportSummary summary) {
    boolean sized = zones > 0 || nodes > 0;
    if (!system.machines().isEmpty()) {
      if (sized) {
        summary.leaveOut("the given numbers of zones and nodes, since the files have real nodes");
      }
      return system.machines();
    } else if (!system.isScheduled()) {
      return List.of();
    } else if (sized || system.clustered()) {
      return AssumedCluster.of(system, zones, nodes);
    }
    summary.leaveOut("machines, of which Compose names none; give a number of nodes to add some");
    return List.of();
  }

  public Deployment deployment() {
    return deployment;
  }

  /** The first says what the component is. Regions and zones have none. */
  public List<ImportNote> notes(Component component) {
    return notes.getOrDefault(component, List.of());
  }

  /** Where the manifests declare a component. */
  public Optional<FilePosition> place(EObject component) {
    return Optional.ofNullable(places.get(component));
  }

  /** The components and replicas that should run, and do not. */
  public Set<Instance> stopped() {
    return stopped;
  }

  private void declare(Workload workload) {
    Component component =
        workload.runs()
            ? DeploymentFactory.eINSTANCE.createService()
            : DeploymentFactory.eINSTANCE.createExternalComponent();
    component.setName(workload.name());
    notes.put(component, sites.place(workload, component));
    if (workload.isMissing()) {
      stopped.add(Instance.of(component));
    }
    components.put(workload, component);
    places.put(component, workload.place());
  }

  private void checkRunning(Component component, List<ReplicaSpec.Running> running) {
    List<Instance> members = Instance.of(component).expand();
    IntStream.range(0, members.size())
        .filter(index -> index >= running.size() || !running.get(index).ready())
        .forEach(index -> stopped.add(members.get(index)));
  }

  private void complete(
      Workload workload, Component component, PlacementBuilder placement, ImportSummary summary) {
    List<ImportNote> details = new ArrayList<>(notes(component));
    if (!workload.namespace().isEmpty()) {
      details.add(new ImportNote(ImportNote.NAMESPACE, workload.namespace()));
    }
    workload.remarks().forEach(remark -> details.add(new ImportNote(ImportNote.REMARK, remark)));
    details.addAll(placement.notes(component));
    workload.doubts().forEach(doubt -> details.add(new ImportNote(ImportNote.DOUBT, doubt)));
    details.addAll(workload.state().apply(component, workload.sort()));
    details.addAll(StartBuilder.add(component, workload, components));
    details.addAll(UsesBuilder.add(component, workload.needs(), components));
    Stream.ofNullable(unseenCalls.get(workload)).forEach(details::add);
    annotate(component, workload.sort(), details);
    workload
        .schedule()
        .flatMap(ReplicaSpec::running)
        .ifPresent(running -> checkRunning(component, running));
    boolean seen = workload.schedule().filter(each -> !each.machines().isEmpty()).isPresent();
    if (seen) {
      summary.leaveOut(
          "where else a scheduler may put these, which stand where their Pods are; 'import --ignore-pods' writes their rules",
          workload.name());
    }
    List<String> doubts = new ArrayList<>(placement.doubts(component));
    doubts.addAll(workload.doubts());
    doubts.forEach(
        doubt ->
            summary.leaveOut(
                "what may keep replicas from running, so that no expectation on them passes",
                workload.name() + " (" + doubt + ")"));
    component
        .eAdapters()
        .add(
            new ImportedState(Optional.empty(), doubts, seen)
                .asking(QuestionNotes.read(component, details, Notation::of)));
  }

  private void annotate(Component component, String sort, List<ImportNote> details) {
    List<ImportNote> all = new ArrayList<>(details);
    all.add(
        0,
        new ImportNote(
            sort + " " + Notation.indexed(component.getName(), component.getReplicaCount()), ""));
    notes.put(component, all);
    ImportedComments.add(component, all.stream().map(ImportNote::toString).toList());
  }
}
