package dev.trophic.model.semantics;

import static dev.trophic.model.diagnostics.Phrases.quote;
import static java.util.Objects.requireNonNull;

import dev.trophic.model.Amount;
import dev.trophic.model.Assumption;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.PlacementRule;
import dev.trophic.model.Reference;
import dev.trophic.model.TimeSpan;
import dev.trophic.model.VirtualMachine;
import dev.trophic.model.diagnostics.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** What the manifests said about a component when it was last imported. A copy does not have it. */
public final class ImportedState extends AdapterImpl {
  /** The doubt about hosts that the first release chose. */
  public static final String INVENTED = "an earlier release chose its hosts; run 'import --update'";

  private static final int HOSTS_SHOWN = 4;

  private final Optional<Component> imported;
  private final List<String> doubts;
  private final boolean seen;
  private final List<Uncertainty> uncertainties = new ArrayList<>();

  /**
   * Describes a component.
   *
   * @param imported it as the manifests had it, in no model, if it can have changed since
   * @param doubts what may keep its replicas from running, and the model does not say
   * @param seen whether its hosts are those on which its Pods ran
   */
  public ImportedState(Optional<Component> imported, List<String> doubts, boolean seen) {
    this.imported = imported;
    this.doubts = doubts;
    this.seen = seen;
  }

  /** Adds what the import could not settle, and returns this. */
  public ImportedState asking(List<Uncertainty> asked) {
    uncertainties.addAll(asked);
    return this;
  }

  static List<Uncertainty> uncertainties(Component component) {
    return of(component).map(state -> state.uncertainties).orElse(List.of());
  }

  /** The components that differ from their manifests or are in doubt, unless assumed as written. */
  public static List<Component> changed(Deployment deployment) {
    List<Component> changed = new ArrayList<>(deployment.getComponents());
    // While a name in it is unknown, nothing can be said of a declaration.
    changed.removeIf(
        each ->
            isImported(each)
                && Parts.within(each, Reference.class).stream()
                    .anyMatch(reference -> Parts.target(reference).isEmpty()));
    changed.removeIf(
        each ->
            of(each)
                .filter(state -> !state.doubts.isEmpty() || !state.differences(each).isEmpty())
                .isEmpty());
    if (!changed.isEmpty()) {
      Selection selection = new Selection(deployment, reportedByValidation -> {});
      Set<Part> vouchedFor =
          deployment.getAssumptions().stream()
              .filter(Assumption::isAsWritten)
              .flatMap(each -> selection.assumed(each).stream())
              .map(Instance::part)
              .collect(Collectors.toSet());
      changed.removeIf(vouchedFor::contains);
    }
    return changed;
  }

  /** Whether the manifests have a component. */
  public static boolean isImported(Component component) {
    return of(component).isPresent();
  }

  /** Whether something that the model does not say may keep a component's replicas from running. */
  public static boolean isInDoubt(Component component) {
    return of(component).filter(state -> !state.doubts.isEmpty()).isPresent();
  }

  /** Whether a component stands where its Pods were seen, and not wherever its rules allow. */
  public static boolean isSeen(Component component) {
    return !Placement.isOpen(component) && of(component).filter(state -> state.seen).isPresent();
  }

  /** How one of the {@link #changed} components differs from its manifests. */
  public static String describe(Component component) {
    ImportedState state = of(component).orElseThrow();
    List<String> all = state.differences(component);
    if (!state.doubts.isEmpty()) {
      all.add("is in doubt, as " + String.join(", and ", state.doubts));
    }
    return quote(component.getName()) + " " + String.join(", and ", all);
  }

  /**
   * A copy of a deployment with the placement of its manifests. It may be invalid.
   *
   * @param withoutDoubtful whether to stop what {@link #isInDoubt is in doubt}
   */
  public static Deployment restore(Deployment deployment, boolean withoutDoubtful) {
    EcoreUtil.Copier copier = new EcoreUtil.Copier();
    Deployment copy = (Deployment) copier.copy(deployment);
    List<Component> changed = changed(deployment);
    changed.forEach(each -> of(each).orElseThrow().imported.ifPresent(copier::copy));
    copier.copyReferences();
    for (Component each : changed) {
      Component own = (Component) requireNonNull(copier.get(each));
      of(each)
          .orElseThrow()
          .imported
          .ifPresent(noted -> restore(own, (Component) requireNonNull(copier.get(noted))));
      own.setStopped(own.isStopped() || withoutDoubtful && isInDoubt(each));
    }
    return copy;
  }

  private static void restore(Component own, Component noted) {
    if (movesSooner(own, noted)) {
      own.setMovesAfter(noted.getMovesAfter());
    }
    clauses(noted)
        .forEach(
            clause -> {
              Object value = noted.eGet(clause.feature());
              own.eSet(
                  clause.feature(), value instanceof List<?> items ? List.copyOf(items) : value);
            });
    own.setReplicaCount(noted.getReplicaCount());
    if (noted.getReplicaCount() == null) {
      own.setQuorum(null);
      if (own.getHosting() != null && !Placement.isOpen(own)) {
        ECollections.setEList(
            own.getHosting().getHosts(),
            Placement.deal(own).stream().map(Instance::reference).toList());
      }
    }
  }

  /** A later move, or none, claims less than the manifests do. */
  private static boolean movesSooner(Component own, Component noted) {
    TimeSpan mine = own.getMovesAfter();
    TimeSpan theirs = noted.getMovesAfter();
    return noted.getHosting() != null
        && mine != null
        && (theirs == null || mine.milliseconds() < theirs.milliseconds());
  }

  /** Manifests that have no machines say nothing against any hosts. */
  private static List<Clause> clauses(Component noted) {
    return Stream.of(Clause.values())
        .filter(
            clause ->
                switch (clause) {
                  case STOPPED -> true;
                  case OFFERS -> noted instanceof VirtualMachine;
                  default ->
                      noted.getHosting() != null
                          && (clause.isRule()
                              || clause == Clause.HOSTING
                              || clause == Clause.TAKES);
                })
        .toList();
  }

  private List<String> differences(Component own) {
    List<String> all = new ArrayList<>();
    imported.ifPresent(
        noted -> {
          int count = Instance.of(own).size();
          if (count != Instance.of(noted).size()) {
            all.add(
                "has "
                    + Phrases.count(count, "replica")
                    + ", but "
                    + Phrases.number(Instance.of(noted).size())
                    + " in the manifests");
          }
          clauses(noted).stream()
              .filter(clause -> !meaning(own, clause).equals(meaning(noted, clause)))
              .forEach(clause -> all.add(difference(text(own, clause), text(noted, clause))));
          if (movesSooner(own, noted)) {
            all.add(difference(text(own, Clause.MOVES), text(noted, Clause.MOVES)));
          }
        });
    return all;
  }

  private static String difference(String own, String noted) {
    if (own.isEmpty()) {
      return "lacks the manifests' " + noted;
    }
    return "has "
        + own
        + (noted.isEmpty() ? ", which the manifests lack" : ", but " + noted + " in the manifests");
  }

  /** Without the order and the units, where they say nothing. */
  private static Object meaning(Component component, Clause clause) {
    if (clause == Clause.HOSTING) {
      List<Instance> hosts =
          Placement.listedHosts(component).stream()
              .flatMap(each -> each.expand().stream())
              .toList();
      return Placement.isScheduled(component)
          ? Set.copyOf(hosts)
          : List.of(Placement.isRescheduled(component), hosts);
    }
    Object value = requireNonNull(component.eGet(clause.feature()));
    return value instanceof List<?> items
        ? items.stream()
            .map(
                each ->
                    each instanceof Amount amount
                        ? amount.size() + amount.resource()
                        : Notation.of((PlacementRule) requireNonNull(each)))
            .collect(Collectors.toSet())
        : value;
  }

  private static String text(Component component, Clause clause) {
    List<String> hosts = Placement.listedHosts(component).stream().map(Notation::of).toList();
    return clause == Clause.HOSTING && hosts.size() > HOSTS_SHOWN
        ? "'" + clause.keyword(component) + " " + Phrases.list(hosts, HOSTS_SHOWN) + "'"
        : clause.text(component, link -> "").map(text -> "'" + text + "'").orElse("");
  }

  private static Optional<ImportedState> of(Component component) {
    return component.eAdapters().stream()
        .filter(ImportedState.class::isInstance)
        .map(ImportedState.class::cast)
        .findFirst();
  }
}
