package dev.trophic.language.linking;

import com.google.inject.Inject;
import dev.trophic.model.Communication;
import dev.trophic.model.Component;
import dev.trophic.model.Deployment;
import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.DeploymentPackage.Literals;
import dev.trophic.model.ExecutionPlatformInstance;
import dev.trophic.model.Hosting;
import dev.trophic.model.NamedElement;
import dev.trophic.model.Part;
import dev.trophic.model.PortInstance;
import dev.trophic.model.Relationship;
import dev.trophic.model.semantics.Parts;
import dev.trophic.model.semantics.Types;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.xtext.util.IResourceScopeCache;

/** What the names of a file stand for, kept until the file changes. */
public final class FileIndex {
  private final IResourceScopeCache cache;

  @Inject
  public FileIndex(IResourceScopeCache cache) {
    this.cache = cache;
  }

  Map<String, Part> parts(Resource resource) {
    return cache.get(
        FileIndex.class, resource, () -> deployment(resource).map(Parts::byName).orElse(Map.of()));
  }

  static Optional<Deployment> deployment(Resource resource) {
    return resource.getContents().stream().findFirst().map(Deployment.class::cast);
  }

  /**
   * What a link of an object can name. Empty where that depends on another name, which is unknown.
   */
  public Optional<Map<String, ? extends NamedElement>> visible(EObject context, EReference link) {
    Resource resource = context.eResource();
    if (resource == null) {
      return Optional.empty();
    } else if (link == Literals.REFERENCE__PART) {
      return Optional.of(parts(resource));
    }
    EObject owner = owner(context, link);
    EClass wanted = wanted(context, link);
    if (owner == null) {
      return Optional.of(Map.of());
    }
    return owner.eIsProxy()
        ? Optional.empty()
        : Optional.of(cache.get(List.of(owner, wanted), resource, () -> index(owner, wanted)));
  }

  /** Where the target is declared: a proxy if its name is unknown, and null if there is none. */
  private static @Nullable EObject owner(EObject context, EReference link) {
    if (link == Literals.RELATIONSHIP__REQUIRED_PORT) {
      return ((Relationship) context).getClient();
    } else if (link == Literals.RELATIONSHIP__PROVIDED_PORT) {
      return ((Relationship) context).getServer();
    } else if (link == Literals.COMMUNICATION__REQUIRED_PORT) {
      return context.eContainer();
    } else if (link == Literals.COMMUNICATION__PROVIDED_PORT) {
      return ((Communication) context).getTarget().getPart();
    } else if (context instanceof Hosting hosting) {
      Part host = hosting.getHosts().isEmpty() ? null : hosting.getHosts().get(0).getPart();
      return link == Literals.HOSTING__TYPE ? typeOf(host) : host;
    }
    return context instanceof PortInstance || context instanceof ExecutionPlatformInstance
        ? typeOf(context.eContainer())
        : EcoreUtil.getRootContainer(context);
  }

  private static @Nullable EObject typeOf(@Nullable EObject part) {
    if (part != null && part.eIsProxy()) {
      return part;
    }
    return part instanceof Component component ? component.getType() : null;
  }

  private static EClass wanted(EObject context, EReference link) {
    return switch (context.eClass().getClassifierID()) {
      case DeploymentPackage.PROVIDED_PORT_INSTANCE -> Literals.PROVIDED_PORT;
      case DeploymentPackage.REQUIRED_PORT_INSTANCE -> Literals.REQUIRED_PORT;
      case DeploymentPackage.PROVIDED_EXECUTION_PLATFORM_INSTANCE ->
          Literals.PROVIDED_EXECUTION_PLATFORM;
      case DeploymentPackage.REQUIRED_EXECUTION_PLATFORM_INSTANCE ->
          Literals.REQUIRED_EXECUTION_PLATFORM;
      default -> link.getEReferenceType();
    };
  }

  private static Map<String, NamedElement> index(EObject owner, EClass wanted) {
    List<? extends EObject> members =
        owner instanceof Deployment deployment && Literals.COMPONENT_TYPE.isSuperTypeOf(wanted)
            ? Types.all(deployment)
            : owner.eContents();
    Map<String, NamedElement> index = new LinkedHashMap<>();
    for (EObject member : members) {
      if (wanted.isInstance(member)
          && member instanceof NamedElement named
          && named.getName() != null) {
        index.putIfAbsent(named.getName(), named);
      }
    }
    return index;
  }
}
