package dev.trophic.language.linking;

import com.google.inject.Inject;
import dev.trophic.model.DeploymentPackage;
import dev.trophic.model.Part;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.IScopeProvider;
import org.eclipse.xtext.scoping.impl.AbstractScope;

/** Resolves a name in its own file only, so that alternatives can sit side by side. */
public final class FileScopeProvider implements IScopeProvider {
  private final FileIndex index;

  @Inject
  public FileScopeProvider(FileIndex index) {
    this.index = index;
  }

  @Override
  @NonNullByDefault({})
  public IScope getScope(EObject context, EReference reference) {
    return reference == DeploymentPackage.Literals.REFERENCE__PART && context.eResource() != null
        ? new FileScope(index.parts(context.eResource()))
        : IScope.NULLSCOPE;
  }

  /** Looks names up in constant time, where Xtext's simple scopes go through them all. */
  private static final class FileScope extends AbstractScope {
    private final Map<String, Part> parts;

    FileScope(Map<String, Part> parts) {
      super(IScope.NULLSCOPE, false);
      this.parts = parts;
    }

    @Override
    protected Iterable<IEObjectDescription> getAllLocalElements() {
      return parts.values().stream().map(FileScope::describe).toList();
    }

    @Override
    @NonNullByDefault({})
    protected Iterable<IEObjectDescription> getLocalElementsByName(QualifiedName name) {
      Part part = parts.get(name.getFirstSegment());
      return part == null ? List.of() : List.of(describe(part));
    }

    private static IEObjectDescription describe(Part part) {
      return EObjectDescription.create(QualifiedName.create(part.getName()), part);
    }
  }
}
