package dev.trophic.manifests.traces;

import dev.trophic.language.formatting.ImportedComments;
import dev.trophic.language.notes.ImportNote;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Conjunction;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentFactory;
import dev.trophic.model.Journey;
import dev.trophic.model.Part;
import dev.trophic.model.Reference;
import dev.trophic.model.semantics.ImportedState;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Parts;
import dev.trophic.workspace.input.ImportSummary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Adds what traces show to a model that is being built. */
public final class TrafficBuilder {
  private static final DeploymentFactory FACTORY = DeploymentFactory.eINSTANCE;

  private TrafficBuilder() {}

  /** Adds services, uses and journeys, with the notes that a later update goes by. */
  public static void add(Traffic traffic, Deployment model, ImportSummary summary) {
    TracedModel traced = new TracedModel(traffic, model, name -> name, summary);
    Map<String, Part> parts = new HashMap<>(Parts.byName(model));
    for (TracedModel.Subject subject : traced.subjects) {
      Part part = parts.computeIfAbsent(subject.name(), name -> declare(subject, traced, model));
      ImportedComments.add(part, TraceNotes.lines(subject.notes()));
    }
    Function<String, Reference> reference =
        name -> Instance.of(Objects.requireNonNull(parts.get(name))).reference();
    for (TracedModel.Subject subject : traced.subjects) {
      Component user = (Component) Objects.requireNonNull(parts.get(subject.name()));
      Map<String, List<Communication>> present = usesByTarget(user);
      for (TracedModel.Use use : subject.uses()) {
        if (!present.containsKey(use.target())) {
          Communication added = FACTORY.createCommunication();
          added.setTarget(reference.apply(use.target()));
          added.setOptional(use.isOptional());
          user.getUses().add(added);
        } else if (use.verdict() != CallTally.Verdict.USED) {
          present
              .getOrDefault(use.target(), List.of())
              .forEach(own -> own.setOptional(use.isOptional()));
        }
      }
    }
    for (TracedModel.Route route : traced.routes) {
      Journey journey = FACTORY.createJourney();
      journey.setName(route.name());
      journey.setWeight(route.weight());
      Conjunction all = FACTORY.createConjunction();
      route.needs().forEach(name -> all.getOperands().add(reference.apply(name)));
      journey.setRequires(route.needs().size() == 1 ? all.getOperands().get(0) : all);
      ImportedComments.add(journey, TraceNotes.lines(route.notes()));
      model.getJourneys().add(journey);
    }
  }

  static Map<String, List<Communication>> usesByTarget(Component user) {
    return user.getUses().stream()
        .collect(Collectors.groupingBy(use -> use.getTarget().getPart().getName()));
  }

  private static Component declare(
      TracedModel.Subject subject, TracedModel traced, Deployment model) {
    Component component =
        subject.external() ? FACTORY.createExternalComponent() : FACTORY.createService();
    component.setName(subject.name());
    traced
        .host(subject)
        .ifPresent(
            host -> {
              component.setHosting(FACTORY.createHosting());
              component.getHosting().getHosts().add(host.reference());
              ImportedComments.add(
                  component,
                  TracedModel.guessed(subject, host).stream().map(ImportNote::toString).toList());
              component
                  .eAdapters()
                  .add(new ImportedState(Optional.empty(), List.of(TracedModel.GUESSED), false));
            });
    model.getComponents().add(component);
    return component;
  }
}
