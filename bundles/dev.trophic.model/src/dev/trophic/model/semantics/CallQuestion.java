package dev.trophic.model.semantics;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.Part;
import dev.trophic.model.diagnostics.Phrases;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Whether programs call each other at addresses that the files do not show. At worst, each caller
 * needs each callee.
 *
 * @param parties also those that were settled, since a new one may call them, or be called
 */
public record CallQuestion(List<Uncertainty> parties) implements OpenQuestion {
  static Optional<CallQuestion> among(List<Uncertainty> all) {
    List<Uncertainty> parties =
        all.stream()
            .filter(
                each ->
                    each.topic() == Uncertainty.Topic.CALLER
                        || each.topic() == Uncertainty.Topic.CALLEE)
            .toList();
    return parties.stream().allMatch(Uncertainty::settled)
        ? Optional.empty()
        : Optional.of(new CallQuestion(parties));
  }

  /** The callers or the callees, first those that gave cause to ask. */
  public List<Component> parties(Uncertainty.Topic side) {
    return byUrgency().filter(each -> each.topic() == side).map(Uncertainty::subject).toList();
  }

  private Stream<Uncertainty> byUrgency() {
    return parties.stream()
        .sorted(
            Comparator.comparing(Uncertainty::settled)
                .thenComparing(each -> each.reason().isEmpty()));
  }

  @Override
  public Component subject() {
    return byUrgency().findFirst().orElseThrow().subject();
  }

  @Override
  public String text() {
    return "does the model show every call that is needed?";
  }

  @Override
  public String reason() {
    Map<String, Set<String>> names = new LinkedHashMap<>();
    parties.stream()
        .filter(each -> !each.settled() && !each.reason().isEmpty())
        .forEach(
            each ->
                names
                    .computeIfAbsent(each.reason(), key -> new LinkedHashSet<>())
                    .add(quote(each.subject().getName())));
    return names.isEmpty()
        ? quote(subject().getName()) + " is new"
        : names.entrySet().stream()
            .limit(SHOWN)
            .map(each -> Phrases.list(List.copyOf(each.getValue()), SHOWN) + ": " + each.getKey())
            .collect(Collectors.joining(". "));
  }

  @Override
  public String advice() {
    return "add the uses that it lacks, and then change each 'question calls' to 'settled calls'";
  }

  /** Those that are on both sides form a ring, which says the same with far fewer uses. */
  @Override
  public void assumeWorst(UnaryOperator<Component> twin) {
    List<Component> callers = running(Uncertainty.Topic.CALLER, twin);
    List<Component> callees = running(Uncertainty.Topic.CALLEE, twin);
    List<Component> ring = callers.stream().filter(Set.copyOf(callees)::contains).toList();
    if (ring.isEmpty()) {
      callers.forEach(caller -> need(caller, callees));
    } else {
      callers.forEach(caller -> need(caller, ring.subList(0, 1)));
      need(ring.get(0), callees);
    }
  }

  private List<Component> running(Uncertainty.Topic side, UnaryOperator<Component> twin) {
    return parties(side).stream().filter(each -> !each.isStopped()).map(twin).toList();
  }

  private static void need(Component caller, List<Component> callees) {
    Set<Part> missing = new LinkedHashSet<>(callees);
    missing.remove(caller);
    for (Communication use : caller.getUses()) {
      if (use.getTarget().getReplica() == null && missing.remove(use.getTarget().getPart())) {
        use.setOptional(false);
      }
    }
    for (Part callee : missing) {
      Communication use = DeploymentFactory.eINSTANCE.createCommunication();
      use.setTarget(Instance.of(callee).reference());
      caller.getUses().add(use);
    }
  }
}
