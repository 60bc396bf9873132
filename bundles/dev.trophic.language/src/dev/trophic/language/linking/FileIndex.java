package dev.trophic.language.linking;

import com.google.inject.Inject;
import dev.trophic.model.Deployment;
import dev.trophic.model.Part;
import dev.trophic.model.semantics.Parts;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.util.IResourceScopeCache;

/** The parts of a file by name, kept until the file changes. */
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
}
