package dev.trophic.manifests.kubernetes;

import dev.trophic.language.edit.MentionFinder;
import dev.trophic.language.edit.ModelEditor;
import dev.trophic.language.formatting.DrillPrinter;
import dev.trophic.language.formatting.TextFormatter;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.SelectorTerm;
import dev.trophic.model.diagnostics.Document;
import dev.trophic.model.diagnostics.SourceSet;
import dev.trophic.model.diagnostics.Span;
import dev.trophic.model.drills.ClusterCall;
import dev.trophic.model.drills.Command;
import dev.trophic.model.drills.Control;
import dev.trophic.model.drills.Drill;
import dev.trophic.model.drills.DrillsPackage;
import dev.trophic.model.semantics.Kind;
import dev.trophic.model.semantics.Notation;
import dev.trophic.model.semantics.Parts;
import dev.trophic.workspace.input.ImportSummary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * Carries what an update has changed into the drills that have {@code kubernetes} steps: other
 * nodes and zones, and new workloads. All else in them is the user's, and stays.
 */
final class DrillMerge {
  private static final Pattern HOST =
      Pattern.compile("zone=\\$\\{name}|node=\\$\\{(name|replica}/\\$\\{replicas)}");
  private static final String NODE = "node=";
  private static final String ASSUMED = "assumed=";
  private static final String NAMESPACE = "namespace=";
  private static final String OPTION = "--";

  private final Deployment before;
  private final Document updated;
  private final Drill fresh;
  private final boolean complete;
  private final ModelEditor editor;
  private final Set<String> changed = new LinkedHashSet<>();

  /** The controls of a new import, for no more than what the model did not have. */
  private final List<Control> newcomers = new ArrayList<>();

  /**
   * Prepares the merge with the drill that a new import would write.
   *
   * @param complete whether what no drill names counts as new, though the model had it
   */
  DrillMerge(Deployment before, Document updated, Drill fresh, boolean complete) {
    this.complete = complete;
    this.before = before;
    this.updated = updated;
    this.fresh = fresh;
    editor = new ModelEditor(updated);
    Set<String> added = new HashSet<>(words(updated.deployment().getComponents()));
    added.removeAll(complete ? controlled(updated.deployment()) : words(before.getComponents()));
    for (Control control : EcoreUtil.copyAll(fresh.getControls())) {
      control.getTargets().getIncluded().removeIf(term -> !added.contains(term.getWord()));
      if (!control.getTargets().getIncluded().isEmpty()) {
        newcomers.add(control);
      }
    }
  }

  SourceSet result(List<String> changes) {
    List<Drill> drills = clusterDrills(updated.deployment());
    List<Drill> own = drills.stream().filter(this::isOfTheseManifests).toList();
    for (Drill drill : own.isEmpty() && complete ? drills.subList(0, 1) : own) {
      List<ClusterCall> calls = Parts.within(drill, ClusterCall.class);
      calls.stream().filter(DrillMerge::isOfHost).forEach(this::follow);
      add(drill, values(calls.get(calls.size() - 1), OPTION));
      slowDown(drill);
    }
    if (!changed.isEmpty()) {
      ImportSummary.section("In the drill", Map.of("changed", changed), changes);
    }
    return editor.sources();
  }

  static List<Drill> clusterDrills(Deployment deployment) {
    return deployment.getDrills().stream()
        .filter(drill -> !Parts.within(drill, ClusterCall.class).isEmpty())
        .toList();
  }

  /** The words for all that the drills of a cluster fail or probe. */
  private static Set<String> controlled(Deployment deployment) {
    Set<String> named =
        clusterDrills(deployment).stream()
            .flatMap(drill -> Parts.within(drill, SelectorTerm.class).stream())
            .map(SelectorTerm::getWord)
            .collect(Collectors.toSet());
    return words(
        deployment.getComponents().stream()
            .filter(
                each ->
                    named.contains(each.getName())
                        || Kind.of(each).isInfrastructure()
                            && named.contains(Kind.of(each).keyword()))
            .toList());
  }

  /** An included file can have the drill of other manifests. */
  private boolean isOfTheseManifests(Drill drill) {
    return updated.sources().files().size() == 1
        || !Collections.disjoint(workloads(drill), workloads(fresh));
  }

  private static List<String> workloads(Drill drill) {
    return Parts.within(drill, SelectorTerm.class).stream()
        .map(SelectorTerm::getWord)
        .filter(word -> !Kind.isKeyword(word))
        .toList();
  }

  /** What selectors can name, of all that runs in the cluster. */
  private static Set<String> words(List<Component> components) {
    return components.stream()
        .filter(each -> Kind.of(each) != Kind.EXTERNAL)
        .flatMap(each -> Stream.of(each.getName(), Kind.of(each).keyword()))
        .collect(Collectors.toSet());
  }

  private static boolean isOfHost(ClusterCall call) {
    return call.getArguments().stream().anyMatch(HOST.asMatchPredicate());
  }

  private static List<String> values(Command step, String start) {
    return step.getArguments().stream().filter(each -> each.startsWith(start)).toList();
  }

  private List<String> freshValues(String start) {
    return Parts.within(fresh, ClusterCall.class).stream()
        .flatMap(call -> values(call, start).stream())
        .distinct()
        .toList();
  }

  private void follow(ClusterCall call) {
    ClusterCall copy = EcoreUtil.copy(call);
    if (!hosts(before).equals(hosts(updated.deployment()))) {
      if (!values(call, NODE).isEmpty()) {
        set(copy, NODE, freshValues(NODE));
      }
      if (call.eContainmentFeature() == DrillsPackage.Literals.CONTROL__FAIL) {
        set(copy, ASSUMED, freshValues(ASSUMED));
      }
    }
    Set<String> namespaces = new LinkedHashSet<>(namespaces(call));
    boolean more =
        namespaces.addAll(
            newcomers.stream()
                .flatMap(each -> Parts.within(each, ClusterCall.class).stream())
                .filter(each -> !isOfHost(each))
                .flatMap(each -> namespaces(each).stream())
                .toList());
    if (more) {
      set(copy, NAMESPACE, List.copyOf(namespaces));
    }
    if (!copy.getArguments().equals(call.getArguments())) {
      editor.replace(MentionFinder.extent(call), DrillPrinter.print(copy));
      changed.add("the faults of zones and nodes");
    }
  }

  private static List<String> hosts(Deployment deployment) {
    return deployment.getComponents().stream()
        .filter(each -> Kind.of(each).isInfrastructure())
        .map(Component::getName)
        .toList();
  }

  private static List<String> namespaces(ClusterCall call) {
    List<String> named = values(call, NAMESPACE);
    return named.isEmpty() ? List.of(NAMESPACE) : named;
  }

  /** Puts arguments in the place of those that begin alike, or else before the options. */
  private static void set(Command step, String start, List<String> values) {
    List<String> arguments = step.getArguments();
    int index =
        Stream.of(start, OPTION)
            .flatMap(each -> values(step, each).stream())
            .findFirst()
            .map(arguments::indexOf)
            .orElse(arguments.size());
    arguments.removeIf(each -> each.startsWith(start));
    arguments.addAll(index, values);
  }

  /**
   * New names join a control that has the same lines. The steps get the drill's options for
   * kubectl.
   */
  private void add(Drill drill, List<String> options) {
    Control last = drill.getControls().get(drill.getControls().size() - 1);
    StringBuilder text = new StringBuilder();
    for (Control control : EcoreUtil.copyAll(newcomers)) {
      for (Command step : Parts.within(control, Command.class)) {
        int context = step.getArguments().indexOf(values(step, "--context=").get(0));
        step.getArguments().remove(context);
        step.getArguments().addAll(context, options);
      }
      String names = Notation.of(control.getTargets());
      // A later control wins, so once one is appended, the rest follow it.
      Optional<Control> twin =
          drill.getControls().stream()
              .filter(each -> text.isEmpty() && isAlike(each, control))
              .findFirst();
      if (twin.isPresent()) {
        append(twin.get().getTargets(), ", " + names);
      } else {
        text.append(
            ("\n" + DrillPrinter.print(control)).replace("\n", "\n" + TextFormatter.INDENT));
      }
      control
          .getTargets()
          .getIncluded()
          .forEach(term -> changed.add("a control for " + term.getWord()));
    }
    if (!text.isEmpty()) {
      append(last, text.toString());
    }
  }

  private static boolean isAlike(Control own, Control added) {
    Control renamed = EcoreUtil.copy(added);
    renamed.setTargets(EcoreUtil.copy(own.getTargets()));
    return !own.getTargets().isEverything()
        && own.getTargets().getExcluded().isEmpty()
        && DrillPrinter.print(renamed).equals(DrillPrinter.print(own));
  }

  private void append(EObject anchor, String text) {
    editor.replace(new Span(MentionFinder.extent(anchor).end(), 0), text);
  }

  /** The time for workloads without checks is too short once they have one. */
  private void slowDown(Drill drill) {
    if (KubernetesDrill.QUICK_SETTLE.equals(drill.getSettle())
        && !fresh.getSettle().equals(drill.getSettle())) {
      NodeModelUtils.findNodesForFeature(drill, DrillsPackage.Literals.DRILL__SETTLE)
          .forEach(
              node ->
                  editor.replace(
                      new Span(node.getOffset(), node.getLength()), fresh.getSettle().toString()));
      changed.add("'settle', for the readiness checks");
    }
  }
}
