package dev.trophic.design.text;

import dev.trophic.language.TrophicLanguage;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.resource.IFragmentProvider;

/** A resource with the language's URI fragments, which go by name and not by position. */
@NonNullByDefault({})
abstract class NamedResource extends ResourceImpl {
  private final IFragmentProvider fragments = TrophicLanguage.fragments();
  private final Map<EObject, URI> proxyUris = new HashMap<>();

  private final IFragmentProvider.Fallback byPosition =
      new IFragmentProvider.Fallback() {
        @Override
        public String getFragment(EObject object) {
          return NamedResource.super.getURIFragment(object);
        }

        @Override
        public EObject getEObject(String fragment) {
          return NamedResource.super.getEObject(fragment);
        }
      };

  NamedResource(URI uri) {
    super(uri);
  }

  @Override
  public String getURIFragment(EObject object) {
    return fragments.getFragment(object, byPosition);
  }

  @Override
  public EObject getEObject(String fragment) {
    return fragments.getEObject(this, fragment, byPosition);
  }

  /**
   * EMF empties a resource before it asks for the fragments, when no name can be found any more.
   */
  @Override
  protected void doUnload() {
    getAllContents()
        .forEachRemaining(each -> proxyUris.put(each, uri.appendFragment(getURIFragment(each))));
    super.doUnload();
    proxyUris.clear();
  }

  @Override
  protected void unloaded(InternalEObject object) {
    object.eSetProxyURI(proxyUris.get(object));
    super.unloaded(object);
  }
}
