package dev.trophic.model.semantics;

import dev.trophic.model.Component;
import dev.trophic.model.ComponentType;
import dev.trophic.model.Deployment;
import dev.trophic.model.ExecutionPlatformInstance;
import dev.trophic.model.Hosting;
import dev.trophic.model.InternalComponentType;
import dev.trophic.model.Part;
import dev.trophic.model.Property;
import dev.trophic.model.ProvidedExecutionPlatform;
import dev.trophic.model.RequiredExecutionPlatform;
import dev.trophic.model.RequiredPort;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;

/** Queries on component types. An unknown name counts as no type, port or platform. */
public final class Types {
  private Types() {}

  /** The declared types, and those inside composite ones. */
  public static List<ComponentType> all(Deployment deployment) {
    return deployment.getTypes().stream()
        .flatMap(type -> Parts.within(type, ComponentType.class).stream())
        .toList();
  }

  public static Optional<ComponentType> of(Part part) {
    return part instanceof Component component ? known(component.getType()) : Optional.empty();
  }

  /** The end of a link, unless there is none or its name is unknown. */
  public static <T extends EObject> Optional<T> known(@Nullable T target) {
    return target == null || target.eIsProxy() ? Optional.empty() : Optional.of(target);
  }

  public static List<RequiredPort> requiredPorts(ComponentType type) {
    return type instanceof InternalComponentType internal ? internal.getRequiredPorts() : List.of();
  }

  public static Optional<RequiredExecutionPlatform> requiredPlatform(ComponentType type) {
    return type instanceof InternalComponentType internal
        ? known(internal.getRequiredPlatform())
        : Optional.empty();
  }

  /** What a component demands of its host. */
  public static List<Property> demands(Part guest) {
    return of(guest)
        .flatMap(Types::requiredPlatform)
        .<List<Property>>map(RequiredExecutionPlatform::getDemands)
        .orElse(List.of());
  }

  /** The platform that a hosting names, if one of its hosts has it, or else the usual one. */
  public static Optional<ProvidedExecutionPlatform> platform(Component guest, Part host) {
    Hosting hosting = guest.getHosting();
    Optional<ComponentType> type = of(host);
    return known(hosting.getType())
        .or(
            () ->
                known(hosting.getProvidedPlatform())
                    .map(ExecutionPlatformInstance::getType)
                    .filter(ProvidedExecutionPlatform.class::isInstance)
                    .map(ProvidedExecutionPlatform.class::cast))
        .filter(named -> type.equals(known(named.getOwner())))
        .or(() -> type.flatMap(each -> usualPlatform(guest, each)));
  }

  /** The first platform of a type that meets a component's demands, or else its very first. */
  private static Optional<ProvidedExecutionPlatform> usualPlatform(Part guest, ComponentType host) {
    List<ProvidedExecutionPlatform> platforms = host.getProvidedPlatforms();
    return platforms.stream()
        .filter(each -> unmet(guest, each.getOffers()).isEmpty())
        .findFirst()
        .or(() -> platforms.stream().findFirst());
  }

  /** The demands of a component that are not offered with the very same value. */
  public static List<Property> unmet(Part guest, List<Property> offers) {
    return demands(guest).stream()
        .filter(demand -> !value(offers, demand.getName()).equals(Optional.of(text(demand))))
        .toList();
  }

  /** The value of the first property with a name. */
  public static Optional<String> value(List<Property> properties, String name) {
    return properties.stream()
        .filter(each -> Objects.equals(name, each.getName()))
        .findFirst()
        .map(Types::text);
  }

  public static String text(Property property) {
    return Objects.requireNonNullElse(property.getValue(), "");
  }
}
