package dev.trophic.model.validation;

import static dev.trophic.model.diagnostics.Phrases.quote;

import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.ComponentType;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentPackage.Literals;
import dev.trophic.model.ExternalComponent;
import dev.trophic.model.Part;
import dev.trophic.model.Port;
import dev.trophic.model.PortInstance;
import dev.trophic.model.Relationship;
import dev.trophic.model.RequiredPort;
import dev.trophic.model.diagnostics.Phrases;
import dev.trophic.model.diagnostics.Problem;
import dev.trophic.model.diagnostics.Rule;
import dev.trophic.model.semantics.Hosts;
import dev.trophic.model.semantics.Instance;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Relationships;
import dev.trophic.model.semantics.Types;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EReference;

/** The rules on which ports the uses bind. */
final class PortRules {
  private final Deployment deployment;
  private final Consumer<Problem> problems;
  private final Relationships relationships;
  private final Hosts hosts = new Hosts();
  private final Map<Instance, Set<Instance>> machines = new HashMap<>();

  PortRules(Deployment deployment, Consumer<Problem> problems) {
    this.deployment = deployment;
    this.problems = problems;
    relationships = new Relationships(deployment);
  }

  void check() {
    for (Component component : deployment.getComponents()) {
      component.getUses().stream()
          .filter(use -> Parts.target(use.getTarget()).isPresent())
          .forEach(this::checkUse);
      Types.of(component).ifPresent(type -> checkBound(component, type));
    }
  }

  /** Only for a deployment without errors, since it follows the hosts. */
  void checkLocalPorts() {
    for (Component user : deployment.getComponents()) {
      for (Communication use : user.getUses()) {
        relationships.of(use).stream()
            .flatMap(each -> Stream.of(each.getRequiredPort(), each.getProvidedPort()))
            .filter(Port::isLocal)
            .findFirst()
            .ifPresent(port -> checkTogether(user, use, port));
      }
    }
  }

  private void checkUse(Communication use) {
    List<Relationship> fitting = relationships.fitting(use);
    Relationship relationship = relationships.of(use).orElse(null);
    if (relationship == null) {
      if (use.getType() == null && Relationships.isTyped(use)) {
        problems.accept(Rule.UNTYPED_USE.at(use, describeChoice(use, fitting)));
      }
    } else if (fitting.contains(relationship)) {
      checkEnd(use, Literals.COMMUNICATION__REQUIRED_PORT, relationship.getRequiredPort());
      checkEnd(use, Literals.COMMUNICATION__PROVIDED_PORT, relationship.getProvidedPort());
    } else if (!relationship.getClient().eIsProxy()
        && !relationship.getServer().eIsProxy()
        && !hasUnknownType(use)) {
      String message =
          "%s leads from %s to %s, but this use leads from %s to %s; name another relationship"
              .formatted(
                  quote(relationship.getName()),
                  quote(relationship.getClient().getName()),
                  quote(relationship.getServer().getName()),
                  typeOf((Part) use.eContainer()),
                  typeOf(use.getTarget().getPart()));
      problems.accept(Rule.MISMATCHED_PORT.at(use, Literals.COMMUNICATION__TYPE, message));
    }
  }

  private static boolean hasUnknownType(Communication use) {
    return Stream.of(use.eContainer(), use.getTarget().getPart())
        .anyMatch(
            end ->
                end instanceof Component each
                    && each.getType() != null
                    && each.getType().eIsProxy());
  }

  private static String describeChoice(Communication use, List<Relationship> fitting) {
    String ends =
        " from " + typeOf((Part) use.eContainer()) + " to " + typeOf(use.getTarget().getPart());
    List<String> names = fitting.stream().map(each -> quote(each.getName())).toList();
    return names.isEmpty()
        ? "no relationship leads" + ends + "; declare one, or an export will supply it"
        : Phrases.list(names, 4) + " lead" + ends + "; choose one with 'via'";
  }

  private static String typeOf(Part part) {
    return Types.of(part).map(type -> quote(type.getName())).orElse("a part without a type");
  }

  private void checkEnd(Communication use, EReference end, Port expected) {
    if (use.eGet(end) instanceof PortInstance port
        && Types.known(port.getType()).isPresent()
        && !expected.eIsProxy()
        && port.getType() != expected) {
      String message =
          "%s is a port of the type %s, but the relationship names %s"
              .formatted(
                  quote(port.getName()),
                  quote(port.getType().getName()),
                  quote(expected.getName()));
      problems.accept(Rule.MISMATCHED_PORT.at(use, end, message));
    }
  }

  /** Silent where a use has a problem of its own, since that use may be meant for the port. */
  private void checkBound(Component component, ComponentType type) {
    Set<RequiredPort> bound = new HashSet<>();
    for (Communication use : component.getUses()) {
      Optional<Relationship> relationship = relationships.of(use);
      if (Parts.target(use.getTarget()).isEmpty()
          || relationship.isEmpty() && relationships.fitting(use).size() > 1) {
        return;
      }
      relationship.map(Relationship::getRequiredPort).ifPresent(bound::add);
    }
    for (RequiredPort port : Types.requiredPorts(type)) {
      if (port.isMandatory() && !bound.contains(port)) {
        String message =
            "nothing serves the mandatory port %s of %s; add a use that binds it"
                .formatted(quote(port.getName()), quote(component.getName()));
        problems.accept(Rule.UNBOUND_PORT.atName(component, message));
      }
    }
  }

  private void checkTogether(Component user, Communication use, Port port) {
    Instance target = Instance.of(use.getTarget());
    Set<Instance> served =
        machines.computeIfAbsent(
            target, key -> key.expand().stream().map(this::machine).collect(Collectors.toSet()));
    Instance.of(user).expand().stream()
        .filter(each -> user.getHosting() != null && !served.contains(machine(each)))
        .findFirst()
        .map(
            stray ->
                "the port %s is local, but %s and %s are not on one machine; move one of them"
                    .formatted(quote(port.getName()), quote(stray.name()), quote(target.name())))
        .ifPresent(message -> problems.accept(Rule.LOCAL_PORT_ACROSS_HOSTS.at(use, message)));
  }

  /** The nearest machine or external component, or else whatever is at the bottom. */
  private Instance machine(Instance instance) {
    Instance machine = instance;
    for (Instance host : hosts.below(instance)) {
      if (machine.part() instanceof ExternalComponent) {
        break;
      }
      machine = host;
    }
    return machine;
  }
}
