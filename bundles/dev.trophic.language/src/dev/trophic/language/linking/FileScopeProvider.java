package dev.trophic.language.linking;

import com.google.inject.Inject;
import dev.trophic.model.NamedElement;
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
    return index.visible(context, reference).<IScope>map(FileScope::new).orElse(IScope.NULLSCOPE);
  }

  /** Looks names up in constant time, where Xtext's simple scopes go through them all. */
  private static final class FileScope extends AbstractScope {
    private final Map<String, ? extends NamedElement> elements;

    FileScope(Map<String, ? extends NamedElement> elements) {
      super(IScope.NULLSCOPE, false);
      this.elements = elements;
    }

    @Override
    protected Iterable<IEObjectDescription> getAllLocalElements() {
      return elements.values().stream().map(FileScope::describe).toList();
    }

    @Override
    @NonNullByDefault({})
    protected Iterable<IEObjectDescription> getLocalElementsByName(QualifiedName name) {
      NamedElement element = elements.get(name.getFirstSegment());
      return element == null ? List.of() : List.of(describe(element));
    }

    private static IEObjectDescription describe(NamedElement element) {
      return EObjectDescription.create(QualifiedName.create(element.getName()), element);
    }
  }
}
